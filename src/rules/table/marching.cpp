// Moves and charges: what they would do, doing them, and offering them.

#include <fmt/core.h>
#include <cmath>

#include "engine/effects.hpp"
#include "rules/table/table_rules.hpp"

namespace sandtable::table {
namespace {

double reach_of(const Order& order) {
  return std::max(order.pace.open, order.pace.road) * order.left / whole_move;
}

Route set_up(const Survey& known, const Order& order, const Line& zone) {
  const int facing = order.to.facing.value_or(known.stand_of(*order.unit)->facing);
  Stand there = stand_at(*order.unit, order.to.at, facing);
  // Guns that are put down on a full line stand just in front of it.
  if (order.with.size() <= 1 && known.in_the_way(there, order.with) != nullptr) {
    const Point ahead = known.room_for(*order.unit, there.at, facing, heading(facing)).at;
    if ((ahead - there.at).length() <= 2 && (nearest_in(zone, ahead) - ahead).length() < 0.01)
      there = stand_at(*order.unit, ahead, facing);
  }
  Route route{{order.unit->id, {}, place_of({there.at, there.facing}), "Setting up", {}}};
  if (const Unit* other = known.in_the_way(there, order.with))
    route.march.bar = fmt::format("{} would be on top of {}.", order.unit->name, other->name);
  if ((nearest_in(zone, there.at) - there.at).length() > 0.01 || !known.table().holds(there.at))
    route.march.bar = order.unit->name + " must be set up in its side's own zone.";
  return route;
}

}  // namespace

// A group keeps its shape: each goes as far, and the same way, as the first.
std::vector<Route> TableRules::routes(const Survey& known, const Command& command, bool shown) const {
  const World& world = known.world();
  const Stand* first = known.stand_of(world.units.at(command.unit()));
  const Unit* target = command.has("target") ? &world.units.at(command.target()) : nullptr;
  if (first == nullptr || (target != nullptr && known.stand_of(*target) == nullptr)) return {};
  const Spot to = spot_of(command.place("to")).value_or(Spot());
  std::vector<Route> all;
  for (const UnitId& id : command.units()) {
    const Unit& unit = world.units.at(id);
    const Stand* own = known.stand_of(unit);
    if (own == nullptr) continue;
    Order order = order_for(known, unit, target);
    order.to = {own->at + (to.at - first->at)};
    if (to.facing) order.to.facing = own->facing + *to.facing - first->facing;
    order.towards = command.flag("towards");
    order.with = command.units();
    order.shown = shown;
    if (const Line zone = set_up_zone(world, unit); !zone.empty() && target == nullptr) {
      all.push_back(set_up(known, order, zone));
      continue;
    }
    all.push_back(plan_route(known, order));
    if (std::string bar = bar_to_stirring(known, unit, target != nullptr); !bar.empty())
      all.back().march.bar = std::move(bar);
  }
  // One that is held back may be where another was to go.
  const std::vector<Stand> ends = mapped(all, [&world](const Route& each) {
    const Spot end = spot_of(each.march.end).value_or(Spot());
    return stand_at(world.units.at(each.march.unit), end.at, end.facing.value_or(0));
  });
  for (std::size_t index = 0; index < all.size(); ++index) {
    const Stand& own = ends[index];
    const Corners core =
        corners_of(own.at, own.facing, own.unit->figures.front - 0.4, own.unit->figures.depth - 0.4);
    const Stand* under = first_that(ends, [&](const Stand& theirs) {
      return &theirs != &own && own.may_be_within(0, theirs) && known.fights(*own.unit) &&
             known.fights(*theirs.unit) && gap_between(core, theirs.outline) == 0;
    });
    if (std::string& bar = all[index].march.bar; bar.empty() && under != nullptr)
      bar = fmt::format("{} would end on top of {}.", own.unit->name, under->unit->name);
  }
  return all;
}

std::vector<March> TableRules::marches(const World& world, const Command& command,
                                       const Viewer& knower) const {
  const SideId side = world.units.at(command.unit()).side;
  // Even the umpire is shown only what the side could know, as its offers are.
  const Survey known = knower.is_umpire() ? survey_for(world, side) : survey(world, knower);
  std::vector<March> all;
  for (Route& route : routes(known, command, true)) all.push_back(std::move(route.march));
  return all;
}

void TableRules::put_down(World& world, Unit& unit, const Spot& spot) {
  if (std::exchange(unit.at, place_of(spot)) != place_of(spot)) unit.end_modifiers(Until::moved);
  // They would give away where it has gone.
  if (!unit.out_of_sight()) bring_riders(world, unit, spot);
}

void TableRules::bring_riders(World& world, const Unit& unit, const Spot& spot) {
  double aside = 0;
  for (Unit& rider : world.units) {
    if (rider.figures.carrier != unit.id || !rider.in_play()) continue;
    const int facing = spot.facing.value_or(0);
    // Behind a line, and beside a column, which has others behind it.
    const int way = facing + (unit.figures.depth > unit.figures.front ? 90 : 180);
    const double clear = (std::min(unit.figures.depth, unit.figures.front) + rider.figures.depth) / 2;
    rider.at = place_of({spot.at + (heading(way) * clear) + (heading(way + 90) * aside), facing});
    aside += rider.figures.front;
  }
}

void TableRules::make_room(World& world, Unit& unit) const {
  if (const std::optional<Spot> spot = spot_of(unit.at)) {
    const int facing = spot->facing.value_or(0);
    put_down(
        world, unit,
        survey_for(world, unit.side).room_for(unit, spot->at, facing, heading(facing + 180), keep_off * 0.9));
  }
}

void TableRules::take_route(Play& play, const Command& command, const Route& route,
                            const UnitId& stopped_by) const {
  Unit& unit = play.world.units.at(route.march.unit);
  const bool setting_up = !set_up_zone(play.world, unit).empty() && !command.has("target");
  const PlaceId from = unit.at;
  put_down(play.world, unit, spot_of(route.march.end).value_or(Spot()));
  Value facts = Value::object({{"unit", unit.id}});
  if (setting_up) return play.tell(unit.onlookers(), "set-up", facts.set("to", unit.at));
  Go go = current_go(play.world);
  go.left[unit.id] = command.has("target") || stopped_by ? 0 : std::max(0, go.left_to(unit.id) - route.cost);
  if (!contains(go.moved, unit.id)) go.moved.push_back(unit.id);
  remember(play.world, std::move(go));
  if (command.has("target")) {
    if (unit.is(hidden_condition)) bring_into_sight(play, unit);
    note(play.world, &Go::charged, unit.id);
    play.tell(unit.onlookers(), "charges", facts.set("target", command.target()));
  } else if (play.is_heard()) {
    // The distance is as the crow flies, since the cost would tell a card's pace.
    play.tell(unit.onlookers(), route.inches < 0.05 ? "turns" : "marches",
              facts.set("inches", std::round(route.inches * 10) / 10).set_some("from", from));
  }
  for (Unit& other : play.world.units) {
    if (other.side != unit.side && other.is(hidden_condition) && !unit.out_of_sight() &&
        survey(play.world).gap(unit, other) < keep_off)
      bring_into_sight(play, other);
  }
  has_marched(play, unit.id, command.target(), stopped_by);
}

void TableRules::march(Play& play, const Command& command) const {
  const SideId side = side_in(play.world, command);
  require_own(play, command, side);
  Play::require(!play.world.option_is("table", "real"),
                "On a real table, moves are made with the tape and not entered.");
  const Survey known = survey_for(play.world, side);
  const Go& go = known.go();
  for (const UnitId& id : command.units()) {
    const Unit& unit = play.world.units.at(id);
    Play::require(unit.side == side, "Only units of one side can move together.");
    require_in_play(unit);
    if (side != go.side && !go.left.contains(id) && set_up_zone(play.world, unit).empty())
      play.require_unless_forced(false, Fault::not_your_turn,
                                 fmt::format("It is not {}'s move.", name_of_side(play.world, side)));
  }
  if (command.has("target")) {
    const Unit& target = play.world.units.at(command.target());
    Play::require(contains(known.enemies_of(play.world.units.at(command.unit())), &target),
                  target.name + " is no enemy that can be charged.");
  }
  const std::vector<Route> all = routes(known, command, false);
  std::vector<UnitId> stoppers;
  for (const Route& route : all) {
    play.require_unless_forced(route.march.bar.empty(), route.march.bar);
    Play::require(tabletop_.holds(spot_of(route.march.end).value_or(Spot{{-1, -1}}).at),
                  "That is off the table.");
    stoppers.push_back(route.stopped_by != nullptr ? route.stopped_by->id : UnitId());
  }
  for (std::size_t i = 0; i < all.size(); ++i) take_route(play, command, all[i], stoppers[i]);
}

void TableRules::move_by_effect(Play& play, const Effect& effect, const Cause& cause) const {
  Unit& unit = play.world.units.at(effect.unit());
  play.require_unless_forced(unit.in_play() || cause.is_ruling(),
                             say("not-on-the-table", {{"unit", unit.id}}));
  play.require(unit.in_play() || !unit.figures.carrier, say("on-a-card", {{"unit", unit.id}}));
  play.require(unit.status != Status::out, say("is-out", {{"unit", unit.id}}));
  Spot to = spot_of(effect.place("to")).value_or(Spot());
  play.require(tabletop_.holds(to.at), say("off-the-table"));
  if (play.world.option_is("table", "real")) {
    play.require(!unit.in_play(), say("no-positions"));
    unit.status = Status::in_play;
    return play.tell(unit.onlookers(), "comes-on", Value::object({{"unit", unit.id}}));
  }
  to.facing = to.facing.value_or(spot_of(unit.at).value_or(Spot()).facing.value_or(0));
  unit.figures.carrier = {};
  move_unit(play, unit, place_of(to), "move");
  put_down(play.world, unit, to);
}

// It keeps its face to the enemy, and goes on through any friends until there is room.
void TableRules::fall_back(Play& play, Unit& unit, Point from, double inches) const {
  const PlaceId start = unit.at;
  if (const std::optional<Spot> was = spot_of(start)) {
    const Stand own = stand_at(unit, was->at, was->facing.value_or(0));
    // Bearing off from an enemy that it cannot see would give that enemy away.
    const int away =
        survey_for(play.world, unit.side)
            .line_of_retreat(own, own.at == from ? own.facing + 180 : bearing(own.at - from), inches);
    put_down(play.world, unit,
             survey(play.world)
                 .room_for(unit, own.at + (heading(away) * inches), own.facing, heading(away), keep_off));
  }
  play.tell(unit.onlookers(), "falls-back",
            Value::object({{"unit", unit.id}, {"inches", inches}}).set_some("from", start));
}

std::vector<std::string> TableRules::places_to_suggest(const Survey& known, const Stand& own) const {
  const Unit& unit = *own.unit;
  std::vector<std::string> places;
  Order order = order_for(known, unit, nullptr);
  const double reach = reach_of(order);
  const auto suggest = [&places](const Route& route) {
    if (route.march.bar.empty() && !contains(places, route.march.end.str()))
      places.push_back(route.march.end.str());
  };
  const Line zone = set_up_zone(known.world(), unit);
  if (!zone.empty()) {
    for (const int step : {0, 1, -1}) {
      order.to = {own.at + (heading(own.facing) * step)};
      suggest(set_up(known, order, zone));
    }
  } else if (bar_to_stirring(known, unit, false).empty()) {
    const Unit* enemy = known.nearest_enemy(unit);
    const Point goal =
        order.goal.value_or(enemy != nullptr ? known.stand_of(*enemy)->at : own.at + heading(own.facing));
    const int ahead = bearing(goal - own.at);
    // Should it be hemmed in, any way at all will do, so that it is still on offer.
    for (int turn = 0; turn < 360 && (turn == 0 || places.empty()); turn += 90) {
      order.to = {own.at + (heading(ahead + turn) * reach), turn == 0 ? ahead : own.facing};
      order.towards = true;
      const Route found = plan_route(known, order);
      Order exact = order;
      exact.to = spot_of(found.march.end).value_or(Spot());
      exact.towards = false;
      suggest(plan_route(known, exact));
    }
  }
  return places;
}

void TableRules::offer_marches(const Survey& known, const Unit& unit, const RoleId& role,
                               const Sought& sought, std::vector<Offer>& all) const {
  const Stand* own = sought.has("move") || sought.has("charge") ? known.stand_of(unit) : nullptr;
  if (own == nullptr) return;
  const bool setting_up = !set_up_zone(known.world(), unit).empty();
  OfferField to{"to", FieldType::place};
  if (sought.is_all()) to.choices = places_to_suggest(known, *own);
  if (sought.is_all() ? !to.choices.empty()
                      : sought.has("move") && (setting_up || bar_to_stirring(known, unit, false).empty()))
    all.emplace_back(offer_for(unit, role, "move", "Move", {to})).takes_more = true;
  if (!sought.has("charge") || setting_up || !known.fights(unit) ||
      !bar_to_stirring(known, unit, true).empty())
    return;
  OfferField targets{"target", FieldType::unit};
  const double reach = reach_of(order_for(known, unit, nullptr));
  for (const Unit* enemy : known.enemies_of(unit)) {
    if (known.is_within(reach, unit, *enemy) &&
        plan_route(known, order_for(known, unit, enemy)).march.bar.empty())
      targets.choices.push_back(enemy->id.str());
  }
  if (!targets.choices.empty()) all.push_back(offer_for(unit, role, "charge", "Charge", {targets}));
}

}  // namespace sandtable::table
