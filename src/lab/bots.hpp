#pragma once

#include "model/step.hpp"
#include "view/bot_view.hpp"

namespace sandtable::lab {

// "steady", then "random".
const std::vector<std::string>& bot_kinds();
// Why no bot can play this game, in a sentence. Empty if they can.
std::string bar_to_bots(const World& world);
// The same bot in every chair.
std::vector<Chair> chairs_for(const Cast& cast, const std::string& bot);

// The bots in one game. It says what they do next, and leaves the playing of it to its caller.
class Bots {
 public:
  Bots(const Rulebook& book, const Cast& cast, const std::vector<Chair>& chairs);

  // One bot's next commands, or the end of a phase that has only bots in it. Empty while they wait for
  // people.
  std::vector<Command> choose(const World& world, Dice& bot_dice);
  // None of those commands could be played.
  void refused();
  // Something has happened that was not their doing.
  void look_again();
  // They have been refused so often that they would go on for ever.
  [[nodiscard]] bool are_stuck() const { return refusals_ > 100; }

 private:
  struct Seat {
    RoleId id;
    bool steady;
    bool done = false;
  };

  [[nodiscard]] bool have_the_go(const World& world) const;
  std::vector<Command> ask(std::size_t seat_number, const World& world, Dice& bot_dice);
  std::vector<Command> what_is_owed(const World& world, Dice& bot_dice) const;

  const Rulebook* book_;
  Roster<Seat> seats_;
  // It is made once, since most goes end with it.
  Command next_{{Value::object({{"do", "next"}})}};
  // The turn, the phase and whose go it was, when the seats were last asked.
  Turn asked_in_;
  // Past the last seat when it was the end of the phase that was chosen.
  std::size_t chooser_ = 0;
  bool pressed_ = false;
  int refusals_ = 0;
};

}  // namespace sandtable::lab
