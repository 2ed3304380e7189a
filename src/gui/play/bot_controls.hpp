#pragma once

#include <QObject>

#include "gui/document/bot_driver.hpp"

namespace sandtable::gui {

class GameDocument;
class PageStack;
class QuestionBar;
class ScreenStack;

// Lets the bots play while the game is in sight, and opens the pages that seat them and study the balance.
class BotControls final : public QObject {
  Q_OBJECT

 public:
  BotControls(GameDocument& document, PageStack& pages, ScreenStack& screens, QuestionBar& questions,
              bool paused);

  void open_bots();
  void open_balance();
  // One person against bots should not be shown their secrets, so the console takes that person's side.
  void take_lone_side();
  [[nodiscard]] BotDriver& driver() { return driver_; }

 private:
  void show_balance();

  GameDocument* document_;
  PageStack* pages_;
  ScreenStack* screens_;
  QuestionBar* questions_;
  BotDriver driver_;
};

}  // namespace sandtable::gui
