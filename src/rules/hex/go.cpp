// The sequence of play: whose go it is, what a unit may do in it, exhaustion and victory.

#include <fmt/core.h>

#include "engine/effects.hpp"
#include "engine/play.hpp"
#include "json/names.hpp"
#include "model/unit_kinds.hpp"
#include "rules/common/counters.hpp"
#include "rules/common/ending.hpp"
#include "rules/common/fighting.hpp"
#include "rules/common/reinforcements.hpp"
#include "rules/hex/clash.hpp"
#include "rules/hex/hex.hpp"

namespace sandtable::hex {
namespace {

void note(World& world, std::vector<UnitId> Go::* what, const UnitId& unit) {
  Go go = current_go(world);
  if (!contains(go.*what, unit)) (go.*what).push_back(unit);
  remember(world, go);
}

void require_on_the_field(const Unit& unit) {
  require_in_play(unit, "on the field yet");
}

void run_into(Play& play, const Unit& unit, const Unit& hidden) {
  play.tell(Audience::everyone(), "halted", Value::object({{"unit", unit.id}}));
  give_away(play, hidden.id);
}

}  // namespace

bool HexRules::is_exhausted(const World& world, const SideId& side) const {
  const auto losses = tables_.losses.find(side);
  if (losses == tables_.losses.end()) return false;
  const Track& track = world.tracks.at(losses->second);
  return track.mark > 0 && track.value >= track.mark;
}

std::vector<UnitId> HexRules::camps_to_roll(const World& world, const SideId& side,
                                            const Viewer& knower) const {
  const Go go = current_go(world);
  std::vector<UnitId> camps;
  for (const Unit& unit : world.units) {
    if (unit.side == side && unit.in_play() && tables_.types.at(unit.kind).camp &&
        !contains(go.done, unit.id) && !unit.hidden_from(knower))
      camps.push_back(unit.id);
  }
  return camps;
}

void HexRules::start(Play& play) const {
  for (const auto& [side, id] : tables_.losses) {
    Track& track = play.world.tracks.at(id);
    const auto army =
        static_cast<int>(std::ranges::count_if(play.world.units, [&, &side = side](const Unit& unit) {
          return unit.side == side && !tables_.types.at(unit.kind).commander &&
                 !tables_.types.at(unit.kind).camp;
        }));
    if (track.mark > 0 || tables_.exhausted_at == 0 || army == 0) continue;
    track.max = std::max(army, track.value + 1);
    track.mark = ((army * tables_.exhausted_at) + 99) / 100;
  }
  begin_go(play, {.side = scenario_->sides[0].id});
}

void HexRules::begin_go(Play& play, const Go& go) const {
  remember(play.world, go);
  bring_reinforcements(play, [&](const Unit& unit, const PlaceId& entry) {
    if (unit.side != go.side) return PlaceId();
    // It looks for room by what its side can see, and reveals a hidden enemy only by running into it.
    for (;;) {
      const PlaceId place = field(play.world, Viewer::of(go.side)).room_for(unit, entry);
      const Unit* hidden = first_that(play.world.units, [&](const Unit& other) {
        return place && other.at == place && other.side != go.side && other.is(hidden_condition);
      });
      if (hidden == nullptr) return place;
      give_away(play, hidden->id);
    }
  });
  if (!scenario_->reinforcements.empty()) settle_commanders(play);
}

void HexRules::hit(Play& play, const Command& command) const {
  const Unit& unit = play.world.units.at(command.unit());
  require_on_the_field(unit);
  Play::require(!tables_.types.at(unit.kind).commander, "A commander takes no hits.");
  give_away(play, unit.id);
  play.outcome = Clash(play, tables_).hit(unit);
}

void HexRules::pursue(Play& play, const Command& /*command*/) const {
  Play::require(play.world.turn.over, "The battle is not decided yet.");
  play.world.turn.over = false;
  remember(play.world, Go{.side = scenario_->sides[0].id, .pursuit = true});
  play.tell(Audience::everyone(), "pursuit");
  begin_next_turn(play);
}

// A new unit takes after one that is there, since it must have the numbers that these rules read.
void HexRules::reinforce(Play& play, Effect effect, const Cause& cause) const {
  const std::string kind = kind_among(tables_.written_types, effect.text("unit_kind"));
  if (!kind.empty()) effect.fields.set("unit_kind", kind);
  const Unit* like = effect.has("like") ? play.world.units.find(effect.fields["like"].id<UnitId>())
                                        : find_by(scenario_->start.units, kind, &Unit::kind);
  if (like == nullptr || !effect.has("to") || (!kind.empty() && kind != like->kind))
    return play.require(false, say("needs-a-pattern"), Fault::bad_command);
  play.require(effect.has("like") || effect.side() || effect.role(), say("no-neutrals"), Fault::bad_command);
  play.require(!tables_.types.at(like->kind).camp, say("camp-stays"));
  play.require(field(play.world, Viewer::umpire()).unit_in(effect.place("to")) == nullptr,
               say("occupied", {{"at", effect.text("to")}}));
  effect.fields.set("like", like->id);
  create_counter(play, effect, cause);
}

void HexRules::apply(Play& play, const Effect& effect, const Cause& cause) const {
  if (effect.kind() == "create") return reinforce(play, effect, cause);
  if (effect.kind() == "give") {
    play.require(effect.side() || effect.role(), say("no-neutrals"), Fault::bad_command);
    play.require(!tables_.types.at(play.world.units.at(effect.unit()).kind).camp, say("camp-stays"));
    return give_counter(play, effect);
  }
  if (effect.kind() == "move" && !cause.is_ruling()) {
    const Unit& unit = play.world.units.at(effect.unit());
    const Battlefield known = field(play.world, scenario_->viewer(cause.by));
    const Unit* there = known.unit_in(effect.place("to"));
    play.require_unless_forced(unit.status != Status::waiting, say("not-arrived", {{"unit", unit.id}}));
    play.require_unless_forced(there == nullptr || there == &unit || known.type_of(unit).commander,
                               say("occupied", {{"at", effect.text("to")}}));
    const Unit* lurking = field(play.world, Viewer::umpire()).unit_in(effect.place("to"));
    if (lurking != there) return run_into(play, unit, *lurking);
  }
  apply_core_effect(play, effect, cause);
}

bool HexRules::require_its_go(Play& play, const Unit& unit, const Command& command) const {
  const Go go = current_go(play.world);
  play.require_in_progress_unless_forced();
  const bool own = !command.by() || scenario_->roles.at(command.by()).side == go.side;
  const bool in_turn =
      play.require_unless_forced(own && unit.side == go.side, Fault::not_your_turn,
                                 Wording({}, *scenario_, play.world)(say("whose-go", {{"side", go.side}})));
  require_on_the_field(unit);
  play.require_unless_forced(!contains(go.done, unit.id), unit.name + " has finished for this go.");
  return in_turn;
}

void HexRules::move(Play& play, const Command& command) const {
  Unit& unit = play.world.units.at(command.unit());
  const bool in_turn = require_its_go(play, unit, command);
  play.require_unless_forced(!contains(current_go(play.world).moved, unit.id),
                             unit.name + " has already moved in this go.");
  const Battlefield known = field_for(play.world, unit.side);
  if (in_turn) note(play.world, &Go::moved, unit.id);
  if (command.verb() == "dismount") {
    Play::require(!known.type_of(unit).on_foot.empty() && !unit.is(dismounted),
                  unit.name + " is not mounted.");
    unit.set_condition(dismounted, true);
    return play.tell(unit.is(hidden_condition) ? Audience(unit.side) : Audience::everyone(), "dismounts",
                     Value::object({{"unit", unit.id}}));
  }
  const PlaceId to = command.place("to");
  Play::require(unit.at != to, fmt::format("{} is already in {}.", unit.name, to.str()));
  const std::string bar = known.bar_to_move(unit, to);
  play.require_unless_forced(bar.empty(), bar);
  const Unit* there = field(play.world, Viewer::umpire()).unit_in(to);
  if (there != nullptr && there != known.unit_in(to)) return run_into(play, unit, *there);
  // A commander who has not moved goes with his men, unless that would give them away.
  const std::vector<UnitId> commanders = known.fights(unit) && in_turn && !unit.is(hidden_condition)
                                             ? known.commanders_with(unit)
                                             : std::vector<UnitId>();
  move_unit(play, unit, to, "move");
  for (const UnitId& id : commanders) {
    if (contains(current_go(play.world).moved, id)) continue;
    note(play.world, &Go::moved, id);
    move_unit(play, play.world.units.at(id), to, "goes-along");
  }
}

void HexRules::attack(Play& play, const Command& command) const {
  const Unit& unit = play.world.units.at(command.unit());
  const Unit& target = play.world.units.at(command.fields["target"].id<UnitId>());
  const bool in_turn = require_its_go(play, unit, command);
  const Battlefield known = field_for(play.world, unit.side);
  require_on_the_field(target);
  Play::require(target.side != unit.side, fmt::format("{} is on {}'s own side.", target.name, unit.name));
  Play::require(known.fights(unit) && known.fights(target),
                "Commanders lead, and neither attack nor are attacked.");
  play.require_unless_forced(!target.is(hidden_condition), target.name + " is out of sight.");
  const bool firing = command.verb() == "fire";
  const std::string bar = firing ? known.bar_to_fire(unit, target) : known.bar_to_fight(unit, target);
  play.require_unless_forced(bar.empty(), bar);

  const UnitId attacker = unit.id;
  play.outcome = firing ? Clash(play, tables_).fire(unit, target) : Clash(play, tables_).fight(unit, target);
  for (const Unit* each : {&unit, &target}) give_away(play, each->id);
  if (in_turn) note(play.world, &Go::done, attacker);
}

void HexRules::rally(Play& play, const Command& command) const {
  const Unit& unit = play.world.units.at(command.unit());
  const bool in_turn = require_its_go(play, unit, command);
  const Go go = current_go(play.world);
  Play::require(unit.is(disordered), unit.name + " is not disordered.");
  play.require_unless_forced(!tables_.types.at(unit.kind).camp, "A camp must wake before it can rally.");
  play.require_unless_forced(!contains(go.rallied, unit.id),
                             unit.name + " has already tried to rally in this go.");
  play.require_unless_forced(!contains(go.moved, unit.id), "A unit rallies before it moves.");
  play.outcome = Clash(play, tables_).rally(unit);
  give_away(play, unit.id);
  if (in_turn) note(play.world, &Go::rallied, unit.id);
}

// With no unit named, every camp that has not yet rolled.
void HexRules::wake(Play& play, const Command& command) const {
  const SideId side = command.by() ? scenario_->roles.at(command.by()).side : current_go(play.world).side;
  const std::vector<UnitId> camps =
      command.has("unit") ? std::vector{command.unit()} : camps_to_roll(play.world, side, Viewer::umpire());
  Play::require(!camps.empty(),
                fmt::format("{} has no camp left to roll for in this go.", name_of(scenario_->sides, side)));
  for (const UnitId& id : camps) {
    const Unit& camp = play.world.units.at(id);
    const bool in_turn = require_its_go(play, camp, command);
    Play::require(tables_.types.at(camp.kind).camp, camp.name + " is not a camp.");
    if (in_turn) note(play.world, &Go::done, id);
  }
  const int woken = Clash(play, tables_).wake(camps);
  if (command.has("unit")) play.outcome = woken > 0 ? "wakes" : "sleeps";
}

void HexRules::next(Play& play, const Command& command) const {
  World& world = play.world;
  play.require_in_progress();
  const Go go = current_go(world);
  play.require_unless_forced(!command.by() || scenario_->roles.at(command.by()).side == go.side,
                             Fault::not_your_turn,
                             Wording({}, *scenario_, play.world)(say("whose-go", {{"side", go.side}})));
  argument::clear_floor(world);
  const bool turn_ends = go.side == scenario_->sides[1].id;
  const Go following{.side = scenario_->sides[turn_ends ? 0 : 1].id, .pursuit = go.pursuit};
  if (turn_ends && !go.pursuit && is_decided(world)) {
    remember(world, following);
    return end(play);
  }
  if (turn_ends) begin_next_turn(play);
  begin_go(play, following);
}

int HexRules::holding(const World& world, const SideId& side) const {
  return static_cast<int>(std::ranges::count_if(world.units, [&](const Unit& unit) {
    return unit.side == side && unit.in_play() && !tables_.types.at(unit.kind).commander &&
           contains(tables_.objective, unit.at);
  }));
}

// An exhausted army fights on for as long as it can hope to hold the ground.
bool HexRules::is_decided(const World& world) const {
  const SideId& one = scenario_->sides[0].id;
  const SideId& other = scenario_->sides[1].id;
  const auto is_driven_off = [&](const SideId& side, const SideId& enemy) {
    return is_exhausted(world, side) && holding(world, side) == 0 && holding(world, enemy) > 0;
  };
  return (is_exhausted(world, one) && is_exhausted(world, other)) || is_driven_off(one, other) ||
         is_driven_off(other, one) || world.turn.number >= tables_["victory.last_turn"];
}

void HexRules::end(Play& play) const {
  World& world = play.world;
  const SideId& one = scenario_->sides[0].id;
  const SideId& other = scenario_->sides[1].id;
  // A pursuit does not change who won.
  if (!current_go(world).pursuit) {
    // The ground counts first, and then who is still fit to fight.
    const auto standing = [&](const SideId& side) {
      return std::pair(holding(world, side), !is_exhausted(world, side));
    };
    if (standing(one) != standing(other))
      world.turn.winners = {ViewerId((standing(one) > standing(other) ? one : other).str())};
    const auto count = [&](const Side& side) {
      return Value::object({{"side", side.id}, {"count", holding(world, side.id)}});
    };
    const Words counts = say("by-side", {{"counts", list_of(scenario_->sides, count)}});
    play.tell(Audience::everyone(), "holds",
              Value::object({{"name", tables_.objective_name}, {"counts", counts}}));
  }
  declare_winners(play, world.turn.winners);
}

// A commander whom the enemy overruns rides to the nearest of his own units.
void HexRules::settle_commanders(Play& play) const {
  const Battlefield ground = field(play.world, Viewer::umpire());
  for (Unit& unit : play.world.units) {
    if (!unit.in_play()) continue;
    if (unit.is(hidden_condition) && ground.range_to_enemy(unit) <= 1) bring_into_sight(play, unit);
    const Unit* there = ground.unit_in(unit.at);
    if (ground.fights(unit) || there == nullptr || there->side == unit.side) continue;
    const Unit* refuge = ground.nearest_friend(unit);
    refuge != nullptr ? move_unit(play, unit, refuge->at, "escapes")
                      : remove_from_play(play, unit, "captured");
  }
}

void HexRules::settle(Play& play) const {
  World& world = play.world;
  settle_commanders(play);
  for (const Side& side : scenario_->sides) {
    const bool now = is_exhausted(world, side.id);
    if (play.step() != StepId::start && now != is_exhausted(play.before(), side.id))
      play.tell(Audience::everyone(), now ? "exhausted" : "recovered", Value::object({{"side", side.id}}));
    for (Unit& unit : world.units) {
      if (unit.side == side.id) unit.set_condition(exhausted, now && unit.in_play());
    }
  }
  world.turn.phase = world.turn.over ? "over" : "go";
  world.turn.active = world.turn.over ? std::vector<RoleId>() : scenario_->roles_of(current_go(world).side);
}

}  // namespace sandtable::hex
