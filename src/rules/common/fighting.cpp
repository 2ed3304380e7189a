#include "rules/common/fighting.hpp"

#include <fmt/core.h>

#include "engine/effects.hpp"

namespace sandtable {

void require_in_play(const Unit& unit, std::string_view where) {
  Play::require(unit.in_play(), unit.status == Status::out ? unit.name + " is out of the game."
                                                           : fmt::format("{} is not {}.", unit.name, where));
}

void give_away(Play& play, const UnitId& unit) {
  if (Unit& seen = play.world.units.at(unit); seen.is(hidden_condition)) bring_into_sight(play, seen);
}

void tell_working(Play& play, const char* kind, Value whole, Value open, int dice) {
  const std::vector<int> rolls = play.last_rolls(dice);
  const bool differ = whole != open;
  Event event{{Audience::everyone(), kind, std::move(open.set("partial", true)), rolls}};
  if (differ) event.insert(event.begin(), {Audience(), kind, std::move(whole), rolls});
  play.tell(std::move(event));
}

void tell_sums(Play& play, const char* kind, const Value& facts, const Value& whole, const Value& open,
               int dice) {
  tell_working(play, kind, Value(facts).set("sums", whole), Value(facts).set("sums", open), dice);
}

}  // namespace sandtable
