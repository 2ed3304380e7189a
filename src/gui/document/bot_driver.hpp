#pragma once

#include <QTimer>
#include <deque>

#include "dice/dice.hpp"
#include "gui/document/game_document.hpp"
#include "gui/kit/worker.hpp"
#include "lab/bots.hpp"

namespace sandtable::gui {

// Plays the roles that have been handed to bots. They think on another thread, about a copy of the world, and
// their commands go through the document one at a time, like anyone's.
class BotDriver final : public QObject {
  Q_OBJECT

 public:
  BotDriver(GameDocument& document, bool paused);

  [[nodiscard]] bool has_bots() const { return !chairs_.empty(); }
  [[nodiscard]] bool is_paused() const { return pause_ != Pause::none; }
  void set_paused(bool paused);
  // While the game is behind another screen.
  void hold(bool held);

 Q_SIGNALS:
  void changed();

 private:
  // After an undo, a bot would only do the same again, so it waits for the umpire's next step.
  enum class Pause : std::uint8_t { none, after_undo, asked_for };

  void seat();
  void follow(bool just_played);
  void act();
  void think();
  void submit(Value command);

  GameDocument* document_;
  std::vector<Chair> chairs_;
  // Only the thinker touches these two while it is thinking.
  std::shared_ptr<lab::Bots> bots_;
  FastDice bot_dice_;
  std::deque<Command> intended_;
  StepId head_;
  Pause pause_;
  bool held_ = false;
  bool thinking_ = false;
  bool own_step_ = false;
  bool stale_ = false;
  bool all_refused_ = false;
  QTimer beat_;
  Worker thinker_;
};

// The one side that people play, when bots have all the others. Otherwise empty.
SideId lone_side(const Cast& cast, const std::vector<Chair>& chairs);
// Steady bots for every role that is not on this side.
std::vector<Chair> chairs_against(const Cast& cast, const SideId& side);

}  // namespace sandtable::gui
