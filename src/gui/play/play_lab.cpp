// The play screen's bots, and its way to the balance lab.
#include <QAction>
#include <QMenu>
#include <QStackedWidget>

#include "gui/lab/balance_screen.hpp"
#include "gui/lab/bots_page.hpp"
#include "gui/play/play_screen.hpp"
#include "gui/play/question_bar.hpp"
#include "paint/kit/strings.hpp"
#include "sandtable/error.hpp"

namespace sandtable::gui {

void PlayScreen::add_lab_menu(QMenu* menu) {
  menu->addActions({add_action("open-bots", tr("Bots"), {Qt::CTRL | Qt::Key_B},
                               [this] { show_page(new BotsPage(document_)); }),
                    add_action("open-balance", tr("Balance: who would win from here?"), {},
                               [this] { as_umpire([this] { open_balance(); }); })});
}

void PlayScreen::wire_up_bots() {
  const auto show_bots = [this] {
    actions_.bots->setVisible(bots_.has_bots() && !document_.view().turn.over);
    actions_.bots->setChecked(bots_.is_paused());
    top_->refresh();
  };
  // One person against bots should not be shown their secrets.
  const auto take_a_side = [this] {
    document_.take_side(lone_side(document_.game().scenario(), document_.game().setup().bots));
  };
  const auto hold_if_covered = [this] {
    bots_.hold(screens_->currentIndex() != 0 || pages_->currentWidget()->objectName() == "bots");
  };
  connect(&bots_, &BotDriver::changed, this, show_bots);
  connect(&bots_, &BotDriver::complaint, questions_, &QuestionBar::complain);
  connect(&document_, &GameDocument::changed, this, [this, show_bots] {
    if (bots_.has_bots()) show_bots();
  });
  connect(pages_, &QStackedWidget::currentChanged, &bots_, [this, hold_if_covered, take_a_side] {
    hold_if_covered();
    if (pages_->currentIndex() == 0) QMetaObject::invokeMethod(this, take_a_side, Qt::QueuedConnection);
  });
  connect(&document_, &GameDocument::kept, this, [this, take_a_side] {
    if (pages_->currentWidget()->objectName() != "bots") take_a_side();
  });
  connect(screens_, &QStackedWidget::currentChanged, &bots_, hold_if_covered);
  take_a_side();
  show_bots();
}

void PlayScreen::open_balance() {
  const Game& game = document_.game();
  try {
    std::optional<lab::Position> now;
    if (!game.world().turn.over) now = lab::Position::now_in(game);
    auto* balance = new BalanceScreen(
        lab::Position::at_the_start(game.shared_book(), game.history().at(StepId::start).command["options"]),
        std::move(now));
    const auto close = [this, balance] {
      screens_->setCurrentIndex(0);
      balance->deleteLater();
      document_.look_through(document_.own_eyes());
      allow_play(true);
      rest_focus();
    };
    connect(balance, &BalanceScreen::closed, this, close);
    // Its odds come from every side's secrets.
    connect(room_.privacy, &Privacy::changed, balance, close);
    screens_->addWidget(balance);
    screens_->setCurrentWidget(balance);
    allow_play(false);
    balance->setFocus();
  } catch (const Error& error) {
    questions_->complain(qs(error.what()));
  }
}

}  // namespace sandtable::gui
