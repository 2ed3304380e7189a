#include "gui/play/bot_controls.hpp"

#include "gui/lab/balance_screen.hpp"
#include "paint/kit/strings.hpp"
#include "sandtable/error.hpp"

namespace sandtable::gui {

BotControls::BotControls(const Console& console, bool paused)
    : console_(console), driver_(console.document, paused) {
  const auto hold_if_covered = [this] {
    driver_.hold(!console_.screens.shows_console() || console_.pages.shows("bots"));
  };
  connect(&console_.screens, &QStackedWidget::currentChanged, this, hold_if_covered);
  connect(&console_.pages, &QStackedWidget::currentChanged, this, [this, hold_if_covered] {
    hold_if_covered();
    // A change of eyes turns pages, so it waits until this turn of the page is over.
    if (console_.pages.shows_go())
      QMetaObject::invokeMethod(this, &BotControls::take_lone_side, Qt::QueuedConnection);
  });
  connect(&console_.document, &GameDocument::kept, this, [this] {
    if (!console_.pages.shows("bots")) take_lone_side();
  });
}

void BotControls::take_lone_side() {
  console_.document.take_side(lone_side(console_.document.cast(), console_.document.setup().bots));
}

void BotControls::show_balance() {
  try {
    auto* balance = new BalanceScreen(console_.document);
    const auto close = [this, balance] {
      console_.screens.resume_play();
      balance->deleteLater();
      console_.document.look_through(console_.document.own_eyes());
    };
    connect(balance, &BalanceScreen::closed, this, close);
    // Its odds come from every side's secrets.
    connect(&console_.document.privacy(), &Privacy::changed, balance, close);
    console_.screens.suspend_play(balance);
    balance->setFocus();
  } catch (const Error& error) {
    console_.questions.complain(qs(error.what()));
  }
}

}  // namespace sandtable::gui
