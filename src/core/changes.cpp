#include "core/changes.hpp"

#include <tuple>

namespace sandtable {
namespace {

template <class AnyWorld>
auto rosters(AnyWorld& world) {
  return std::tie(world.options, world.units, world.tracks, world.facts, world.notes, world.records,
                  world.amendments, world.streams, world.terrain, world.maps, world.pictures);
}

// Rows keep their order, so one pass over both finds what went, changed and came.
template <class Row>
void compare(const Roster<Row>& before, const Roster<Row>& after, Changes& changes) {
  auto now = after.begin();
  for (const Row& old : before) {
    if (now == after.end() || now->id != old.id) {
      changes.emplace_back(Removal{std::string(Row::part), old.id.str()});
      continue;
    }
    if (!(*now == old)) changes.emplace_back(*now);
    ++now;
  }
  changes.insert(changes.end(), now, after.end());
}

template <class Row>
void remove_from(Roster<Row>& roster, const Removal& removal) {
  if (removal.part == Row::part) roster.erase(typename Roster<Row>::Key(removal.id));
}

void write(World& world, const Removal& removal) {
  std::apply([&removal](auto&... roster) { (remove_from(roster, removal), ...); }, rosters(world));
}

void write(World& world, const Turn& turn) {
  world.turn = turn;
}

template <class Row>
void write(World& world, const Row& row) {
  std::get<Roster<Row>&>(rosters(world)).put(row);
}

}  // namespace

Changes changes_between(const World& before, const World& after) {
  Changes changes;
  if (before.turn != after.turn) changes.emplace_back(after.turn);
  std::apply(
      [&]<class... Row>(const Roster<Row>&... old) {
        (compare(old, std::get<const Roster<Row>&>(rosters(after)), changes), ...);
      },
      rosters(before));
  return changes;
}

void apply_changes(World& world, const Changes& changes) {
  for (const Change& change : changes) {
    std::visit([&world](const auto& part) { write(world, part); }, change);
  }
}

}  // namespace sandtable
