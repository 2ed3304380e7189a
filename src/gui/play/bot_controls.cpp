#include "gui/play/bot_controls.hpp"

#include "gui/document/game_document.hpp"
#include "gui/lab/balance_screen.hpp"
#include "gui/lab/bots_page.hpp"
#include "gui/play/page_stack.hpp"
#include "gui/play/question_bar.hpp"
#include "gui/play/screen_stack.hpp"
#include "paint/kit/strings.hpp"
#include "sandtable/error.hpp"

namespace sandtable::gui {

BotControls::BotControls(GameDocument& document, PageStack& pages, ScreenStack& screens,
                         QuestionBar& questions, bool paused)
    : document_(&document),
      pages_(&pages),
      screens_(&screens),
      questions_(&questions),
      driver_(document, paused) {
  const auto hold_if_covered = [this] { driver_.hold(!screens_->shows_console() || pages_->shows("bots")); };
  connect(screens_, &QStackedWidget::currentChanged, this, hold_if_covered);
  connect(pages_, &QStackedWidget::currentChanged, this, [this, hold_if_covered] {
    hold_if_covered();
    // A change of eyes turns pages, so it waits until this turn of the page is over.
    if (pages_->shows_go())
      QMetaObject::invokeMethod(this, &BotControls::take_lone_side, Qt::QueuedConnection);
  });
  connect(document_, &GameDocument::kept, this, [this] {
    if (!pages_->shows("bots")) take_lone_side();
  });
}

void BotControls::take_lone_side() {
  document_->take_side(lone_side(document_->scenario(), document_->setup().bots));
}

void BotControls::open_bots() {
  pages_->show_page(new BotsPage(*document_));
}

void BotControls::open_balance() {
  questions_->as_umpire([this] { show_balance(); });
}

void BotControls::show_balance() {
  try {
    auto* balance = new BalanceScreen(*document_);
    const auto close = [this, balance] {
      screens_->resume_play();
      balance->deleteLater();
      document_->look_through(document_->own_eyes());
    };
    connect(balance, &BalanceScreen::closed, this, close);
    // Its odds come from every side's secrets.
    connect(&document_->privacy(), &Privacy::changed, balance, close);
    screens_->suspend_play(balance);
    balance->setFocus();
  } catch (const Error& error) {
    questions_->complain(qs(error.what()));
  }
}

}  // namespace sandtable::gui
