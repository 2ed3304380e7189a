// The ways to win, and how near each is.

#include <fmt/core.h>
#include <cmath>

#include "core/text.hpp"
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

Aim::Need in_words(const World& world, const Need& need) {
  const std::int64_t more = shortfall(world, need);
  if (!need.track) return {need.name, more == 0};
  const int have = world.tracks.at(need.track).value;
  if (!need.of && have > need.at_least)
    return {fmt::format("{}: {}, and {} would do", need.name, have, need.at_least), more == 0};
  if (!need.of) return {fmt::format("{}: {} of {}", need.name, have, need.at_least), more == 0};
  const int against = world.tracks.at(need.of).value;
  if (have == 0 && against == 0)
    return {fmt::format("{}: none yet, and it needs {} to 1", need.name, need.times), more == 0};
  // Rounded down, so that 1.96 is never shown as 2.
  const std::string ratio =
      against > 0 ? fmt::format(" ({} to 1)", in_tenths(std::floor(have * 10.0 / against) / 10)) : "";
  return {fmt::format("{}: {} to {}{}{}", need.name, have, against, ratio,
                      more == 0 ? "" : fmt::format(", and {} more for {} to 1", more, need.times)),
          more == 0};
}

bool is_met(const World& world, const WayToWin& way) {
  return std::ranges::all_of(way.needs, [&world](const Need& need) { return shortfall(world, need) == 0; });
}

}  // namespace

const WayToWin* BrigadeRules::way_won(const World& world, bool at_the_end) const {
  const auto found = std::ranges::find_if(
      special_.ways, [&](const WayToWin& way) { return (at_the_end || way.at_once) && is_met(world, way); });
  return found != special_.ways.end() ? &*found : nullptr;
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
  return fmt::format("{} wins at {} with", name_of_side(way.side),
                     way.at_once ? "once" : time_or_turn(special_.last_turn));
}

void BrigadeRules::finish(Play& play, const WayToWin* won) const {
  std::vector<std::string> lines;
  for (const WayToWin& way : special_.ways) {
    if (won != nullptr ? &way != won : way.at_once) continue;
    for (const Need& need : way.needs) lines.push_back(in_words(play.world, need).text);
  }
  if (!lines.empty())
    play.tell(Audience::everyone(), "special", Value::object({{"words", joined(lines, ". ")}}));
  end_game(play, won != nullptr ? won->side : special_.otherwise);
}

std::vector<Aim> BrigadeRules::aims(const World& world) const {
  const std::string end = time_or_turn(special_.last_turn);
  std::vector<Aim> all;
  Aim otherwise{special_.otherwise, {}, {}};
  for (const WayToWin& way : special_.ways) {
    Aim& aim = all.emplace_back(Aim{way.side, title_of(way), {}});
    for (const Need& need : way.needs) {
      aim.needs.push_back(in_words(world, need));
      if (way.at_once || !need.of || !is_met(world, way) || way.side == special_.otherwise) continue;
      const int more = (world.tracks.at(need.track).value / need.times) + 1 - world.tracks.at(need.of).value;
      otherwise.needs.push_back({fmt::format("{}: it must inflict {} more", need.name, more), false});
    }
  }
  if (!special_.otherwise) return all;
  otherwise.title = name_of_side(special_.otherwise) + " wins otherwise";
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
