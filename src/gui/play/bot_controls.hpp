#pragma once

#include <QObject>

#include "gui/document/bot_driver.hpp"
#include "gui/play/console.hpp"

namespace sandtable::gui {

// Lets the bots play while the game is in sight, and opens the pages that seat them and study the balance.
class BotControls final : public QObject {
  Q_OBJECT

 public:
  BotControls(const Console& console, bool paused);

  void open_bots();
  void open_balance();
  // One person against bots should not be shown their secrets, so the console takes that person's side.
  void take_lone_side();
  [[nodiscard]] BotDriver& driver() { return driver_; }

 private:
  void show_balance();

  const Console& console_;
  BotDriver driver_;
};

}  // namespace sandtable::gui
