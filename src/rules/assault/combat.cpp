// Fire and melee.

#include "engine/effects.hpp"
#include "engine/play.hpp"
#include "rules/assault/storm.hpp"
#include "rules/common/fighting.hpp"

namespace sandtable::assault {
namespace {

void add_modifiers(Score& score, const World& world, const Unit& unit, std::string_view applies, int disorder,
                   const Viewer& viewer) {
  if (unit.hidden_from(viewer)) return;
  std::ranges::move(modifier_terms(world, unit, applies, viewer), std::back_inserter(score.terms));
  if (unit.is(disordered)) score.terms.push_back({"Disordered", disorder});
}

void take(Play& play, const Tables& tables, const UnitId& id, const Loss& loss) {
  Unit& unit = play.world.units.at(id);
  if (loss.strength > 0) add_to_stat(play, unit, tables.strength, -loss.strength, Audience::everyone());
  if (loss.morale > 0) add_to_stat(play, unit, tables.morale, -loss.morale, Audience::everyone());
}

void attacker_recoils(Play& play, const Front& front) {
  const Lane& lane = *front.lane;
  const bool inside = front.ground_of(*front.attacker) == Ground::interior;
  const bool from_parapet = front.ground_of(*front.attacker) == Ground::parapet;
  move_unit(play, play.world.units.at(lane.attacker), lane.place(inside ? Ground::parapet : Ground::ditch),
            "recoil");
  if (!from_parapet) return;
  move_unit(play, play.world.units.at(lane.garrison), lane.place(Ground::parapet), "move");
  play.tell(Audience::everyone(), "parapet-regained", Value::object({{"unit", lane.garrison}}));
}

void garrison_recoils(Play& play, const Front& front) {
  const Lane& lane = *front.lane;
  Unit& garrison = play.world.units.at(lane.garrison);
  if (front.ground_of(garrison) != Ground::interior) {
    move_unit(play, garrison, lane.place(Ground::interior), "recoil");
    move_unit(play, play.world.units.at(lane.attacker), lane.place(Ground::parapet), "mounts");
  } else if (play.world.option_is("interior-recoil", "flee")) {
    remove_from_play(play, garrison, "flees");
  } else {
    play.tell(Audience::everyone(), "gives-ground", Value::object({{"unit", garrison.id}}));
  }
}

void tell_fire(Play& play, const Tables& tables, const Unit& unit, const Unit& target,
               const std::string& outcome) {
  const auto as_known_to = [&](const Viewer& viewer) {
    return Value::object(
        {{"unit", unit.id},
         {"target", target.id},
         {"outcome", outcome},
         {"public_at_end", true},
         {"sums", fire_working(tables.fire, fire_score(tables, play.world, unit, viewer).terms)}});
  };
  tell_working(play, "fire", as_known_to(Viewer::umpire()), as_known_to(Viewer::room()), 1);
}

// One side's score in a melee, and its die.
struct Throw {
  Score score;
  int face = 0;

