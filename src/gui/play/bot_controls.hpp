#pragma once

#include <QObject>

#include "gui/document/bot_driver.hpp"
#include "gui/play/console.hpp"

namespace sandtable::gui {

// Lets the bots play while the game is in sight, and has them study the balance.
class BotControls final : public QObject {
  Q_OBJECT

 public:
  BotControls(const Console& console, bool paused);

  // It is for the umpire's eyes.
  void show_balance();
  // One person against bots should not be shown their secrets, so the console takes that person's side.
  void take_lone_side();
  [[nodiscard]] BotDriver& driver() { return driver_; }

 private:
  const Console& console_;
  BotDriver driver_;
};

}  // namespace sandtable::gui
