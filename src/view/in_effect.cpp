#include "view/in_effect.hpp"

#include <map>
#include <ranges>

#include "base/text.hpp"
#include "engine/bans.hpp"
#include "engine/groups.hpp"
#include "engine/role_modifiers.hpp"
#include "json/names.hpp"
#include "model/amendments.hpp"

namespace sandtable {
namespace {

std::string how_long(Until until) {
  return until == Until::removed ? "" : std::string(lasting(until));
}

InEffect see_ban(const Wording& wording, const World& world, const Ban& ban, const Viewer& viewer) {
  const Group group = as_known_to(ban.group, world, viewer);
  const auto words = [&](const char* key, const std::string& stored) {
    return stored.empty() ? stored : amended(world, ban.origin.step, key, stored, ban.origin.said);
  };
  const std::string label = ban.label_known_to.includes(viewer) ? words("label", ban.label) : "";
  Value lifting =
      Value::object({{"kind", "forbid"}, {"what", word_for(ban.what, banned_words())}, {"on", false}});
  lifting.set_some("role", ban.role)
      .set_some("to", ban.to)
      .set_some("topic", words("text", ban.topic))
      .set_some("label", label);
  if (!ban.role && group == ban.group) lifting.set("units", field_for(group));
  if (ban.lose > 0) lifting.set("lose", ban.lose);
  const std::string rule = wording(ban_in_words(ban, group));
  return {.kind = "ban",
          .text = label.empty() ? capitalised(rule) : label + ": " + rule,
          .lasts = how_long(ban.until),
          .secret = !(label.empty() ? ban.origin.audience : ban.label_known_to).is_public(),
          .change = {{lifting}}};
}

// The units that one effect gave the same modifier to.
struct SharedModifier {
  const Modifier* modifier;
  std::vector<const Unit*> units;
};

std::vector<SharedModifier> shared_modifiers(const World& world, const Viewer& viewer) {
  std::vector<SharedModifier> all;
  std::map<std::tuple<StepId, std::string, int, Until, std::string>, std::size_t> places;
  for (const Unit& unit : world.units) {
    if (unit.hidden_from(viewer)) continue;
    for (const Modifier& modifier : unit.modifiers) {
      if (!modifier.audience.includes(viewer)) continue;
      const auto [place, is_new] = places.try_emplace(
          {modifier.step, modifier.label, modifier.add, modifier.until, modifier.applies}, all.size());
      if (is_new) all.push_back({&modifier, {}});
      all[place->second].units.push_back(&unit);
    }
  }
  return all;
}

// It is named from the units that the viewer can see, so it says nothing of any that are hidden.
Group smallest_group_of(const std::vector<const Unit*>& units, const World& world, const Viewer& viewer) {
  const auto in_sight = [&](const SideId& side) {
    return std::ranges::count_if(world.units, [&](const Unit& unit) {
      return unit.in_play() && !unit.hidden_from(viewer) && (!side || unit.side == side);
    });
  };
  const SideId& side = units.front()->side;
  const bool of_one_side = std::ranges::count(units, side, &Unit::side) == std::ssize(units);
  if (units.size() > 2 && side && of_one_side && in_sight(side) == std::ssize(units))
    return {.sides = {side}};
  if (units.size() > 2 && in_sight({}) == std::ssize(units)) return {.all = true};
  return {.units = mapped(units, [](const Unit* unit) { return unit->id; })};
}

InEffect see_modifier(const Wording& wording, const World& world, const SharedModifier& shared,
                      const Viewer& viewer) {
  constexpr std::size_t most_named = 3;
  const auto& [modifier, units] = shared;
  const Group group = smallest_group_of(units, world, viewer);
  const std::string label = label_of(world, *modifier);
  Value weighing = Value::object({{"kind", "modifier"}, {"set", modifier->add}, {"label", label}});
  units.size() > 1 ? weighing.set("units", field_for(group)) : weighing.set("unit", units.front()->id);
  const bool of_one_side = std::ranges::count(units, units.front()->side, &Unit::side) == std::ssize(units);
  return {.kind = units.size() > 1 ? "shared" : "bonus",
          .subject = group.units.size() > most_named ? counted(std::ssize(units), "unit", "units")
                                                     : capitalised(wording(group_in_words(group))),
          .side = of_one_side ? units.front()->side : SideId(),
          .text = modifier_in_words(modifier->add, label, modifier->applies),
          .lasts = how_long(modifier->until),
          .secret = !modifier->audience.is_public(),
          .change = {{weighing}}};
}

// A letter such as "A" or "I" is too likely to be a word.
bool names_it(const std::string& text, const std::string& name) {
  return count_characters(name) > 2 && mentions(text, name);
}

}  // namespace

std::vector<InEffect> in_effect_for(const Rulebook& book, const World& world, const Viewer& viewer) {
  const Wording wording = book.wording(world);
  std::vector<InEffect> all;
  for (const Ban& ban : world.bans) {
    const bool names_only_secrets = !ban.role && as_known_to(ban.group, world, viewer) == Group();
    if (ban.origin.audience.includes(viewer) && !names_only_secrets)
      all.push_back(see_ban(wording, world, ban, viewer));
  }
  for (const Alliance& alliance : world.alliances) {
    if (!alliance.origin.audience.includes(viewer)) continue;
    const Value sides = list_of(alliance.sides);
    all.push_back({.kind = "alliance",
                   .text = wording.fill("{viewers} are allies", Value::object({{"viewers", sides}})),
                   .secret = !alliance.origin.audience.is_public(),
                   .change = {{Value::object({{"kind", "ally"}, {"sides", sides}, {"on", false}})}}});
  }
  for (const RoleModifier& modifier : world.role_modifiers) {
    if (!modifier.origin.audience.includes(viewer)) continue;
    const Role& role = world.cast->roles.at(modifier.role);
    const std::string label = term_for(world, modifier).label;
    all.push_back(
        {"standing",
         role.name,
         role.side,
         with_sign(modifier.add) + " " + label + ", in arguments",
         how_long(modifier.until),
         !modifier.origin.audience.is_public(),
         {{Value::object(
             {{"kind", "modifier"}, {"role", role.id}, {"set", modifier.add}, {"label", label}})}}});
  }
  const std::vector<SharedModifier> modifiers = shared_modifiers(world, viewer);
  for (const bool of_several : {true, false}) {
    for (const SharedModifier& shared : modifiers) {
      if ((shared.units.size() > 1) == of_several)
        all.push_back(see_modifier(wording, world, shared, viewer));
    }
  }
  return all;
}

std::vector<const FactView*> facts_bearing_on(const View& view, const std::vector<UnitId>& units,
                                              const std::vector<PlaceId>& places) {
  if (!view.board || view.facts.empty()) return {};
  const Board& board = *view.board;
  const std::vector<std::string> place_names =
      mapped(places, [&view](const PlaceId& place) { return view.place_name(place); });
  std::vector<std::string> names = place_names;
  for (const UnitId& unit : units) names.push_back(name_of(view.units, unit));
  for (const Scenery& town : board.scenery) {
    const auto holds_it = [&](const PlaceId& id) {
      return board.places.find(id) != nullptr && board.places.at(id).holds(town.lines[0][0]);
    };
    if (town.kind == Scenery::Kind::town && std::ranges::any_of(places, holds_it)) names.push_back(town.name);
  }
  constexpr std::size_t most = 3;
  // Reading every fact of a very long game at each click would be felt.
  constexpr std::size_t latest = 100;
  std::vector<const FactView*> found;
  for (const FactView& fact : view.facts | std::views::reverse | std::views::take(latest)) {
    const auto is_named = [&fact](const std::string& name) { return names_it(fact.text, name); };
    if (found.size() < most && ((fact.at && contains(place_names, view.place_name(fact.at))) ||
                                std::ranges::any_of(names, is_named)))
      found.push_back(&fact);
  }
  return found;
}

}  // namespace sandtable
