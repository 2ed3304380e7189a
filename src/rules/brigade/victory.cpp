// The ways to win, and how near each is.

#include <fmt/core.h>
#include <cmath>

#include "base/text.hpp"
#include "rules/brigade/brigade.hpp"

namespace sandtable::brigade {
namespace {

using Need = WayToWin::Need;

std::int64_t shortfall(const World& world, const Need& need) {
  if (!need.track) return turn_of(world, need.event) > 0 ? 0 : 1;
  const std::int64_t wanted = std::max<std::int64_t>(
      need.at_least, need.of ? std::int64_t{need.times} * world.tracks.at(need.of).value : 0);
  return std::max<std::int64_t>(0, wanted - world.tracks.at(need.track).value);
}

Words in_words(const World& world, const Need& need) {
  if (!need.track) return say("need", {{"name", need.name}});
  const int have = world.tracks.at(need.track).value;
  if (!need.of)
    return say(have > need.at_least ? "need-passed" : "need-counted",
               {{"name", need.name}, {"have", have}, {"needs", need.at_least}});
  const int against = world.tracks.at(need.of).value;
  const std::int64_t more = shortfall(world, need);
  // Rounded down, so that 1.96 is never shown as 2.
  const Value ratio = against > 0 ? Value(std::floor(have * 10.0 / against) / 10) : Value();
  return say(have == 0 && against == 0 ? "need-unbegun" : "need-ratio",
             {{"name", need.name},
              {"have", have},
              {"against", against},
              {"ratio", ratio},
              {"more", more > 0 ? Value(more) : Value()},
              {"times", need.times}});
}

bool is_met(const World& world, const WayToWin& way) {
  return std::ranges::all_of(way.needs, [&world](const Need& need) { return shortfall(world, need) == 0; });
}

}  // namespace

const WayToWin* BrigadeRules::way_won(const World& world, bool at_the_end) const {
  return first_that(special_.ways,
                    [&](const WayToWin& way) { return (at_the_end || way.at_once) && is_met(world, way); });
}

bool BrigadeRules::wants_an_exit(const World& world) const {
  return std::ranges::any_of(special_.ways, [&world](const WayToWin& way) {
    return std::ranges::all_of(way.needs,
                               [&world](const Need& need) {
                                 return (need.event == "exit") == (shortfall(world, need) > 0);
                               }) &&
           !is_met(world, way);
  });
}

std::string BrigadeRules::title_of(const WayToWin& way) const {
  return fmt::format("{} wins at {} with", name_of_side(scenario().start, way.side),
                     way.at_once ? "once" : time_or_turn(special_.last_turn));
}

Value::List BrigadeRules::grounds_of_result(const World& world, const WayToWin* won) const {
  Value::List lines;
  for (const WayToWin& way : special_.ways) {
    if (won != nullptr ? &way != won : way.at_once) continue;
    if (won == nullptr) lines.push_back(say("fell-short", {{"side", way.side}}));
    for (const Need& need : way.needs) lines.push_back(in_words(world, need));
  }
  for (const VictoryPlace& place : special_.places) {
    if (const SideId holder = holder_of(world, place); holder && won == nullptr)
      lines.push_back(say("holds-place", {{"side", holder}, {"name", place.name}}));
  }
  return lines;
}

void BrigadeRules::explain_result(const World& world, Situation& situation) const {
  const WayToWin* at_once = way_won(world, false);
  const Value::List lines = grounds_of_result(world, at_once != nullptr ? at_once : way_won(world, true));
  const std::vector<Phrase> own = phrases();
  if (!lines.empty()) situation.prompt += " " + Wording(own, scenario(), world)(sentences(lines)) + ".";
}

void BrigadeRules::finish(Play& play, const WayToWin* won) const {
  if (const Value::List lines = grounds_of_result(play.world, won); !lines.empty())
    play.tell(Audience::everyone(), "special", Value::object({{"words", sentences(lines)}}));
  const SideId master = master_of_the_field(play.world);
  const SideId& on_points = master ? master : special_.otherwise;
  end_game(play, won != nullptr ? won->side : on_points);
}

std::vector<Aim> BrigadeRules::aims(const World& world) const {
  const std::string end = time_or_turn(special_.last_turn);
  const std::vector<Phrase> own = phrases();
  const Wording wording(own, scenario(), world);
  std::vector<Aim> all;
  Aim otherwise{special_.otherwise, {}, {}};
  for (const WayToWin& way : special_.ways) {
    Aim& aim = all.emplace_back(Aim{way.side, title_of(way), {}});
    for (const Need& need : way.needs) {
      aim.needs.push_back({wording(in_words(world, need)), shortfall(world, need) == 0});
      if (way.at_once || !need.of || !is_met(world, way) || way.side == special_.otherwise) continue;
      const int more = (world.tracks.at(need.track).value / need.times) + 1 - world.tracks.at(need.of).value;
      otherwise.needs.push_back({fmt::format("{}: it must inflict {} more", need.name, more), false});
    }
  }
  if (!special_.otherwise) return all;
  otherwise.title = name_of_side(world, special_.otherwise) + " wins otherwise";
  const int turns = special_.last_turn - world.turn.number;
  if (!world.turn.over)
    otherwise.needs.push_back(
        {turns > 0 ? fmt::format("Hold on until {}: {}", end, counted(turns, "more turn", "more turns"))
                   : "Hold on: this is the last turn",
         false});
  all.push_back(std::move(otherwise));
  return all;
}

}  // namespace sandtable::brigade
