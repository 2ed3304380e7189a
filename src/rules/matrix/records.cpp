#include "rules/matrix/records.hpp"

#include "model/codec.hpp"
#include "model/memory.hpp"

namespace sandtable::matrix {

// Inline, so that the codec finds these beside the structs.
inline namespace stored {
inline namespace {

// Stored games depend on these keys: add, and never rename.
STORED_FIELDS(Go, role, moved, argued, unspent, sealing, opened, order)
STORED_FIELDS(Battle, at, sides, caller, called, turn, arguing, failures)
STORED_FIELDS(Retreat, unit, from, beaten_by)

template <class T>
std::vector<T> all_of_kind(const World& world, std::string_view kind) {
  std::vector<T> all;
  for (const Record& record : world.records) {
    if (record.kind == kind) all.push_back(memory::recall<T>(record));
  }
  return all;
}

template <class T>
std::optional<T> recall(const World& world, const RecordId& id) {
  const Record* record = world.records.find(id);
  return record != nullptr ? std::optional(memory::recall<T>(*record)) : std::nullopt;
}

// A stored game may have been altered.
void check_sides(const Battle& battle) {
  if (battle.sides.size() < 2) throw WrongType("a battle lacks its two sides");
}

RecordId battle_id(const PlaceId& place) {
  return RecordId("battle:" + place.str());
}

RecordId retreat_id(const UnitId& unit) {
  return RecordId("retreat:" + unit.str());
}

}  // namespace
}  // namespace stored

int Go::argued_as_known_to(const Viewer& viewer) const {
  const auto unheard = [&viewer](const Audience& audience) { return !audience.includes(viewer); };
  return argued + static_cast<int>(std::ranges::count_if(unspent, unheard));
}

Go current_go(const World& world) {
  return recall<Go>(world, RecordId("go")).value_or(Go());
}

std::vector<Battle> open_battles(const World& world) {
  std::vector<Battle> battles = all_of_kind<Battle>(world, "battle");
  std::ranges::for_each(battles, check_sides);
  return battles;
}

std::optional<Battle> battle_at(const World& world, const PlaceId& place) {
  std::optional<Battle> battle = recall<Battle>(world, battle_id(place));
  if (battle) check_sides(*battle);
  return battle;
}

std::optional<Battle> argued_battle(const World& world) {
  for (const Battle& battle : open_battles(world)) {
    if (battle.arguing) return battle;
  }
  return std::nullopt;
}

std::vector<Retreat> open_retreats(const World& world) {
  return all_of_kind<Retreat>(world, "retreat");
}

std::optional<Retreat> retreat_of(const World& world, const UnitId& unit) {
  return recall<Retreat>(world, retreat_id(unit));
}

bool retreat_from(const World& world, const PlaceId& place) {
  return std::ranges::count(open_retreats(world), place, &Retreat::from) > 0;
}

void remember(World& world, const Go& go) {
  memory::keep(world, RecordId("go"), "go", go);
}

void remember(World& world, const Battle& battle) {
  world.records.put({battle_id(battle.at), "battle", codec::encode(battle)});
}

void remember(World& world, const Retreat& retreat) {
  world.records.put({retreat_id(retreat.unit), "retreat", codec::encode(retreat)});
}

void forget(World& world, const Battle& battle) {
  world.records.erase(battle_id(battle.at));
}

void forget(World& world, const Retreat& retreat) {
  world.records.erase(retreat_id(retreat.unit));
}

}  // namespace sandtable::matrix
