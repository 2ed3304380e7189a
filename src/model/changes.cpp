#include "model/changes.hpp"

#include <tuple>

namespace sandtable {
namespace {

template <class AnyWorld>
auto rosters(AnyWorld& world) {
  return std::tie(world.options, world.units, world.tracks, world.facts, world.notes, world.records,
                  world.amendments, world.streams, world.terrain, world.maps, world.pictures, world.landmarks,
                  world.bans, world.role_modifiers, world.alliances, world.former_names);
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

// The one was copied from the other, so only the pages that were written to can differ.
template <class Row>
void compare(const SharedRoster<Row>& before, const SharedRoster<Row>& after, Changes& changes) {
  if (before.is_shared_with(after)) return;
  for (std::size_t index = 0; index < std::max(before.page_count(), after.page_count()); ++index) {
    if (&before.page(index) != &after.page(index)) compare(before.page(index), after.page(index), changes);
  }
}

template <template <class> class Rows, class Row>
void remove_from(Rows<Row>& roster, const Removal& removal) {
  if (removal.part == Row::part) roster.erase(typename Rows<Row>::Key(removal.id));
}

void write(World& world, const Removal& removal) {
  std::apply([&removal](auto&... roster) { (remove_from(roster, removal), ...); }, rosters(world));
}

void write(World& world, const Turn& turn) {
  world.turn = turn;
}

void write(World& world, const Fact& fact) {
  world.facts.put(fact);
}

void write(World& world, const Side& side) {
  world.cast.put(side);
}

void write(World& world, const Role& role) {
  world.cast.put(role);
}

void write(World& world, const Note& note) {
  world.notes.put(note);
}

template <class Row>
void write(World& world, const Row& row) {
  std::get<Roster<Row>&>(rosters(world)).put(row);
}

}  // namespace

Changes changes_between(const World& before, const World& after) {
  Changes changes;
  if (before.turn != after.turn) changes.emplace_back(after.turn);
  if (!before.cast.is_shared_with(after.cast)) {
    compare(before.cast->sides, after.cast->sides, changes);
    compare(before.cast->roles, after.cast->roles, changes);
  }
  std::apply([&]<class... Rows>(
                 const Rows&... old) { (compare(old, std::get<const Rows&>(rosters(after)), changes), ...); },
             rosters(before));
  return changes;
}

void apply_changes(World& world, const Changes& changes) {
  for (const Change& change : changes) {
    std::visit([&world](const auto& part) { write(world, part); }, change);
  }
}

}  // namespace sandtable
