#include "engine/groups.hpp"

namespace sandtable {
namespace {

std::vector<UnitId> units_in(const Play& play, const Group& group) {
  std::vector<UnitId> found;
  for (const Unit& unit : play.world.units) {
    const bool on_the_table = unit.in_play() || unit.figures.carrier || contains(group.units, unit.id);
    if (unit.status != Status::out && on_the_table && is_in(group, unit, play.world, play.board()))
      found.push_back(unit.id);
  }
  return found;
}

std::string kind_of_telling(const Effect& effect) {
  if (effect.kind() == "condition") return effect.on() ? "group-marked" : "group-unmarked";
  if (effect.kind() == "modifier") return effect.has("set") ? "group-weighed" : "group-modifier";
  return effect.has("set") ? "group-stat-set" : "group-stat";
}

}  // namespace

Group group_in(const World& world, const Value& field) {
  if (field.is_text()) return {.all = true};
  Group group;
  for (const Value& id : field.list()) {
    if (world.units.find(id.id<UnitId>()) != nullptr) {
      group.units.push_back(id.id<UnitId>());
    } else if (world.cast->sides.find(id.id<SideId>()) != nullptr) {
      group.sides.push_back(id.id<SideId>());
    } else {
      group.places.push_back(id.id<PlaceId>());
    }
  }
  return group;
}

Value field_for(const Group& group) {
  if (group.all) return every_unit;
  Value::List ids(group.units.begin(), group.units.end());
  ids.insert(ids.end(), group.sides.begin(), group.sides.end());
  ids.insert(ids.end(), group.places.begin(), group.places.end());
  return ids;
}

bool is_same_place(const World& world, const Board* board, const PlaceId& one, const PlaceId& other) {
  if (board == nullptr || !board->free || !one || !other) return one == other;
  return board->name_of(one, world.landmarks) == board->name_of(other, world.landmarks);
}

bool is_in(const Group& group, const Unit& unit, const World& world, const Board* board) {
  const auto holds_it = [&](const PlaceId& place) { return is_same_place(world, board, place, unit.at); };
  return group.all || contains(group.units, unit.id) || contains(group.sides, unit.side) ||
         std::ranges::any_of(group.places, holds_it);
}

Group as_known_to(Group group, const World& world, const Viewer& viewer) {
  std::erase_if(group.units, [&](const UnitId& id) {
    const Unit* unit = world.units.find(id);
    return unit == nullptr || (unit->secret && unit->hidden_from(viewer));
  });
  return group;
}

Words group_in_words(const Group& group) {
  if (group.all) return say("every-unit");
  Value::List parts;
  for (const UnitId& unit : group.units) parts.push_back(say("a-unit", {{"unit", unit}}));
  for (const SideId& side : group.sides) parts.push_back(say("units-of", {{"side", side}}));
  for (const PlaceId& place : group.places) parts.push_back(say("units-in", {{"whereabouts", place}}));
  return say("list", {{"parts", parts}});
}

Audience who_may_hear_of(const Group& group, const World& world, const Audience& audience) {
  const auto is_secret = [&world](const UnitId& id) { return world.units.at(id).secret; };
  const auto secrets = std::ranges::count_if(group.units, is_secret);
  if (secrets == 0 || !audience.is_public()) return audience;
  const Audience keepers = world.units.at(*std::ranges::find_if(group.units, is_secret)).onlookers();
  const auto shares_them = [&](const UnitId& id) {
    return !is_secret(id) || world.units.at(id).onlookers() == keepers;
  };
  return std::ranges::all_of(group.units, shares_them) ? keepers : Audience();
}

void apply_to_a_group(Play& play, const Effect& effect, const Cause& cause) {
  play.require(!effect.has("add") || !effect.has("set"), say("add-or-set"), Fault::bad_command);
  const Group group = group_in(play.world, effect.fields["units"]);
  Effect each{{Value(effect.fields).erase("units")}};
  for (const UnitId& unit : units_in(play, group)) {
    if (effect.has("stat") &&
        play.world.units.at(unit).stats.find(effect.fields["stat"].id<StatId>()) == nullptr)
      continue;
    each.fields.set("unit", unit);
    play.apply_unheard(each, cause);
  }
  Value facts = Value::object({{"group", group_in_words(group)}});
  for (const char* key : {"stat", "condition", "label", "until"}) facts.set_some(key, effect.fields[key]);
  // A stat's new value may be a secret, even from those who heard the argument.
  if (effect.kind() == "modifier") facts.set("add", effect.has("set") ? effect.number("set") : 1);
  if (effect.has("add")) facts.set("add", effect.number("add"));

  const bool ends = effect.kind() == "modifier" && effect.has("set") && effect.number("set") == 0;
  // A modifier that is weighed anew may be a secret one.
  const Audience told = effect.kind() == "modifier" && effect.has("set") ? cause.witnesses : cause.audience();
  play.tell(who_may_hear_of(group, play.world, told), ends ? "group-modifier-ends" : kind_of_telling(effect),
            facts);
}

}  // namespace sandtable
