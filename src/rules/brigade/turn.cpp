// The sequence of play, and what follows by itself: casualty points, freshness and footprints.

#include "engine/effects.hpp"
#include "rules/brigade/brigade.hpp"

namespace sandtable::brigade {
namespace {

using table::current_go;
using table::Go;

// A stand is three quarters of an inch wide.
void size_up(Unit& unit, Part part, int stands) {
  Figures& figures = unit.figures;
  const double ranks = std::clamp(stands, 1, 40) * 0.75;
  if (part != Part::brigade) {
    figures.front = 1.2;
    figures.depth = part == Part::prize || unit.is(limbered) ? 1.7 : 1.2;
  } else if (figures.formation == march_column) {
    figures.front = 1;
    figures.depth = std::max(1.0, ranks * 2 / 3);
  } else {
    figures.front = std::max(1.0, figures.formation == line ? ranks : ranks / 2);
    figures.depth = figures.formation == line ? 1 : 2;
  }
}

}  // namespace

void BrigadeRules::start(Play& play) const {
  World& world = play.world;
  for (Unit& unit : world.units) {
    if (tables_.is(unit, Part::brigade) && unit.figures.formation.empty()) unit.figures.formation = line;
    take_stock(world, unit);
  }
  for (const auto& [leader, brigade] : tables_.attached) {
    Unit& escort = world.units.at(brigade);
    if (!escort.in_play()) continue;
    world.units.at(leader).figures.carrier = brigade;
    world.units.at(leader).status = Status::in_play;
    put_down(world, escort, spot_of(escort.at).value_or(Spot()));
  }
  for (Unit& unit : world.units) {
    if (world.option_is("table", "real")) unit.at = {};
    unit.set_condition(frozen,
                       unit.is(frozen) || !restrictions_on(world, unit, Restriction::Kind::frozen).empty());
  }
  const SideId& first = scenario().sides[0].id;
  special_.free_units.empty() ? begin_turn(play, first)
                              : remember(world, Go{std::string(setting_up), special_.free_zone.side});
}

void BrigadeRules::begin_turn(Play& play, const SideId& side) const {
  bring_arrivals(play, side);
  pass_on_commands(play, side);
  Go go{std::string(leaders), side};
  for (const Unit& unit : play.world.units) {
    if (unit.side == side && unit.in_play() && tables_.is(unit, Part::leader))
      go.left[unit.id] = table::whole_move;
  }
  remember(play.world, go);
}

void BrigadeRules::begin_manoeuvre(Play& play) const {
  Go go{std::string(manoeuvring), current_go(play.world).side};
  for (Unit& unit : play.world.units) {
    if (unit.side != go.side || !unit.in_play()) continue;
    // Those who must charge need no telling.
    const bool eager = !restrictions_on(play.world, unit, Restriction::Kind::must_charge).empty();
    if (eager) go.rolled.push_back(unit.id);
    if (eager || tables_.is(unit, Part::battery)) go.left[unit.id] = table::whole_move;
    if (tables_.is(unit, Part::battery) && unit.is(disordered)) suffer(play, {&unit}, {.rallies = true}, {});
  }
  remember(play.world, go);
}

void BrigadeRules::next(Play& play, const Command& command) const {
  World& world = play.world;
  play.require_in_progress();
  Go go = current_go(world);
  require_own(play, command, go.phase == defensive_fire ? enemy_of(go.side) : go.side);
  const std::string owed = still_owed(survey_for(world, go.side));
  play.require_unless_forced(owed.empty(), owed);
  argument::clear_floor(world);
  if (go.phase == setting_up) return begin_turn(play, scenario().sides[0].id);
  if (go.phase == leaders) return begin_manoeuvre(play);
  if (go.phase != charges) {
    const std::array order{manoeuvring, defensive_fire, offensive_fire, charges};
    const auto* const now = std::ranges::find(order, go.phase);
    // A stored game may have been altered.
    if (now == order.end()) throw WrongType("the turn has no such phase");
    go.phase = *std::next(now);
    if (!world.option_is("table", "real")) go.left.clear();
    return remember(world, go);
  }
  if (world.turn.number > special_.last_turn ||
      (world.turn.number == special_.last_turn && go.side == special_.last_side))
    return finish(play, way_won(world, true));
  if (go.side == scenario().sides[1].id) begin_next_turn(play);
  begin_turn(play, enemy_of(go.side));
}

// However stands and leaders are lost, by dice or by a ruling, they count.
void BrigadeRules::count_casualties(Play& play) const {
  for (Unit& unit : play.world.units) {
    const Unit* before = play.before().units.find(unit.id);
    if (before == nullptr || before->status == Status::out || unit.is(departed)) continue;
    if (unit.status == before->status && unit.stats == before->stats &&
        (unit.stats.empty() || unit.stat(tables_.stands) > 0))
      continue;
    // Stands that a ruling adds are worth nothing.
    const int first = scenario().start.units.at(unit.id).stat(tables_.stands);
    int lost = std::min(first, before->stat(tables_.stands)) - std::min(first, unit.stat(tables_.stands));
    if (tables_.is(unit, Part::leader)) lost = unit.status == Status::out ? 1 : 0;
    if (tables_.is(unit, Part::leader) && lost > 0) happen(play.world, unit.id.str() + "-falls");
    Track& track = play.world.tracks.at(tables_.casualties.at(unit.side));
    const std::int64_t points = track.value + (std::int64_t{lost} * tables_.type_of(unit).casualty_points);
    track.value = static_cast<int>(std::clamp<std::int64_t>(points, track.min, track.max));
    if (unit.status != Status::out && unit.stats.find(tables_.stands) != nullptr &&
        unit.stat(tables_.stands) == 0)
      remove_from_play(play, unit, "destroyed");
  }
}

void BrigadeRules::take_stock(const World& world, Unit& unit) const {
  if (unit.status == Status::out) return;
  const int stands = unit.stat(tables_.stands);
  size_up(unit, tables_.type_of(unit).part, stands);
  const Unit* leader = leader_over(world, unit.id);
  if (leader != nullptr) unit.figures.part_of.assign(leader->name).append("'s command");
  if (const Unit* escort = unit.figures.carrier ? world.units.find(unit.figures.carrier) : nullptr;
      escort != nullptr && !escort->in_play())
    unit.figures.carrier = {};
  if (!tables_.is(unit, Part::brigade)) return;
  // To the nearest stand, with a half going down.
  const int first = scenario().start.units.at(unit.id).stat(tables_.stands);
  const auto down_to = [&](int percent) {
    return stands < first && stands <= ((first * percent) + 49) / 100;
  };
  unit.set_condition(spent, down_to(tables_.spent_at));
  unit.set_condition(worn, down_to(tables_.worn_at) && !unit.is(spent));
  unit.set_condition(fresh, !unit.is(worn) && !unit.is(spent));
  unit.set_condition(leaderless, leader != nullptr && leader->status == Status::out);
}

void BrigadeRules::settle(Play& play) const {
  World& world = play.world;
  count_casualties(play);
  settle_places(play);
  for (Unit& unit : world.units) take_stock(world, unit);
  settle_restrictions(play);
  if (const WayToWin* won = way_won(world, false); won != nullptr && !world.turn.over) finish(play, won);
  const std::shared_ptr<const Go> go = table::shared_go(world);
  world.turn.phase = world.turn.over ? "over" : go->phase;
  world.turn.active = world.turn.over
                          ? std::vector<RoleId>()
                          : scenario().roles_of(go->phase == defensive_fire ? enemy_of(go->side) : go->side);
}

}  // namespace sandtable::brigade
