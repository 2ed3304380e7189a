// Fire: finding its facts, from the map or the umpire, and what comes of it.

#include "engine/bans.hpp"
#include "rules/brigade/brigade.hpp"
#include "rules/brigade/facts.hpp"

namespace sandtable::brigade {

std::string BrigadeRules::bar_to_firing(const Survey& known, const Unit& unit) const {
  const table::Go& go = known.go();
  if (tables_.type_of(unit).ranges.empty()) return unit.name + " has no fire.";
  if (std::string ban = bar_by_ban(known.world(), unit, Banned::battle); !ban.empty()) return ban;
  if (unit.is(limbered)) return unit.name + " must unlimber before it fires.";
  if (!is_any_time(known) && go.phase != (unit.side == go.side ? offensive_fire : defensive_fire))
    return "After the manoeuvre the defender fires, and then the mover.";
  return contains(go.fired, unit.id) ? unit.name + " has already fired in this turn." : "";
}

table::Shot BrigadeRules::shot_at(const Survey& known, const Unit& unit, const Unit& target) const {
  return known.real() ? table::Shot() : known.shot_at(unit, target, tables_.type_of(unit).ranges.back().to);
}

BrigadeRules::Units BrigadeRules::firers_in(const Survey& known, const Command& command) const {
  const World& world = known.world();
  Units firers;
  for (const UnitId& id : command.units()) firers.push_back(&world.units.at(id));
  for (const Unit& unit : world.units) {
    if (command.flag("pool") && !known.real() && unit.side == firers.front()->side && known.fights(unit) &&
        !unit.out_of_sight() && !contains(firers, &unit) && bar_to_firing(known, unit).empty() &&
        shot_at(known, unit, world.units.at(command.target())).bar.empty())
      firers.push_back(&unit);
  }
  return firers;
}

Throw BrigadeRules::fire_throw(const Survey& known, const Command& command, const Viewer& knower) const {
  const ResultTable& table = tables_.fire;
  const Units firers = firers_in(known, command);
  const Unit& first = *firers.front();
  const Unit& target = known.world().units.at(command.target());
  const std::vector<std::string> ranges = command.fields["range"].texts();
  Score score{first.side, {}, first.name};
  std::int64_t points = 0;
  Value::List parts;
  for (const Unit* unit : firers) {
    const std::vector<table::Band>& bands = tables_.type_of(*unit).ranges;
    // The last range that is given serves for the rest.
    const table::Band& band =
        known.real() || !ranges.empty()
            ? table::band_named(bands,
                                ranges.empty() ? "" : ranges[std::min(parts.size(), ranges.size() - 1)])
            : table::band_for(bands, shot_at(known, *unit, target).range);
    std::int64_t own = std::int64_t{unit->stat(tables_.stands)} * band.value;
    Value shares;
    for (const auto& [state, share] : tables_.fire_shares) {
      if (unit->figures.formation != state &&
          (state == "mounted" ? !tables_.is_mounted(*unit) : !unit->is(state)))
        continue;
      own = own * share / 100;
      shares.push(Value::object({{"percent", share}, {"state", state}}));
    }
    points += own;
    parts.push_back(Value::object({{"unit", unit->id},
                                   {"stands", unit->stat(tables_.stands)},
                                   {"each", band.value},
                                   {"band", band.id}})
                        .set_some("shares", shares));
    std::ranges::move(modifier_terms(known.world(), *unit, "fire", knower), std::back_inserter(score.terms));
  }
  const bool defending = first.side != known.go().side;
  if (const std::string where =
          shelter(known, command, defending ? first : target, defending ? target : first);
      !where.empty())
    table.add(score, defending ? "by-a-defender-in-woods" : "at-a-defender-in-woods",
              (defending ? "by a defender " : "at a defender ") + where);
  if (fact(command, "flank", is_on_the_flank(known, first, target))) table.add(score, "flank");
  if (target.figures.formation == march_column || target.is(limbered) || tables_.is_mounted(target))
    table.add(score, "massed-target");
  if (tables_.is(target, Part::battery) && !target.is(limbered)) table.add(score, "unlimbered-target");
  const auto column =
      std::max<std::ptrdiff_t>(std::ranges::upper_bound(table.floors, points) - table.floors.begin(), 1) - 1;
  return {&table,
          static_cast<std::size_t>(column),
          say("fire-points", {{"points", points}, {"firers", parts}}),
          {score}};
}

void BrigadeRules::fire(Play& play, const Command& command) const {
  const World& world = play.world;
  if (!command.has("unit")) return fire_all(play, command);
  if (!command.has("target")) throw Refusal(Fault::bad_command, "target: Say whom it fires at.");
  const SideId side = side_in(world, command);
  require_own(play, command, side);
  require_measured(play, command, {"range", "woods", "flank"});
  const Unit& target = world.units.at(command.target());
  const Survey known = survey_for(world, side);
  Play::require(contains(known.enemies_of(world.units.at(command.unit())), &target),
                target.name + " is no enemy that can be fired on.");
  const Units firers = firers_in(known, command);
  for (const Unit* unit : firers) {
    require_in_play(*unit);
    const std::string bar = bar_to_firing(known, *unit);
    Play::require(unit->side == side, unit->name + " is on the other side.");
    Play::require(!tables_.type_of(*unit).ranges.empty(), bar);
    play.require_unless_forced(bar.empty(), bar);
    const table::Shot shot = shot_at(known, *unit, target);
    play.require_unless_forced(shot.bar.empty(), shot.bar);
  }
  // Another book's result may be none of this table's.
  const int lost = table::entered(command, "lost", 100);
  const bool disorders = command.flag("disordered");
  const Result foreign{decltype(Result::id)("entered"), {}, {.lose = lost, .disorders = disorders}, {}};
  const Value::List parts{lost > 0 ? say("stands-lost", {{"stands", lost}}) : Value(),
                          disorders ? say("disorders") : Value()};
  const bool own_words = command.has("lost") || command.has("disordered");
  const bool rolled = !own_words && !command.has("result");
  const Throw whole = rolled ? fire_throw(known, command, Viewer::umpire()) : Throw{&tables_.fire};
  const Words entered = say(lost == 0 && !disorders ? "no-effect" : "entered", {{"parts", parts}});
  const Thrown thrown = own_words
                            ? Thrown{&foreign, {}, entered}
                            : make_throw(play, command, whole, {StreamId("fire:" + command.unit().str())});
  if (play.is_heard())
    tell_throw(
        play, "fire",
        Value::object({{"unit", command.unit()}, {"units", table::ids_in(firers)}, {"target", target.id}}),
        thrown, whole, rolled ? fire_throw(known, command, Viewer::room()) : whole);
  for (const Unit* each : firers) after_firing(play, each->id);
  suffer(play, {&target}, thrown.result->own, firers);
  if (rolled && thrown.faces.front() >= tables_.extreme) risk_leaders(play, {&target});
  play.outcome = thrown.result->id.str();
}

// Each takes its nearest target, and all that take the same one pool their fire.
void BrigadeRules::fire_all(Play& play, const Command& command) const {
  play.require_in_progress_unless_forced();
  Play::require(!play.world.option_is("table", "real"), "On a real table, name who fires at whom.");
  const table::Go go = table::current_go(play.world);
  const SideId side = go.phase == defensive_fire ? enemy_of(go.side) : go.side;
  require_own(play, command, side);
  const Survey known = survey_for(play.world, side);
  std::map<UnitId, Value> pools;
  for (const Unit& unit : play.world.units) {
    if (unit.side != side || !known.fights(unit) || unit.out_of_sight() ||
        !bar_to_firing(known, unit).empty())
      continue;
    const Units near = known.enemies_in_range(unit, tables_.type_of(unit).ranges.back().to);
    const auto is_clear = [&](const Unit* enemy) { return shot_at(known, unit, *enemy).bar.empty(); };
    if (const auto target = std::ranges::find_if(near, is_clear); target != near.end())
      pools[(*target)->id].push(unit.id);
  }
  Play::require(!pools.empty(), "Nobody has a target to fire at now.");
  for (const auto& [target, firers] : pools) {
    // A table whose fire drives units back may have changed what can be seen.
    const Survey now = survey_for(play.world, side);
    std::vector<UnitId> able = firers.ids<UnitId>();
    std::erase_if(able, [&, &target = target](const UnitId& id) {
      return !shot_at(now, play.world.units.at(id), play.world.units.at(target)).bar.empty();
    });
    if (!able.empty())
      fire(play,
           {{Value::object(
               {{"do", "fire"}, {"unit", able.front()}, {"target", target}, {"with", list_of(able)}})}});
  }
  play.outcome.clear();
}

}  // namespace sandtable::brigade
