#pragma once

#include <QObject>
#include <QTimer>
#include <chrono>

#include "gui/document/game_document.hpp"

namespace sandtable::gui {

// Plays out the rest of a turn: the orders, each roll that is owed, and each phase's end. It stops for
// anything that a player must choose. One undo takes it all back.
class TurnResolver final : public QObject {
 public:
  explicit TurnResolver(GameDocument& document);

  // `pause` gives the room time to take in each result. Asking again skips the waiting.
  void start(std::chrono::milliseconds pause);

 private:
  void take_step(bool first);

  GameDocument* document_;
  QTimer beat_;
  bool opens_ = false;
  std::chrono::milliseconds pause_{};
  int turn_ = 0;
};

}  // namespace sandtable::gui
