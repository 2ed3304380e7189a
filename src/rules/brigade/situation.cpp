// How things stand, and each special rule at the moment that it applies.

#include <fmt/core.h>

#include "json/names.hpp"
#include "rules/brigade/brigade.hpp"
#include "rules/common/turn_track.hpp"

namespace sandtable::brigade {

using Kind = Restriction::Kind;

void BrigadeRules::describe_phase(const Survey& known, Situation& situation) const {
  const table::Go& go = known.go();
  situation.called = go.phase == defensive_fire ? enemy_of(go.side) : go.side;
  const std::string who = name_of_side(known.world(), situation.called);
  const std::vector<Passage> sheet = play_sheet();
  const auto say = [&](const char* call, const char* prompt, const std::string& up_next,
                       const std::string& reminder) {
    situation.call = who + ": " + call;
    situation.prompt = who + " " + prompt;
    situation.up_next = up_next;
    if (!reminder.empty()) situation.reminders.push_back(reminder);
  };
  if (go.phase == setting_up) say("setting up", "sets up.", "The battle begins", {});
  if (go.phase == leaders)
    say("leaders", "moves its leaders.", "Manoeuvre",
        "A leader who is put down against a brigade rides with it, and helps its charges.");
  const bool rolling =
      std::ranges::any_of(known.world().units, [&](const Unit& unit) { return has_to_roll(known, unit); });
  if (go.phase == manoeuvring)
    say("manoeuvre", rolling ? "rolls for its brigades, and moves." : "moves whatever may move.",
        "The defender's fire", "Drop a brigade on an enemy to charge.");
  if (go.phase == defensive_fire)
    say("fire", "fires first, as the defender.", "The mover's fire", sheet.at(2).text);
  if (go.phase == offensive_fire) say("fire", "fires in return.", "Charges", sheet.at(2).text);
  if (go.phase == charges)
    say("charges", "fights its charges.", name_of_side(known.world(), enemy_of(go.side)) + "'s turn",
        sheet.at(3).text);
  if (const StartRoll* roll = owed_roll(known.world())) {
    situation.call = who + ": " + roll->name;
    situation.prompt = fmt::format("{} rolls for its {}. A die succeeds on {} or less.", who, roll->name,
                                   known.world().turn.number);
    situation.reminders.clear();
    for (const StartRoll::Outcome& each : roll->dice)
      situation.checklist.push_back(
          {fmt::format("{} die: {}", capitalised(each.name), as_sentence(each.text))});
    for (const StartRoll::Outcome& each : roll->doubles)
      situation.checklist.push_back({as_sentence(each.text)});
  }
}

void BrigadeRules::describe_units(const Survey& known, Situation& situation) const {
  const table::Go& go = known.go();
  const bool moving = go.phase == leaders || go.phase == manoeuvring;
  for (const Unit& unit : known.world().units) {
    if (!unit.in_play() || !known.knows(unit) || unit.side != situation.called) continue;
    const bool stopped = go.left.contains(unit.id) && go.left_to(unit.id) < table::whole_move / 50;
    const bool fought = contains(go.fought, unit.id) && go.left_to(unit.id) == 0;
    const bool done_fighting = go.phase == charges ? fought : contains(go.fired, unit.id);
    const bool done = moving ? stopped : done_fighting;
    if (done || (moving && contains(go.moved, unit.id))) situation.started.push_back(unit.id);
    if (done) situation.spent.push_back(unit.id);
    if (!owed_move(known, unit).is_null() ||
        (contains(go.broke_through, unit.id) && go.left_to(unit.id) > 0) ||
        !set_up_zone(known.world(), unit).empty())
      situation.acting.push_back(unit.id);
    if (known.real() || !known.fights(unit) || !bar_to_firing(known, unit).empty()) continue;
    bar_targets(known, unit, tables_.type_of(unit).ranges.back().to, situation);
  }
}

void BrigadeRules::describe_charges(const Survey& known, const Viewer& viewer, Situation& situation) const {
  const table::Go& go = known.go();
  for (const Units& units : open_charges(known)) {
    const std::array<Units, 2> parties = parties_of(units, go.side);
    const Throw made = charge_throw(known, parties, {}, viewer);
    Combat& combat = situation.combats.emplace_back(
        Combat{.title = fmt::format("{} against {}", listed(table::names_of(parties[0])),
                                    listed(table::names_of(parties[1]))),
               .at = parties[1].front()->at,
               .sides = {go.side, enemy_of(go.side)},
               .odds = made.odds(),
               .working = sentences({made.working({}), say("charge-rule")}),
               .dice = {parties[0].front()->name, parties[1].front()->name}});
    for (const Result& result : tables_.charge.results)
      combat.favours[result.id.str()] = combat.sides[went_well(result.id.str()) ? 0 : 1];
  }
}

void BrigadeRules::offer_owed_moves(const Survey& known, const Restriction& rule, Check& check) const {
  if (rule.kind != Kind::must_see && rule.kind != Kind::must_charge) return;
  for (const UnitId& id : rule.units) {
    const Unit& unit = known.world().units.at(id);
    const Value owed = owed_move(known, unit);
    if (!owed.is_null() && owed["do"] != Value("manoeuvre"))
      check.deeds.push_back({(owed.has("target") ? "Charge with " : "Send ") + unit.name, owed});
  }
}

void BrigadeRules::check_restrictions(const Survey& known, Situation& situation) const {
  const World& world = known.world();
  const table::Go& go = known.go();
  std::vector<std::string> asked;
  for (const Restriction& rule : special_.restrictions) {
    if (!in_force(world, rule) || turn_of(world, rule.id + "-met") > 0 ||
        (go.phase != manoeuvring && (go.phase != leaders || rule.kind != Kind::frozen)))
      continue;
    Check check{rule.side == go.side ? rule.text : ""};
    for (const Trigger& trigger : rule.until) {
      // An enemy's charge is asked about in the enemy's turn.
      const bool theirs = trigger.event == "charge-by-" + enemy_of(rule.side).str();
      if (!known.real() || trigger.ask.empty() || go.phase != manoeuvring ||
          theirs == (rule.side == go.side) || contains(asked, trigger.event) ||
          turn_of(world, trigger.event) > 0)
        continue;
      asked.push_back(trigger.event);
      check.text = rule.text;
      check.deeds.push_back({trigger.ask, Value::object({{"do", "happened"}, {"event", trigger.event}})});
    }
    offer_owed_moves(known, rule, check);
    if (rule.side == go.side && !rule.zone.outline.empty())
      situation.zones.push_back(
          {rule.kind == Kind::keep_out ? rule.zone.name : "", rule.side, rule.zone.outline});
    if (!check.text.empty() && std::ranges::count(situation.checklist, check.text, &Check::text) == 0)
      situation.checklist.push_back(std::move(check));
  }
}

void BrigadeRules::check_the_turn(const Survey& known, std::vector<Check>& checks) const {
  const World& world = known.world();
  const table::Go& go = known.go();
  if (go.phase == setting_up) {
    const Value names = list_of(special_.free_units, [&world](const UnitId& id) {
      const Unit& unit = world.units.at(id);
      return unit.figures.label.empty() ? unit.name : fmt::format("{} ({})", unit.name, unit.figures.label);
    });
    checks.push_back(
        {fmt::format("Place {} anywhere along {}.", listed(names.texts()), special_.free_zone.name)});
  }
  std::vector<std::string> slowed;
  for (const auto& [id, left] : go.left) {
    if (go.phase == manoeuvring && left < table::whole_move && contains(go.rolled, id) &&
        (known.real() || !contains(go.moved, id)))
      slowed.push_back(name_of(world.units.roster(), id) + (left == 0 ? ", none" : ", half"));
  }
  if (!slowed.empty()) checks.push_back({"Less than a full move: " + joined(slowed, "; ") + "."});
  if (go.phase != leaders) return;
  for (const Arrival& arrival : special_.arrivals) {
    if (arrival.side != go.side || !arrival.is_known_to(world, known.knower())) continue;
    if (arrival.turn == world.turn.number)
      checks.push_back({fmt::format("{} now arrives, in march column at {}.", arrival.name, arrival.where)});
    if (arrival.turn == world.turn.number + 1) checks.push_back({arrival.name + " arrives next turn."});
  }
  for (const Succession& each : special_.successions) {
    const Unit& heir = world.units.at(each.heir);
    const auto awaits_him = [&](const Unit& unit) {
      return unit.is(leaderless) && tables_.leader_of.contains(unit.id) &&
             tables_.leader_of.at(unit.id) == each.leader;
    };
    if (heir.side == go.side && heir.status == Status::waiting &&
        std::ranges::any_of(world.units, awaits_him))
      checks.push_back({fmt::format("{}'s command is leaderless in this turn. Then {} takes over.",
                                    name_of(world.units.roster(), each.leader), heir.name)});
  }
  if (world.turn.number >= special_.last_turn && go.side == special_.last_side)
    checks.push_back({"This is the last turn."});
  if (known.real()) checks.push_back({"To say which brigade a leader rides with, click the leader."});
}

// The rules that hang on where things stand.
void BrigadeRules::check_the_ground(const Survey& known, std::vector<Check>& checks) const {
  const World& world = known.world();
  const table::Go& go = known.go();
  const auto each_brigade = [&](const char* verb,
                                std::string (BrigadeRules::*bar)(const Survey&, const Unit&) const) {
    std::vector<Check::Action> deeds;
    for (const Unit& unit : world.units) {
      if (unit.side == go.side && known.fights(unit) && tables_.is(unit, Part::brigade) &&
          (this->*bar)(known, unit).empty())
        deeds.push_back({unit.name, Value::object({{"do", verb}, {"unit", unit.id}})});
    }
    return deeds;
  };
  if (known.real() && (go.phase == defensive_fire || go.phase == offensive_fire || go.phase == charges))
    checks.push_back(
        {fmt::format("If the {} unit is in woods, tick Woods: it counts for the defender in all combat.",
                     scenario().sides.at(enemy_of(go.side)).adjective)});
  const bool stirring = std::ranges::any_of(world.units, [&go](const Unit& unit) {
    return unit.side == go.side && unit.in_play() && !unit.is(frozen);
  });
  if (go.phase != manoeuvring || !stirring) return;
  const bool any_left = std::ranges::any_of(
      world.units, [this](const Unit& unit) { return unit.kind == special_.looting.kind && unit.in_play(); });
  if (any_left && go.side == special_.looting.side)
    checks.push_back({looting_rule() + (known.real() ? " Who has looted one?" : ""),
                      each_brigade("loot", &BrigadeRules::bar_to_looting)});
  if (any_left && go.side != special_.looting.side && known.real())
    checks.push_back(
        {fmt::format("Where a {} stands, the road gives brigades their basic rate and guns their rough rate.",
                     special_.looting.kind)});
  if (known.real() && go.side == special_.exit.side && !wants_an_exit(world))
    checks.push_back({"If a brigade leaves by " + special_.exit.name + ", click it to say so."});
  if (auto deeds = go.side == special_.exit.side && (wants_an_exit(world) || !known.real())
                       ? each_brigade("leave", &BrigadeRules::bar_to_leaving)
                       : std::vector<Check::Action>();
      !deeds.empty())
    checks.push_back({"Who leaves by " + special_.exit.name + "?", std::move(deeds)});
}

Situation BrigadeRules::situation(const World& world, const Viewer& viewer) const {
  Situation situation;
  situation.aims = aims(world);
  situation.turn_track = turn_track(scenario(), world.turn.number, special_.last_turn);
  for (TurnMark& mark : situation.turn_track) {
    for (const Arrival& arrival : special_.arrivals) {
      if (arrival.turn == mark.turn && arrival.is_known_to(world, viewer))
        mark.arrivals.push_back(arrival.name);
    }
  }
  std::map<std::pair<double, double>, const Arrival*> next_at;
  for (const Arrival& arrival : special_.arrivals) {
    if (!arrival.is_known_to(world, viewer)) continue;
    const Arrival*& next = next_at[{arrival.at.at.x, arrival.at.at.y}];
    if (arrival.turn > world.turn.number && (next == nullptr || arrival.turn < next->turn)) next = &arrival;
  }
  for (const auto& [entry, next] : next_at) {
    if (next != nullptr)
      situation.map_marks.push_back({"arrival", fmt::format("Turn {}", next->turn), next->side, next->at.at});
  }
  describe_places(world, situation);
  situation.marks = {std::string(disordered)};
  for (const auto& [kind, type] : tables_.types) {
    for (const table::Band& band : type.ranges) situation.ranges[kind].push_back(band.to);
  }
  if (!describe_table(world, viewer, situation)) {
    explain_result(world, situation);
    return situation;
  }
  const Survey known = survey(world, viewer);
  const table::Go& go = known.go();
  situation.go = fmt::format("{}/{}/{}", world.turn.number, go.side.str(), go.phase);
  situation.passes_if_empty = !known.real();
  describe_phase(known, situation);
  describe_units(known, situation);
  describe_charges(known, viewer, situation);
  check_the_turn(known, situation.checklist);
  check_restrictions(known, situation);
  check_the_ground(known, situation.checklist);
  if (go.phase == setting_up) situation.zones.push_back(special_.free_zone);
  for (const Role& role : scenario().roles) {
    const bool done = scenario().sides.index_of(role.side) < scenario().sides.index_of(go.side);
    std::string phase = go.phase;
    std::ranges::replace(phase, '-', ' ');
    situation.standings.push_back({role.id, done, role.side == situation.called ? phase : ""});
  }
  return situation;
}

}  // namespace sandtable::brigade