  [[nodiscard]] std::int64_t total() const { return std::max<std::int64_t>(1, score.total() + face); }
};

void tell_melee(Play& play, const MeleeTable& table, const Front& front, const std::array<Throw, 2>& throws,
                int face, const Cell& cell) {
  Value::List totals;
  Value::List dice;
  for (const std::size_t index : {0U, 1U}) {
    const Throw& made = throws.at(index);
    const UnitId& unit = front.combatants().at(index)->id;
    totals.push_back(total_of(made.score, {"unit", unit}, made.face));
    if (made.score.total() + made.face < 1) totals.back().set("total", 1).set("least", 1);
    dice.push_back(say("rolls", {{"unit", unit}, {"die", made.face}}));
  }
  const auto [unshifted, column] = melee_columns(table, front, throws[0].total(), throws[1].total());
  const auto heading = [&table](int index) {
    return table.chart->columns.at(static_cast<std::size_t>(index));
  };
  const Words sums = say("melee-sums", {{"totals", totals},
                                        {"unshifted", heading(unshifted)},
                                        {"column", column != unshifted ? heading(column) : ""},
                                        {"die", face}});

  // The scores and the column would give the strengths away, so they wait for the end of the game.
  const Value facts = Value::object({{"unit", front.combatants()[0]->id},
                                     {"target", front.combatants()[1]->id},
                                     {"lane", front.lane->name},
                                     {"outcome", cell.text},
                                     {"chart", table.chart->id},
                                     {"row", face - 1}});
  Value whole = facts;
  whole.set("sums", sums).set("column", column).set("unshifted", unshifted).set("public_at_end", true);
  tell_working(play, "melee", whole,
               Value(facts).set("sums", say("melee-dice", {{"dice", dice}, {"die", face}})), 3);
}

bool is_broken(const Unit& unit, const Tables& tables) {
  return unit.in_play() && (unit.stat(tables.morale) <= 0 || unit.stat(tables.strength) <= 0);
}

}  // namespace

StreamId fire_stream(const UnitId& unit) {
  return StreamId("fire:" + unit.str());
}

StreamId melee_stream(const UnitId& unit) {
  return StreamId("melee:" + unit.str());
}

Score fire_score(const Tables& tables, const World& world, const Unit& unit, const Viewer& viewer) {
  Score score{unit.side, {}, unit.name};
  add_modifiers(score, world, unit, "fire", tables.fire.disordered, viewer);
  return score;
}

Score melee_score(const Tables& tables, const World& world, const Unit& unit) {
  Score score{
      unit.side, {{"strength", unit.stat(tables.strength)}, {"morale", unit.stat(tables.morale)}}, unit.name};
  add_modifiers(score, world, unit, "melee", tables.melee.disordered, Viewer::umpire());
  return score;
}

Words fire_working(const FireTable& table, const std::vector<Term>& terms) {
  return say("fire-working",
             {{"terms", stored_terms(terms)}, {"shakes", table.shakes}, {"kills", table.kills}});
}

std::pair<int, int> melee_columns(const MeleeTable& table, const Front& front, std::int64_t attack,
                                  std::int64_t defence) {
  const int column = table.column_for(std::max<std::int64_t>(attack, 1), std::max<std::int64_t>(defence, 1));
  const bool lined = front.ground_of(*front.garrison) == Ground::parapet &&
                     !front.in_redoubt(*front.attacker) && !front.record->garrison_attacks;
  return {column, std::max(0, column - (lined ? table.parapet_shift : 0))};
}

std::string fire(Play& play, const Tables& tables, const UnitId& firer) {
  Front front(tables.lane_of(firer), play.world);
  const Unit& unit = play.world.units.at(firer);
  const Unit& target = front.enemy_of(unit);
  if (!contains(front.record->fired, firer)) front.record_to_change(play.world).fired.push_back(firer);

  if (front.in_redoubt(target)) {
    play.tell(Audience::everyone(), "fire",
              Value::object({{"unit", firer}, {"target", target.id}, {"outcome", "no-effect"}}));
    return "no-effect";
  }

  const Score score = fire_score(tables, play.world, unit, Viewer::umpire());
  const std::int64_t total =
      score.total() + play.roll(fire_stream(firer), tables.fire.die, unit.name + "'s fire");
  const Loss loss{.strength = total >= tables.fire.kills ? 1 : 0,
                  .morale = total >= tables.fire.shakes ? 1 : 0};
  std::string outcome = loss.morale > 0 ? "morale" : "miss";
  if (loss.strength > 0) outcome += "-and-strength";
  if (play.is_heard()) tell_fire(play, tables, unit, target, outcome);
  take(play, tables, target.id, loss);
  return outcome;
}

std::string fight(Play& play, const Tables& tables, const Lane& lane) {
  const MeleeTable& table = tables.melee;
  Front front(lane, play.world);
  const auto [attacker, defender] = front.combatants();

  // 1. Each side adds a die to its score.
  const auto roll_for = [&](const Unit& unit) {
    return Throw{melee_score(tables, play.world, unit),
                 play.roll(melee_stream(unit.id), table.die, unit.name)};
  };
  const Throw attack = roll_for(*attacker);
  const Throw defence = roll_for(*defender);

  // 2. The ratio picks the column, and a die that nothing can modify picks the row.
  const int column = melee_columns(table, front, attack.total(), defence.total()).second;
  const int face = play.roll(lane.stream, static_cast<int>(table.rows.size()), "the melee table");
  const Cell& cell = table.rows.at(static_cast<std::size_t>(face - 1)).at(static_cast<std::size_t>(column));
  if (play.is_heard()) tell_melee(play, table, front, {attack, defence}, face, cell);

  // 3. Losses, and then any recoil, which breaks contact.
  take(play, tables, attacker->id, cell.attacker);
  take(play, tables, defender->id, cell.defender);
  const bool recoils = cell.attacker.recoils || cell.defender.recoils;
  LaneRecord& record = front.record_to_change(play.world);
  record.fought = true;
  record.contact = record.contact && !recoils;
  if (recoils) {
    const Unit* beaten = cell.attacker.recoils ? attacker : defender;
    beaten == front.attacker ? attacker_recoils(play, front) : garrison_recoils(play, front);
  }
  return cell.text;
}

Front settle_lane(Play& play, const Tables& tables, const Lane& lane) {
  World& world = play.world;
  Front front(lane, world);
  if (play.step() == StepId::start) front.record_to_change(world);
  // If both break at once, the attack has failed.
  if (is_broken(*front.attacker, tables)) remove_from_play(play, world.units.at(lane.attacker), "repulsed");
  if (is_broken(*front.garrison, tables))
    remove_from_play(play, world.units.at(lane.garrison), front.attacker->in_play() ? "surrender" : "spent");
  // Only a ruling can bring a garrison back, and then its redoubt has not fallen after all.
  if (front.garrison->in_play() && front.record->fell_on != 0) front.record_to_change(world).fell_on = 0;
  if (!front.garrison->in_play() && front.attacker->in_play() && front.record->fell_on == 0) {
    const auto fallen = std::ranges::count_if(
        tables.lanes, [&world](const Lane& other) { return Front(other, world).record->fell_on > 0; });
    LaneRecord& record = front.record_to_change(world);
    record.fell_on = world.turn.number;
    record.fell_after = static_cast<int>(fallen);
    play.tell(Audience::everyone(), "redoubt-falls",
              Value::object({{"lane", lane.name}, {"unit", lane.attacker}}));
    move_unit(play, world.units.at(lane.attacker), lane.place(Ground::interior), "occupies");
  }
  if (front.record->contact && (front.decided() || !front.touching()))
    front.record_to_change(world).contact = false;
  for (const Unit* unit : front.combatants()) {
    if (front.record->contact && unit->out_of_sight()) give_away(play, unit->id);
  }
  return front;
}

}  // namespace sandtable::assault
