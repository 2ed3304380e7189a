#include "lab/dry_run.hpp"

namespace sandtable::lab {

DryRun::DryRun(const Rulebook& book, World from, StepId step, Dice& dice)
    : before_(std::move(from)),
      traits_(&book.rules->traits()),
      play_({&book,
             &before_,
             step,
             &dice,
             &dice,
             false,
             [](StepId /*id*/) -> const Step* { return nullptr; },
             {},
             step,
             true}) {}

void DryRun::copy_the_world() {
  if (!traits_->indexes_units) return void(before_ = play_.world);
  // The units stay out of the copying, since their index knows which few have changed.
  Units old = std::exchange(before_.units, {});
  Units now = std::exchange(play_.world.units, {});
  now.update_index_and(old);
  before_ = play_.world;
  before_.units = std::move(old);
  play_.world.units = std::move(now);
}

bool DryRun::attempt(const Command& command) {
  before_.turn.number = play_.world.turn.number;
  try {
    play_.run(command);
  } catch (const Refusal&) {
    if (!traits_->looks_back) throw;
    play_.world = before_;
    return false;
  }
  play_.go_on();
  if (traits_->looks_back) copy_the_world();
  return true;
}

bool DryRun::play_out(Bots& bots, Dice& bot_dice, int last_turn, const std::function<bool()>& stop) {
  // Far more than any turn needs.
  constexpr int most_in_a_turn = 20'000;
  int turn = world().turn.number;
  for (int choices = 0; !world().turn.over; ++choices) {
    if (std::exchange(turn, world().turn.number) != world().turn.number) choices = 0;
    if (turn > last_turn || choices > most_in_a_turn || bots.are_stuck() || stop()) {
      attempt({{Value::object({{"do", "end"}})}});
      return false;
    }
    bool any = false;
    for (const Command& command : bots.choose(world(), bot_dice))
      any = (!world().turn.over && attempt(command)) || any;
    if (!any) bots.refused();
  }
  return true;
}

}  // namespace sandtable::lab
