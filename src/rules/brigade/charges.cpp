// Charges, and the losses and fallen leaders that follow any combat.

#include <fmt/core.h>

#include "engine/effects.hpp"
#include "rules/brigade/brigade.hpp"
#include "rules/brigade/facts.hpp"

namespace sandtable::brigade {

std::array<BrigadeRules::Units, 2> BrigadeRules::parties_of(const Units& units,
                                                            const SideId& attacker) const {
  std::array<Units, 2> parties;
  for (const Unit* unit : units) parties.at(unit->side == attacker ? 0 : 1).push_back(unit);
  for (Units& party : parties)
    std::ranges::sort(party, {}, [this](const Unit* unit) {
      return std::tuple(!tables_.is(*unit, Part::brigade), -unit->stat(tables_.stands), unit->id);
    });
  return parties;
}

// On screen it is all who are in contact, and the mover attacks. On a real table, the first named does.
std::array<BrigadeRules::Units, 2> BrigadeRules::parties_in(const Survey& known,
                                                            const Command& command) const {
  const Units units = known.all_in_melee(command);
  return parties_of(units, known.real() ? known.world().units.at(command.unit()).side : known.go().side);
}

std::vector<BrigadeRules::Units> BrigadeRules::open_charges(const Survey& known) {
  std::vector<Units> all = known.go().phase == charges ? known.melees() : std::vector<Units>();
  const auto has_to_fight = [&known](const Unit* unit) {
    return unit->side == known.go().side && !contains(known.go().fought, unit->id);
  };
  std::erase_if(all, [&](const Units& units) { return std::ranges::none_of(units, has_to_fight); });
  return all;
}

Score BrigadeRules::charge_score(const World& world, const Units& party, const Units& enemy,
                                 const Viewer& knower) const {
  const ResultTable& table = tables_.charge;
  const Unit& first = *party.front();
  Score score{first.side, modifier_terms(world, first, "melee", knower), first.name};
  for (const std::string_view state : {fresh, worn, spent, disordered}) {
    if (first.is(state)) table.add(score, std::string(state));
  }
  if (first.figures.formation == supported_line || first.figures.formation == march_column)
    table.add(score, first.figures.formation);
  if (tables_.is_mounted(first)) table.add(score, "mounted");
  if (std::ranges::any_of(party, [](const Unit* unit) { return unit->is(exceptional); }))
    table.add(score, "exceptional-brigadier");
  const Unit* best = nullptr;
  for (const Unit& leader : world.units) {
    if (leader.in_play() && !leader.hidden_from(knower) &&
        contains(party, world.units.find(leader.figures.carrier)) &&
        (best == nullptr || leader.is(exceptional)))
      best = &leader;
  }
  if (best != nullptr) table.add(score, best->is(exceptional) ? "exceptional-leader" : "leader", best->name);
  const auto stands = [this](const Units& units) {
    std::int64_t sum = 0;
    for (const Unit* unit : units) sum += unit->stat(tables_.stands);
    return sum;
  };
  if (stands(party) * 2 >= stands(enemy) * 3)
    table.add(score, stands(party) >= stands(enemy) * 2 ? "two-to-one" : "three-to-two",
              fmt::format("for {} stands to {}", stands(party), stands(enemy)));
  return score;
}

Throw BrigadeRules::charge_throw(const Survey& known, const std::array<Units, 2>& parties,
                                 const Command& command, const Viewer& knower) const {
  const auto& [attackers, defenders] = parties;
  Throw made{&tables_.charge,
             0,
             {},
             {charge_score(known.world(), attackers, defenders, knower),
              charge_score(known.world(), defenders, attackers, knower)}};
  const Unit& defender = *defenders.front();
  if (fact(command, "flank", std::ranges::any_of(attackers, [&](const Unit* unit) {
             return is_on_the_flank(known, *unit, defender);
           })))
    tables_.charge.add(made.scores[0], "flank");
  if (const std::string where = shelter(known, command, defender, *attackers.front()); !where.empty())
    tables_.charge.add(made.scores[1], "defending-woods", where == "in woods" ? "" : "defending " + where);
  return made;
}

void BrigadeRules::fight(Play& play, const Command& command) const {
  World& world = play.world;
  play.require_in_progress_unless_forced();
  require_measured(play, command, {"woods", "flank"});
  const Survey known = survey(world);
  play.require_unless_forced(known.go().phase == charges || is_any_time(known),
                             "Charges are fought last in the turn, after the fire.");
  const std::array<Units, 2> parties = parties_in(known, command);
  const auto& [attackers, defenders] = parties;
  for (const Unit* unit : known.all_in_melee(command)) {
    Play::require(known.fights(*unit), unit->name + " cannot fight.");
    play.require_unless_forced(known.real() || contains(known.melee_of(world.units.at(command.unit())), unit),
                               unit->name + " is not in contact.");
  }
  Play::require(!attackers.empty() && !defenders.empty(), "A charge needs units of both sides.");
  const Unit& first = *attackers.front();
  play.require_unless_forced(first.side == known.go().side, Fault::not_your_turn,
                             fmt::format("Only {} charges in this turn. Name an attacker first.",
                                         name_of_side(world, known.go().side)));
  const auto has_fought = [&known](const Unit* unit) { return contains(known.go().fought, unit->id); };
  play.require_unless_forced(known.real() || !std::ranges::all_of(attackers, has_fought),
                             first.name + " has fought its charge in this turn.");
  for (const Unit* unit : known.real() ? attackers : Units()) {
    const std::string bar = bar_to_stirring(known, *unit, true);
    play.require_unless_forced(bar.empty(), bar);
  }

  const Throw whole = charge_throw(known, parties, command, Viewer::umpire());
  Thrown thrown =
      make_throw(play, command, whole,
                 {StreamId("charge:" + first.id.str()), StreamId("charge:" + defenders.front()->id.str())});
  std::array fates{thrown.result->own, thrown.result->defender};
  if (command.has("attackers_lost")) fates[0].lose = table::entered(command, "attackers_lost", 100);
  if (command.has("defenders_lost")) fates[1].lose = table::entered(command, "defenders_lost", 100);
  // Its own words would give the table's losses.
  if (command.has("attackers_lost") || command.has("defenders_lost"))
    thrown.said =
        say("other-losses",
            {{"result", thrown.result->id}, {"attacker", fates[0].lose}, {"defender", fates[1].lose}});
  if (play.is_heard())
    tell_throw(
        play, "melee",
        Value::object(
            {{"unit", first.id}, {"units", table::ids_in(attackers)}, {"targets", table::ids_in(defenders)}}),
        thrown, whole, charge_throw(known, parties, command, Viewer::room()));
  happen(world, "charge-combat");
  happen(world, "charge-by-" + first.side.str());
  for (const Unit* unit : known.all_in_melee(command)) after_fighting(play, unit->id);
  suffer(play, attackers, fates[0], defenders);
  suffer(play, defenders, fates[1], attackers);
  break_through(play, attackers, fates[0].move);
  for (std::size_t party = 0; party < thrown.faces.size(); ++party) {
    if (thrown.faces[1 - party] >= tables_.extreme) risk_leaders(play, parties.at(party));
  }
  play.outcome = thrown.result->id.str();
}

// Only the first charge of a brigade's turn earns it.
void BrigadeRules::break_through(Play& play, const Units& attackers, int share) const {
  Units going;
  for (const Unit* unit : attackers) {
    const bool goes = share > 0 && tables_.is(*unit, Part::brigade) && unit->stat(tables_.stands) > 0 &&
                      !contains(table::current_go(play.world).broke_through, unit->id);
    table::allow_move(play.world, unit->id, goes ? share * table::whole_move / 100 : 0);
    if (!goes) continue;
    note(play.world, &table::Go::broke_through, unit->id);
    going.push_back(unit);
  }
  if (!going.empty())
    play.tell(Audience::everyone(), "breaks-through", Value::object({{"units", table::ids_in(going)}}));
}

// The largest unit takes the losses first, and all share the rest.
void BrigadeRules::suffer(Play& play, const Units& party, const Fate& fate, const Units& from) const {
  const auto middle = [](const Units& units) {
    Line places;
    for (const Unit* unit : units) places.push_back(spot_of(unit->at).value_or(Spot()).at);
    return middle_of(places);
  };
  const Point towards_them = from.empty() ? Point() : middle(from) - middle(party);
  int to_lose = fate.lose;
  for (const Unit* each : party) {
    Unit& unit = play.world.units.at(each->id);
    const Value who = Value::object({{"unit", unit.id}});
    const bool overrun = fate.retreat > 0 && tables_.is(unit, Part::battery) && !unit.is(limbered);
    const int lost = overrun ? unit.stat(tables_.stands) : std::min(to_lose, unit.stat(tables_.stands));
    to_lose = std::max(0, to_lose - lost);
    unit.stats.at(tables_.stands).value -= lost;
    if (lost > 0) play.tell(unit.onlookers(), overrun ? "overrun" : "loses", Value(who).set("stands", lost));
    if (unit.stat(tables_.stands) == 0) continue;
    if (fate.rallies && unit.is(disordered)) play.tell(unit.onlookers(), "rallies", who);
    if (fate.disorders && !unit.is(disordered))
      play.tell(unit.onlookers(), "condition-on", Value(who).set("condition", disordered));
    unit.set_condition(disordered, fate.disorders || (unit.is(disordered) && !fate.rallies));
    take_stock(play.world, unit);
    if (fate.retreat > 0)
      fall_back(play, unit, spot_of(unit.at).value_or(Spot()).at + towards_them, fate.retreat);
  }
}

void BrigadeRules::risk_leaders(Play& play, const Units& party) const {
  for (const Unit& leader : play.world.units) {
    if (leader.in_play() && contains(party, play.world.units.find(leader.figures.carrier)))
      risk_leader(play, {{Value::object({{"unit", leader.id}})}});
  }
}

void BrigadeRules::risk_leader(Play& play, const Command& command) const {
  Unit& leader = play.world.units.at(command.unit());
  play.require_in_progress_unless_forced();
  require_in_play(leader);
  Play::require(tables_.is(leader, Part::leader), leader.name + " is not a leader.");
  const Throw made{&tables_.fallen, 0, {}, {{leader.side, {}, leader.name + "'s fate"}}};
  const Thrown thrown = make_throw(play, command, made, {StreamId("fallen:" + leader.id.str())});
  play.outcome = thrown.result->id.str();
  tell_throw(play, "fallen", Value::object({{"unit", leader.id}}), thrown, made, made);
  if (!thrown.result->own.falls) return;
  leader.figures.carrier = {};
  remove_from_play(play, leader, "falls");
}

}  // namespace sandtable::brigade
