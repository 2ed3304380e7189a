#include "rules/hex/clash.hpp"

#include <fmt/core.h>

#include "engine/effects.hpp"
#include "rules/common/fighting.hpp"

namespace sandtable::hex {
namespace {

constexpr int die = 6;

Words in_words(const std::string& outcome) {
  return say("result", {{"outcome", outcome}});
}

}  // namespace

StreamId stream_for(std::string_view purpose, const UnitId& unit) {
  return StreamId(fmt::format("{}:{}", purpose, unit.str()));
}

Words needs_in_words(int needs, const Score& score) {
  return say("to-hit",
             {{"needs", needs - score.total()}, {"base", needs}, {"terms", stored_terms(score.terms)}});
}

Battlefield Clash::field(const Viewer& knower) const {
  return {play_->scenario(), *tables_, play_->world, knower};
}

void Clash::tell(const char* kind, const Value& facts,
                 const std::function<Value(const Battlefield&)>& working) {
  if (!play_->is_heard()) return;
  const auto is_secret = [](const Unit& unit) {
    return unit.is(hidden_condition) || std::ranges::any_of(unit.modifiers, [](const Modifier& each) {
             return !each.audience.is_public();
           });
  };
  const Value whole = working(field());
  const Value open =
      std::ranges::any_of(play_->world.units, is_secret) ? working(field(Viewer::room())) : whole;
  tell_sums(*play_, kind, facts, whole, open, static_cast<int>(play_->rolls.size()));
}

Clash::Test Clash::test_morale(const Unit& unit, const Unit* attacker) {
  const int needs = unit.stat(tables_->morale);
  const auto roll = [&](const char* which) {
    return play_->roll(stream_for("morale", unit.id), die, unit.name + "'s morale" + which);
  };
  const int first = roll("");
  Test test{unit.id, "routs", say("morale-test", {{"unit", unit.id}, {"needs", needs}, {"die", first}}), {}};
  if (first >= needs) {
    test.retreat = field().retreat_for(unit, attacker);
    if (test.retreat) {
      test.outcome = "retreats";
      return test;
    }
    test.working.set("cornered", true);
  }
  if (unit.is(disordered)) {
    test.working.set("disordered", true);
    return test;
  }
  const int second = roll(", the second roll");
  test.working.set("again", second);
  if (second >= needs) test.outcome = "disordered";
  return test;
}

Unit* Clash::draw_sleeper(const Unit& camp) {
  std::vector<Unit*> asleep;
  for (Unit& unit : play_->world.units) {
    const UnitType& type = tables_->types.at(unit.kind);
    if (unit.side == camp.side && unit.status == Status::waiting && !type.camp && !type.commander &&
        find_by(play_->scenario().reinforcements, unit.id, &Reinforcement::unit) == nullptr)
      asleep.push_back(&unit);
  }
  if (asleep.size() < 2) return asleep.empty() ? nullptr : asleep.front();
  return asleep.at(static_cast<std::size_t>(
      play_->draw(StreamId("camps:" + camp.side.str()), static_cast<int>(asleep.size())) - 1));
}

Unit* Clash::turn_out(Unit& camp) {
  Unit* unit = draw_sleeper(camp);
  if (unit != nullptr) {
    unit->status = Status::in_play;
    unit->at = camp.at;
    unit->set_condition(disordered, camp.is(disordered));
    unit->modifiers.append(camp.modifiers);
    play_->tell(Audience::everyone(), "turns-out", Value::object({{"unit", unit->id}, {"at", camp.at}}));
  }
  camp = {camp.id, camp.name, camp.kind, camp.side, camp.role, Status::out, {}, camp.stats};
  return unit;
}

void Clash::rout(Unit& unit) {
  const bool is_camp = tables_->types.at(unit.kind).camp;
  remove_from_play(*play_, unit, is_camp ? "overrun" : "routs");
  if (Unit* sleeper = is_camp ? draw_sleeper(unit) : nullptr) remove_from_play(*play_, *sleeper, "caught");
  const auto losses = tables_->losses.find(unit.side);
  if (losses == tables_->losses.end()) return;
  apply_core_effect(*play_, {{Value::object({{"kind", "track"}, {"track", losses->second}, {"add", 1}})}},
                    {{}, Audience::everyone()});
}

void Clash::suffer(const Test& test) {
  Unit* unit = &play_->world.units.at(test.unit);
  if (test.outcome == "routs") return rout(*unit);
  if (test.outcome == "disordered") {
    unit->set_condition(disordered, true);
    return play_->tell(Audience::everyone(), "condition-on",
                       Value::object({{"unit", unit->id}, {"condition", disordered}}));
  }
  // Commanders go back with their men.
  const std::vector<UnitId> commanders = field().commanders_with(*unit);
  if (tables_->types.at(unit->kind).camp) unit = turn_out(*unit);
  if (unit == nullptr) return;
  move_unit(*play_, *unit, test.retreat, "retreat");
  for (const UnitId& id : commanders)
    move_unit(*play_, play_->world.units.at(id), test.retreat, "goes-along");
}

std::string Clash::fire(const Unit& unit, const Unit& target) {
  const bool moved = contains(current_go(play_->world).moved, unit.id);
  const int needs = (*tables_)["fire.needs"];
  const int face = play_->roll(stream_for("fire", unit.id), die, unit.name + "'s fire");
  const bool hits = face + field().fire_score(unit, target, moved).total() >= needs;
  const Test test = hits ? test_morale(target, &unit) : Test{target.id, "miss"};
  tell("fire",
       Value::object({{"unit", unit.id},
                      {"target", target.id},
                      {"outcome", test.outcome},
                      {"result", in_words(test.outcome)}}),
       [&](const Battlefield& known) {
         Value aim = needs_in_words(needs, known.fire_score(unit, target, moved));
         if (hits) aim.set("die", face).set("test", test.working);
         return aim;
       });
  play_->world.units.at(unit.id).use_up_modifiers("fire");
  if (hits) suffer(test);
  return test.outcome;
}

std::string Clash::fight(const Unit& unit, const Unit& target) {
  const int attack = play_->roll(stream_for("combat", unit.id), die, unit.name);
  const int defence = play_->roll(stream_for("combat", target.id), die, target.name);
  const Battlefield ground = field();
  // Exactly one side takes a hit, so a tie goes to the defender.
  const auto lead = [&](const Battlefield& known) {
    return attack + known.combat_score(unit, target, false).total() - defence -
           known.combat_score(target, unit, true).total();
  };
  const bool won = lead(ground) > 0;
  const Test test = won ? test_morale(target, &unit) : test_morale(unit, &target);
  std::string outcome = (won ? "defender-" : "attacker-") + test.outcome;
  const Value facts = Value::object({{"unit", unit.id},
                                     {"target", target.id},
                                     {"at", target.at},
                                     {"outcome", outcome},
                                     {"loser", say("named", {{"unit", won ? target.id : unit.id}})},
                                     {"result", in_words(test.outcome)}});
  tell("close-combat", facts, [&](const Battlefield& known) {
    const auto sum = [&](const Unit& own, const Unit& enemy, int face) {
      const Score score = known.combat_score(own, enemy, &own == &target);
      return say("scores", {{"unit", own.id},
                            {"total", score.total() + face},
                            {"terms", stored_terms(score.terms)},
                            {"die", face}});
    };
    return sentences({sum(unit, target, attack), sum(target, unit, defence),
                      lead(known) == 0 && !won ? say("tie") : Value(), test.working});
  });
  for (const UnitId& id : {unit.id, target.id}) play_->world.units.at(id).use_up_modifiers("melee");
  suffer(test);
  return outcome;
}

std::string Clash::hit(const Unit& unit) {
  const Test test = test_morale(unit, nullptr);
  tell("hit", Value::object({{"unit", unit.id}, {"outcome", test.outcome}}),
       [&test](const Battlefield& /*known*/) { return test.working; });
  suffer(test);
  return test.outcome;
}

std::string Clash::rally(const Unit& unit) {
  const int needs = unit.stat(tables_->morale);
  const bool rallies = play_->roll(stream_for("morale", unit.id), die, unit.name + "'s rally") +
                           field().rally_score(unit).total() >=
                       needs;
  std::string outcome = rallies ? "rallies" : "stays-disordered";
  tell("rally", Value::object({{"unit", unit.id}, {"outcome", outcome}}),
       [&](const Battlefield& known) { return needs_in_words(needs, known.rally_score(unit)); });
  if (rallies) play_->world.units.at(unit.id).set_condition(disordered, false);
  return outcome;
}

std::vector<UnitId> Clash::roll_to_wake(const std::vector<UnitId>& camps, const Audience& audience) {
  std::vector<UnitId> woken;
  if (camps.empty()) return woken;
  Value::List rolls;
  const Battlefield ground = field(Viewer::room());
  for (const UnitId& id : camps) {
    const Unit& camp = play_->world.units.at(id);
    const int needs = ground.needs_to_wake(camp);
    const int face = play_->roll(stream_for("wake", id), die, camp.name);
    if (face >= needs) woken.push_back(id);
    if (camps.size() == 1)
      rolls.push_back(say("to-hit", {{"needs", needs}}));
    else
      rolls.push_back(say("camp-rolls", {{"unit", id}, {"die", face}, {"needs", needs}}));
  }
  const auto count = static_cast<int>(camps.size());
  Value which = say("camps", {{"count", count}});
  if (count == 1) which = say("named", {{"unit", camps[0]}});
  const Value facts = Value::object({{"side", play_->world.units.at(camps[0]).side},
                                     {"camps", which},
                                     {"sums", say("items", {{"parts", rolls}})},
                                     {"woke", say(woken.size() == 1 ? "one-wakes" : "some-wake",
                                                  {{"count", static_cast<int>(woken.size())}})},
                                     {"outcome", woken.empty() ? "sleeps" : "wakes"}});
  play_->tell({{audience, "wake", facts, play_->last_rolls(count)}});
  return woken;
}

int Clash::wake(const std::vector<UnitId>& camps) {
  // What a hidden camp needs would tell how near the enemy is to it, so its side alone hears its roll.
  std::vector<UnitId> seen;
  std::vector<UnitId> unseen;
  for (const UnitId& id : camps) (play_->world.units.at(id).out_of_sight() ? unseen : seen).push_back(id);
  std::vector<UnitId> woken = roll_to_wake(seen, Audience::everyone());
  std::ranges::move(roll_to_wake(unseen, Audience(play_->world.units.at(camps[0]).side)),
                    std::back_inserter(woken));

  Go go = current_go(play_->world);
  for (const UnitId& id : woken) {
    // Turning out is all that it does in this go.
    if (const Unit* unit = turn_out(play_->world.units.at(id))) go.done.push_back(unit->id);
  }
  remember(play_->world, go);
  return static_cast<int>(woken.size());
}

}  // namespace sandtable::hex
