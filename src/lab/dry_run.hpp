#pragma once

#include "engine/play.hpp"
#include "lab/bots.hpp"

namespace sandtable::lab {

// A game under the real rules, with no history, no story and no file.
class DryRun {
 public:
  // From an empty world at the start, its first command sets the game out.
  DryRun(const Rulebook& book, World from, StepId step, Dice& dice);
  DryRun(const DryRun&) = delete;
  DryRun& operator=(const DryRun&) = delete;
  ~DryRun() = default;

  // False, with nothing changed, when the rules refuse it. The command is not read, so it must be in the form
  // that reading would give it.
  bool attempt(const Command& command);
  // Until the game is over. Returns false if it had to be ended: after the last turn, or because the bots
  // were stuck, or because `stop` said so.
  bool play_out(Bots& bots, Dice& bot_dice, int last_turn, const std::function<bool()>& stop);

  [[nodiscard]] const World& world() const { return play_.world; }

 private:
  void copy_the_world();

  World before_;
  const RuleTraits* traits_;
  Play play_;
};

}  // namespace sandtable::lab
