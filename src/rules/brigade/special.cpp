// A scenario's special rules in play: start rolls, restrictions, arrivals, succession, looting and leaving.

#include <fmt/core.h>

#include "json/names.hpp"
#include "rules/brigade/brigade.hpp"

namespace sandtable::brigade {
namespace {

using Kind = Restriction::Kind;
using table::Stand;

bool has_come(const World& world, const Trigger& trigger) {
  const int turn = turn_of(world, trigger.event);
  return turn > 0 && (trigger.after == 0 || world.turn.number - turn >= trigger.after);
}

}  // namespace

int turn_of(const World& world, const std::string& event) {
  return table::recalled(world, "events")[event].number();
}

void happen(World& world, const std::string& event) {
  if (turn_of(world, event) == 0)
    table::keep(world, "events", Value(table::recalled(world, "events")).set(event, world.turn.number));
}

bool in_force(const World& world, const Restriction& restriction) {
  return (restriction.from.empty() || turn_of(world, restriction.from) > 0) &&
         turn_of(world, restriction.id + "-lifted") == 0;
}

std::vector<const Restriction*> BrigadeRules::restrictions_on(const World& world, const Unit& unit,
                                                              Kind kind) const {
  std::vector<const Restriction*> all;
  for (const Restriction& rule : special_.restrictions) {
    if (rule.kind == kind && contains(rule.units, unit.id) && in_force(world, rule)) all.push_back(&rule);
  }
  return all;
}

bool BrigadeRules::sees_into(const Survey& known, const Stand& stand, const Zone& zone) {
  const Point eye = (stand.outline[0] + stand.outline[1]) * 0.5;
  return known.screen_between(eye, nearest_in(zone.outline, eye)).empty();
}

void BrigadeRules::restrict(const Survey& known, table::Order& order) const {
  const Unit& unit = *order.unit;
  const Stand* start = known.stand_of(unit);
  if (start == nullptr) return;
  const World& world = known.world();
  const auto eager = restrictions_on(world, unit, Kind::must_charge);
  const Unit* closest =
      eager.empty() || known.go().phase != manoeuvring ? nullptr : known.nearest_enemy(unit);
  const auto lookouts = restrictions_on(world, unit, Kind::must_see);
  if (closest != nullptr) order.goal = known.stand_of(*closest)->at;
  if (!lookouts.empty()) order.goal = nearest_in(lookouts.front()->zone.outline, start->at);
  const bool can_reach = closest != nullptr && order.target == nullptr &&
                         plan_route(known, order_for(known, unit, closest)).march.bar.empty();
  const bool strays = closest != nullptr && (order.target != nullptr ? order.target != closest : can_reach);
  const bool charging = order.target != nullptr;
  order.bar = [=, &known,
               limits = restrictions_on(world, unit, Kind::keep_out)](const Stand& end) -> std::string {
    // Most of each inch must bring it nearer, or it could use up its move in going nowhere.
    const auto draws_off = [&](Point goal) {
      return (goal - start->at).length() - (goal - end.at).length() <
             ((end.at - start->at).length() * 0.5) - 0.1;
    };
    if (strays || (closest != nullptr && !charging && draws_off(known.stand_of(*closest)->at)))
      return fmt::format("{} The closest is {}.", eager.front()->text, closest->name);
    for (const Restriction* rule : lookouts) {
      const bool nearer =
          !sees_into(known, *start, rule->zone) && !draws_off(nearest_in(rule->zone.outline, start->at));
      if (!nearer && !sees_into(known, end, rule->zone)) return rule->text;
    }
    // Those who come on behind the line are free until they have crossed it.
    for (const Restriction* rule : limits) {
      if (encloses(rule->zone.outline, end.at) && !encloses(rule->zone.outline, start->at)) return rule->text;
    }
    return {};
  };
  if (order.target != nullptr || unit.side != special_.looting.side || !tables_.is(unit, Part::brigade))
    return;
  const double reach = std::max(order.pace.open, order.pace.road) + special_.looting.within + 1;
  const auto is_a_prize_in_reach = [&](const Stand& prize) {
    return start->may_be_within(reach, prize) && prize.unit->kind == special_.looting.kind;
  };
  if (std::ranges::none_of(known.stands(), is_a_prize_in_reach)) return;
  order.stopper = [this, &known](const Stand& now) { return prize_by(known, now); };
}

const Unit* BrigadeRules::prize_by(const Survey& known, const Stand& now) const {
  const Unit* nearest = nullptr;
  double least = special_.looting.within + 0.01;
  for (const Stand& prize : known.stands()) {
    if (!now.may_be_within(least, prize) || prize.unit->kind != special_.looting.kind) continue;
    if (const double gap = gap_between(now.outline, prize.outline); gap < least) {
      least = gap;
      nearest = prize.unit;
    }
  }
  return nearest;
}

Value BrigadeRules::owed_move(const Survey& known, const Unit& unit) const {
  const Stand* start = known.stand_of(unit);
  const auto lookouts = restrictions_on(known.world(), unit, Kind::must_see);
  const bool eager = !restrictions_on(known.world(), unit, Kind::must_charge).empty();
  if (start == nullptr || unit.out_of_sight() || known.go().phase != manoeuvring ||
      unit.side != known.go().side ||
      (!eager && (lookouts.empty() || sees_into(known, *start, lookouts.front()->zone))))
    return {};
  Value command = Value::object({{"unit", unit.id}});
  if (has_to_roll(known, unit)) return command.set("do", "manoeuvre");
  if (!bar_to_stirring(known, unit, false).empty()) return {};
  const Unit* closest = eager ? known.nearest_enemy(unit) : nullptr;
  if (closest != nullptr && plan_route(known, order_for(known, unit, closest)).march.bar.empty())
    return command.set("do", "charge").set("target", closest->id);
  table::Order order = order_for(known, unit, nullptr);
  order.to = {order.goal.value_or(start->at), bearing(order.goal.value_or(start->at) - start->at)};
  order.to = spot_of(place_of(order.to)).value_or(order.to);
  order.towards = true;
  const table::Route route = plan_route(known, order);
  if (!route.march.bar.empty() || route.inches < 0.5) return {};
  return command.set("do", "move").set("to", place_of(order.to)).set("towards", true);
}

const StartRoll* BrigadeRules::owed_roll(const World& world) const {
  const std::shared_ptr<const table::Go> go = table::shared_go(world);
  for (const StartRoll& roll : special_.rolls) {
    const bool succeeded = std::ranges::any_of(
        roll.dice, [&world](const StartRoll::Outcome& each) { return turn_of(world, each.event) > 0; });
    if (go->phase == leaders && go->side == roll.side && !succeeded &&
        table::recalled(world, "rolled")[roll.id].number() != world.turn.number &&
        turn_of(world, roll.during + "-lifted") == 0)
      return &roll;
  }
  return nullptr;
}

std::string BrigadeRules::still_owed(const Survey& known) const {
  if (const StartRoll* roll = owed_roll(known.world())) return roll->name + " must be rolled first.";
  if (!open_charges(known).empty()) return "There is a charge still to fight.";
  // A roll that could only help may be let go.
  for (const Unit& unit : known.world().units) {
    if (known.real() || unit.out_of_sight() || !has_to_roll(known, unit)) continue;
    if (const Fate& worst = manoeuvre_throw(known, unit, false, Viewer::room()).result({1}).own;
        worst.retreat > 0 || worst.lose > 0)
      return unit.name + " must make its manoeuvre roll, since it may fall back.";
  }
  for (const Restriction& rule : special_.restrictions) {
    if ((rule.kind != Kind::must_charge && rule.kind != Kind::must_see) || !in_force(known.world(), rule) ||
        turn_of(known.world(), rule.id + "-met") > 0)
      continue;
    for (const UnitId& id : rule.units) {
      const Unit& unit = known.world().units.at(id);
      if (!owed_move(known, unit).is_null()) return fmt::format("{} {} has yet to.", rule.text, unit.name);
    }
  }
  return {};
}

void BrigadeRules::note_event(Play& play, const Command& command) {
  play.require_in_progress_unless_forced();
  Play::require(turn_of(play.world, command.text("event")) == 0, "That has happened already.");
  require_measured(play, command, {"event"});
  happen(play.world, command.text("event"));
  std::string words = command.text("event");
  std::ranges::replace(words, '-', ' ');
  play.tell(Audience::everyone(), "happened", Value::object({{"name", words}}));
}

void BrigadeRules::make_roll(Play& play, const Command& command) const {
  World& world = play.world;
  const StartRoll& roll = *std::ranges::find(special_.rolls, command.verb(), &StartRoll::id);
  require_own(play, command, roll.side);
  play.require_unless_forced(owed_roll(world) == &roll,
                             fmt::format("{} is rolled once at the start of each {} turn, until it succeeds.",
                                         roll.name, scenario().sides.at(roll.side).adjective));
  const StartRoll::Outcome* outcome = &roll.otherwise;
  std::vector<int> faces;
  Value::List sums;
  for (const StartRoll::Outcome& each : roll.dice) {
    faces.push_back(play.roll(StreamId(roll.id + ":" + slug(each.name)), 6, "the " + each.name + " die"));
    sums.push_back(say("die-shows", {{"name", each.name}, {"die", faces.back()}}));
    if (outcome == &roll.otherwise && faces.back() <= world.turn.number) outcome = &each;
  }
  play.outcome = outcome->event;
  happen(world, outcome->event);
  table::keep(world, "rolled", Value(table::recalled(world, "rolled")).set(roll.id, world.turn.number));
  const Value facts = Value::object({{"side", roll.side},
                                     {"name", roll.name},
                                     {"turn", world.turn.number},
                                     {"sums", sums},
                                     {"outcome", outcome->event},
                                     {"result", outcome->text}});
  play.tell({{Audience::everyone(), "start-roll", facts, play.last_rolls(static_cast<int>(faces.size()))}});
  for (const StartRoll::Outcome& each : roll.doubles) {
    if (faces.size() < 2 || std::ranges::count(faces, each.face) != std::ssize(faces)) continue;
    happen(world, each.event);
    play.tell(Audience::everyone(), "special", Value::object({{"words", each.text}}));
  }
}

bool BrigadeRules::settle_restriction(Play& play, const Restriction& rule) const {
  World& world = play.world;
  if (!in_force(world, rule)) return false;
  const auto mark_units = [&](bool on) {
    for (const UnitId& id : rule.units) {
      if (rule.kind == Kind::frozen && world.units.at(id).status != Status::out)
        world.units.at(id).set_condition(frozen, on);
    }
  };
  const auto all_are = [&](const auto& so) {
    return std::ranges::all_of(rule.units, [&](const UnitId& id) {
      return world.units.at(id).status == Status::out || so(world.units.at(id));
    });
  };
  if (play.step() != StepId::start && !in_force(play.before(), rule)) mark_units(true);
  if (rule.kind == Kind::must_see && turn_of(world, rule.id + "-met") == 0) {
    const Survey known = survey(world, Viewer::room());
    if (all_are([&](const Unit& unit) {
          return known.stand_of(unit) != nullptr && sees_into(known, *known.stand_of(unit), rule.zone);
        })) {
      happen(world, rule.id + "-met");
      return true;
    }
  }
  // The umpire may have unfrozen them one by one.
  const bool thawed = rule.kind == Kind::frozen &&
                      all_are([](const Unit& unit) { return !unit.is(frozen) || !unit.in_play(); });
  if (!thawed &&
      std::ranges::none_of(rule.until, [&world](const Trigger& trigger) { return has_come(world, trigger); }))
    return false;
  happen(world, rule.id + "-lifted");
  mark_units(false);
  if (!rule.lifted.empty())
    play.tell(Audience::everyone(), "special", Value::object({{"words", rule.lifted}}));
  return true;
}

void BrigadeRules::settle_restrictions(Play& play) const {
  // The end of one may end another.
  for (bool again = true; again;) {
    again = std::ranges::any_of(special_.restrictions,
                                [&](const Restriction& rule) { return settle_restriction(play, rule); });
  }
}

// Nose to tail, with the tail at the edge. Leaders ride with the brigade that follows them in the list.
std::vector<UnitId> BrigadeRules::bring_on(World& world, const Arrival& arrival) const {
  const int facing = arrival.at.facing.value_or(0);
  std::vector<UnitId> come;
  UnitId escort;
  double along = 0;
  for (auto id = arrival.units.rbegin(); id != arrival.units.rend(); ++id) {
    Unit& unit = world.units.at(*id);
    if (unit.status != Status::waiting) continue;
    if (tables_.is(unit, Part::brigade)) unit.figures.formation = march_column;
    unit.set_condition(limbered, tables_.is(unit, Part::battery));
    take_stock(world, unit);
    const bool rides = tables_.is(unit, Part::leader) && escort;
    if (rides) unit.figures.carrier = escort;
    if (!world.option_is("table", "real"))
      unit.at =
          place_of(survey_for(world, arrival.side)
                       .room_for(unit, arrival.at.at + (heading(facing) * (along + (unit.figures.depth / 2))),
                                 facing, heading(facing), table::keep_off));
    unit.status = Status::in_play;
    if (const auto spot = rides ? spot_of(world.units.at(escort).at) : std::nullopt)
      bring_riders(world, world.units.at(escort), *spot);
    along += rides ? 0 : unit.figures.depth + 0.3;
    if (tables_.is(unit, Part::brigade)) escort = unit.id;
    come.insert(come.begin(), unit.id);
  }
  return come;
}

void BrigadeRules::bring_arrivals(Play& play, const SideId& side) const {
  World& world = play.world;
  for (const Arrival& arrival : special_.arrivals) {
    if (arrival.side != side || world.turn.number < arrival.turn) continue;
    const std::vector<UnitId> come = bring_on(world, arrival);
    if (come.empty()) continue;
    const bool is_alone = come.size() == 1 && world.units.at(come.front()).name == arrival.name;
    play.tell(arrival.is_known_to(world, Viewer::room()) ? Audience::everyone() : Audience(side), "arrival",
              Value::object({{"side", side}, {"units", list_of(come)}, {"where", arrival.where}})
                  .set_some("name", is_alone ? "" : arrival.name));
  }
}

void BrigadeRules::pass_on_commands(Play& play, const SideId& side) const {
  World& world = play.world;
  for (const Succession& each : special_.successions) {
    Unit& heir = world.units.at(each.heir);
    if (heir.side != side || heir.status != Status::waiting ||
        world.units.at(each.leader).status != Status::out)
      continue;
    const int waited = table::recalled(world, "leaderless")[each.leader.str()].number();
    if (waited < each.leaderless) {
      table::keep(world, "leaderless",
                  Value(table::recalled(world, "leaderless")).set(each.leader.str(), waited + 1));
      play.tell(Audience::everyone(), "leaderless", Value::object({{"unit", each.leader}}));
      continue;
    }
    // If his own brigade is gone, he joins what is left of the command.
    Unit* escort = &world.units.at(each.brigade);
    escort->set_condition(exceptional, false);
    for (const auto& [unit, leader] : tables_.leader_of) {
      if (!escort->in_play() && leader == each.leader && tables_.is(world.units.at(unit), Part::brigade))
        escort = &world.units.at(unit);
    }
    if (!escort->in_play()) continue;
    heir.status = Status::in_play;
    heir.figures.carrier = escort->id;
    heir.at = escort->at;
    if (const std::optional<Spot> spot = spot_of(escort->at)) bring_riders(world, *escort, *spot);
    play.tell(Audience::everyone(), "succeeds",
              Value::object({{"unit", heir.id},
                             {"target", each.leader},
                             {"name", say("brigade-of", {{"unit", each.brigade}})}}));
  }
}

std::string BrigadeRules::bar_to_looting(const Survey& known, const Unit& unit) const {
  if (!known.real()) return "On screen, a brigade loots by moving up to a " + special_.looting.kind + ".";
  if (known.go().phase == setting_up || known.go().phase == leaders || known.go().side != unit.side)
    return "Brigades loot as they move, in their own side's turn.";
  return bar_to_stirring(known, unit, false);
}

void BrigadeRules::loot(Play& play, const Command& command) const {
  World& world = play.world;
  const Unit& unit = world.units.at(command.unit());
  require_own(play, command, unit.side);
  require_in_play(unit);
  Play::require(unit.side == special_.looting.side && tables_.is(unit, Part::brigade),
                unit.name + " is not a brigade that loots.");
  const auto prize = std::ranges::find_if(world.units, [&](const Unit& each) {
    return each.kind == special_.looting.kind && each.in_play() &&
           (!command.has("prize") || each.id.str() == command.text("prize"));
  });
  Play::require(prize != world.units.end(), "There is no such " + special_.looting.kind + " left to take.");
  const std::string bar = bar_to_looting(survey(world), unit);
  play.require_unless_forced(bar.empty(), bar);
  table::allow_move(world, unit.id, 0);
  capture(play, unit.id, prize->id);
}

void BrigadeRules::capture(Play& play, const UnitId& looter, const UnitId& prize) const {
  Unit& taken = play.world.units.at(prize);
  taken.status = Status::out;
  taken.at = {};
  Track& track = play.world.tracks.at(special_.looting.track);
  track.value = std::min(track.value + 1, track.max);
  play.tell(Audience::everyone(), "loots",
            Value::object({{"unit", looter}, {"target", prize}, {"count", track.value}}));
}

std::string BrigadeRules::bar_to_leaving(const Survey& known, const Unit& unit) const {
  const table::Go& go = known.go();
  if (go.side != unit.side || (go.phase != manoeuvring && !go.left.contains(unit.id)))
    return "A brigade leaves the table as it moves, in its side's manoeuvre.";
  if (std::string bar = bar_to_stirring(known, unit, false); !bar.empty() || known.real()) return bar;
  const Stand* start = known.stand_of(unit);
  if (start == nullptr) return unit.name + " is out of sight.";
  table::Order order = order_for(known, unit, nullptr);
  order.to = {nearest_in(special_.exit.outline, start->at)};
  const table::Route route = plan_route(known, order);
  if (route.stopped_by != nullptr)
    return fmt::format("{} would stop at {}.", unit.name, route.stopped_by->name);
  // A move that is cut short is still a legal one, so only its end shows whether it gets there.
  const double short_by = (spot_of(route.march.end).value_or(Spot()).at - order.to.at).length();
  if (!route.march.bar.empty() || short_by < 0.15) return route.march.bar;
  return fmt::format("{} would halt {} inches short of {}.", unit.name, in_tenths(short_by),
                     special_.exit.name);
}

void BrigadeRules::leave(Play& play, const Command& command) const {
  World& world = play.world;
  Unit& unit = world.units.at(command.unit());
  require_own(play, command, unit.side);
  require_in_play(unit);
  Play::require(unit.side == special_.exit.side && tables_.is(unit, Part::brigade),
                unit.name + " has no way off the table.");
  const std::string bar = bar_to_leaving(survey_for(world, unit.side), unit);
  play.require_unless_forced(bar.empty(), bar);
  if (!unit.is(spent)) happen(world, "exit");
  play.tell(Audience::everyone(), "leaves", Value::object({{"unit", unit.id}, {"name", special_.exit.name}}));
  unit.status = Status::out;
  unit.at = {};
  unit.conditions = {std::string(departed)};
}

}  // namespace sandtable::brigade
