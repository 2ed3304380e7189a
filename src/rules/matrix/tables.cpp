#include "rules/matrix/tables.hpp"

#include "json/names.hpp"

#include <fmt/core.h>

namespace sandtable::matrix {
namespace {

SideId side_of_entry(const std::string& key, const Reader& entry, const Scenario& scenario) {
  const Value name(key);
  return read_name(entry.holding(name).required(), scenario.sides, "side");
}

TrackWin read_win(const Reader& item, const Scenario& scenario) {
  item.allow({"track", "at_least", "at_most", "sides", "text"});
  TrackWin win{read_name(item["track"].required(), scenario.start.tracks, "track"), read_bounds(item),
               mapped(item["sides"].items(limits::roles),
                      [&](const Reader& side) { return read_name(side.required(), scenario.sides, "side"); }),
               item["text"].text()};
  if (const Track* track = scenario.start.tracks.find(win.track)) {
    item.object_unless(!win.bounds.hold(track->value),
                       "The track starts there, so the game would end at once.");
    item.object_unless(
        win.bounds.at_least <= track->max && win.bounds.at_most.value_or(track->min) >= track->min,
        fmt::format("The track goes from {} to {}, so it can never get there.", track->min, track->max));
  }
  return win;
}

}  // namespace

Tables read_tables(const Reader& root, const Scenario& scenario) {
  const Reader section = root["tables"];
  section.allow({"strength", "capitals", "battle", "battles", "movement_rules", "last_turn", "wins"});
  Tables tables;
  tables.last_turn = section["last_turn"].number(0, 1);
  for (const Reader& item : section["wins"].items(limits::roles))
    tables.wins.push_back(read_win(item, scenario));
  tables.battles = section["battles"].flag(true);
  tables.movement_rules = section["movement_rules"].flag(true);
  if (section["strength"]) tables.strength = read_name(section["strength"], scenario.stats, "stat");
  const std::vector<Reader> units = root["units"].items();
  for (std::size_t i = 0; i < std::min(units.size(), scenario.start.units.size()); ++i) {
    const Unit& unit = scenario.start.units[i];
    const Stat* strength = unit.stats.find(tables.strength);
    units[i]["stats"].object_unless(
        strength == nullptr || strength->value > 0 || !unit.in_play() || !tables.battles,
        "An army with no strength is destroyed, so it cannot start with none.");
  }
  for (const auto& [key, entry] : section["capitals"].entries()) {
    const SideId side = side_of_entry(key, entry, scenario);
    if (!scenario.board) entry.complain("A capital needs a \"board\" to stand on.");
    const PlaceId place = scenario.board ? read_area(entry.required(), *scenario.board) : PlaceId();
    if (!side || !place) continue;
    entry.object_unless(
        std::ranges::none_of(tables.capitals, [&place](const auto& other) { return other.second == place; }),
        "Another side has its capital here, so the first to arrive would win. Each needs a place of its "
        "own.");
    tables.capitals.emplace(side, place);
    tables.from_capital.emplace(side, scenario.board->distances_from(place));
    std::vector<std::vector<PlaceId>>& around = tables.around_capital[side];
    for (const auto& [other, moves] : tables.from_capital.at(side)) {
      around.resize(std::max(around.size(), static_cast<std::size_t>(moves) + 1));
      around[static_cast<std::size_t>(moves)].push_back(other);
    }
  }
  const Reader battle = section["battle"];
  battle.allow(
      {"tracks", "die", "winner_loses", "loser_loses", "draw_loses", "trapped_loses", "most_argued_losses"});
  for (const auto& [key, entry] : battle["tracks"].entries()) {
    std::vector<TrackId>& tracks = tables.battle_tracks[side_of_entry(key, entry, scenario)];
    for (const Reader& name : entry.items())
      tracks.push_back(read_name(name.required(), scenario.start.tracks, "track"));
  }
  tables.die = battle["die"].number(tables.die, 2, 20);
  tables.winner_loses = battle["winner_loses"].number(tables.winner_loses, 0, most_losses);
  tables.loser_loses = battle["loser_loses"].number(tables.loser_loses, 0, most_losses);
  tables.draw_loses = battle["draw_loses"].number(tables.draw_loses, 0, most_losses);
  tables.trapped_loses = battle["trapped_loses"].number(tables.trapped_loses, 0, most_losses);
  tables.most_argued_losses = battle["most_argued_losses"].number(tables.most_argued_losses, 0, most_losses);
  return tables;
}

}  // namespace sandtable::matrix
