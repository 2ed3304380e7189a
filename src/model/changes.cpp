#include "model/changes.hpp"

#include <span>
#include <tuple>

namespace sandtable {
namespace {

template <class AnyWorld>
auto rosters(AnyWorld& world) {
  return std::tie(world.options, world.units, world.tracks, world.facts, world.notes, world.records,
                  world.amendments, world.streams, world.terrain, world.maps, world.pictures, world.landmarks,
                  world.bans, world.role_modifiers, world.alliances, world.former_names,
                  world.lodged_secrets);
}

// A shorter list is written whole, so that most lines of a file can be read by themselves.
constexpr std::size_t worth_keeping = 8;
constexpr std::string_view modifiers_key = "modifiers";

template <class Row>
void add_change(const Row& /*old*/, const Row& now, Changes& changes) {
  changes.emplace_back(now);
}

Kept keeping(std::string_view list, ListEnds ends) {
  return {std::string(list), static_cast<int>(ends.first), static_cast<int>(ends.last)};
}

void add_change(const Unit& old, const Unit& now, Changes& changes) {
  Unit written = now;
  if (const ListEnds ends = now.modifiers.ends_in_common(old.modifiers); ends.size() >= worth_keeping) {
    changes.emplace_back(keeping(modifiers_key, ends));
    written.modifiers = now.modifiers.middle(ends);
  }
  changes.emplace_back(std::move(written));
}

void add_change(const Record& old, const Record& now, Changes& changes) {
  Record written = now;
  for (const auto& [key, list] :
       now.fields.is_object() ? std::span(now.fields.fields()) : std::span<const Value::Field>()) {
    if (!list.is_list() || !old.fields[key].is_list()) continue;
    const ListEnds ends = ends_in_common(list.list(), old.fields[key].list());
    if (ends.size() < worth_keeping) continue;
    changes.emplace_back(keeping(key, ends));
    written.fields.set(key, middle_of(list.list(), ends));
  }
  changes.emplace_back(std::move(written));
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
    if (!(*now == old)) add_change(old, *now, changes);
    ++now;
  }
  changes.insert(changes.end(), now, after.end());
}

void compare(const Units& before, const Units& after, Changes& changes) {
  compare(before.roster(), after.roster(), changes);
}

// The one was copied from the other, so only the pages that were written to can differ.
template <class Row>
void compare(const SharedRoster<Row>& before, const SharedRoster<Row>& after, Changes& changes) {
  if (before.is_shared_with(after)) return;
  for (std::size_t index = 0; index < std::max(before.page_count(), after.page_count()); ++index) {
    if (&before.page(index) != &after.page(index)) compare(before.page(index), after.page(index), changes);
  }
}

template <class Rows>
void remove_from(Rows& roster, const Removal& removal) {
  if (removal.part == std::ranges::range_value_t<Rows>::part) roster.erase(typename Rows::Key(removal.id));
}

void write(World& world, const Removal& removal) {
  std::apply([&removal](auto&... roster) { (remove_from(roster, removal), ...); }, rosters(world));
}

void write(World& world, const Turn& turn) {
  world.turn = turn;
}

void write(World& world, const Unit& unit) {
  world.units.put(unit);
}

void write(World& world, const Fact& fact) {
  world.facts.put(fact);
}

void write(World& world, const Amendment& amendment) {
  world.amendments.put(amendment);
}

void write(World& world, const LodgedSecret& secret) {
  world.lodged_secrets.put(secret);
}

// The row that follows it is written by write_the_rest.
void write(World& /*world*/, const Kept& /*kept*/) {}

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

ListEnds checked(const Kept& kept, std::size_t had) {
  const ListEnds ends{static_cast<std::size_t>(kept.items), static_cast<std::size_t>(kept.last)};
  if (kept.items < 0 || kept.last < 0 || ends.size() > had)
    throw WrongType("it keeps more of a list than there was");
  return ends;
}

// The old lists are moved and not copied, so that opening a game costs the same for each step.
void write_the_rest(World& world, const std::vector<const Kept*>& all_kept, const Change& change) {
  if (const auto* unit = std::get_if<Unit>(&change);
      unit != nullptr && world.units.find(unit->id) != nullptr) {
    Unit& row = world.units.at(unit->id);
    const ListEnds ends = checked(*all_kept.front(), row.modifiers.size());
    SharedList<Modifier> modifiers = std::exchange(row, *unit).modifiers;
    modifiers.replace_middle(ends, unit->modifiers);
    row.modifiers = std::move(modifiers);
    return;
  }
  const auto* record = std::get_if<Record>(&change);
  if (record == nullptr || !record->fields.is_object() || world.records.find(record->id) == nullptr)
    throw WrongType("it keeps a list that was not there");
  Record& row = world.records.at(record->id);
  Value::List lists = mapped(all_kept, [&row](const Kept* kept) { return row.fields[kept->list]; });
  row = *record;
  for (std::size_t index = 0; index < lists.size(); ++index) {
    const Kept& kept = *all_kept[index];
    Value& list = lists[index];
    list.replace_middle(checked(kept, list.list().size()), record->fields[kept.list].list());
    row.fields.set(kept.list, std::move(list));
  }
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

Changes in_full(const Changes& changes, const World& before) {
  const auto is_kept = [](const Change& change) { return std::holds_alternative<Kept>(change); };
  if (std::ranges::none_of(changes, is_kept)) return changes;
  World after = before;
  apply_changes(after, changes);
  Changes whole = changes;
  std::erase_if(whole, is_kept);
  for (Change& change : whole) {
    if (auto* unit = std::get_if<Unit>(&change)) *unit = after.units.at(unit->id);
    if (auto* record = std::get_if<Record>(&change)) *record = after.records.at(record->id);
  }
  return whole;
}

void apply_changes(World& world, const Changes& changes) {
  std::vector<const Kept*> kept;
  for (const Change& change : changes) {
    if (const auto* more = std::get_if<Kept>(&change)) {
      kept.push_back(more);
    } else if (kept.empty()) {
      std::visit([&world](const auto& part) { write(world, part); }, change);
    } else {
      write_the_rest(world, std::exchange(kept, {}), change);
    }
  }
}

}  // namespace sandtable
