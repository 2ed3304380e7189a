#include "rules/hex/clash.hpp"

#include <fmt/core.h>

#include "core/effects.hpp"
#include "core/play.hpp"
#include "core/text.hpp"
#include "rules/fighting.hpp"

namespace sandtable::hex {
namespace {

constexpr int die = 6;

std::string in_words(const std::string& outcome) {
  return outcome == "disordered" ? "is disordered" : outcome;
}

}  // namespace

StreamId stream_for(std::string_view purpose, const UnitId& unit) {
  return StreamId(fmt::format("{}:{}", purpose, unit.str()));
}

std::string needs_in_words(int needs, const Score& score) {
  const std::string why =
      score.terms.empty() ? ""
                          : fmt::format(" (base {}, {})", needs, listed(signed_terms(score.terms, " for ")));
  return fmt::format("Needs {} or more{}", needs - score.total(), why);
}

Field Clash::field(const Viewer& knower) const {
  return {play_->scenario(), *tables_, play_->world, knower};
}

void Clash::tell(const char* kind, const Value& facts,
                 const std::function<std::string(const Field&)>& working) {
  const auto is_secret = [](const Unit& unit) {
    return unit.is(hidden_condition) || std::ranges::any_of(unit.modifiers, [](const Modifier& each) {
             return !each.audience.is_public();
           });
  };
  const std::string whole = working(field());
  const std::string open =
      std::ranges::any_of(play_->world.units, is_secret) ? working(field(Viewer::room())) : whole;
  tell_sums(*play_, kind, facts, whole, open, static_cast<int>(play_->rolls.size()));
}

Clash::Test Clash::test_morale(const Unit& unit, const Unit* attacker) {
  const int needs = unit.stat(tables_->morale);
  const auto roll = [&](const char* which) {
    return play_->roll(stream_for("morale", unit.id), die, unit.name + "'s morale" + which);
  };
  const int first = roll("");
  Test test{unit.id,
            "routs",
            fmt::format("{}'s morale needs {} or more, and rolls {}", unit.name, needs, first),
            {}};
  if (first >= needs) {
    test.retreat = field().retreat_for(unit, attacker);
    if (test.retreat) {
      test.outcome = "retreats";
      return test;
    }
    test.working += ", but there is nowhere to retreat";
  }
  if (unit.is(disordered)) {
    test.working += ", when already disordered";
    return test;
  }
  const int second = roll(", the second roll");
  test.working += fmt::format(", so it rolls again to avoid a rout: {}", second);
  if (second >= needs) test.outcome = "disordered";
  return test;
}

Unit* Clash::draw_sleeper(const Unit& camp) {
  std::vector<Unit*> asleep;
  for (Unit& unit : play_->world.units) {
    const UnitType& type = tables_->types.at(unit.kind);
    if (unit.side == camp.side && unit.status == Status::waiting && !type.camp && !type.commander)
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
    unit->modifiers.insert(unit->modifiers.end(), camp.modifiers.begin(), camp.modifiers.end());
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
  // A commander goes back with his men.
  const Unit* commander = field().commander_near(*unit, 0);
  if (tables_->types.at(unit->kind).camp) unit = turn_out(*unit);
  if (unit != nullptr) move_unit(*play_, *unit, test.retreat, "retreat");
  if (unit != nullptr && commander != nullptr)
    move_unit(*play_, play_->world.units.at(commander->id), test.retreat, "goes-along");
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
       [&](const Field& known) {
         const std::string aim = needs_in_words(needs, known.fire_score(unit, target, moved));
         return hits ? fmt::format("{}, rolled {}. {}", aim, face, test.working) : aim;
       });
  play_->world.units.at(unit.id).use_up_modifiers("fire");
  if (hits) suffer(test);
  return test.outcome;
}

std::string Clash::fight(const Unit& unit, const Unit& target) {
  const int attack = play_->roll(stream_for("combat", unit.id), die, unit.name);
  const int defence = play_->roll(stream_for("combat", target.id), die, target.name);
  const Field ground = field();
  // Exactly one side takes a hit, so a tie goes to the defender.
  const auto lead = [&](const Field& known) {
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
                                     {"loser", won ? target.name : unit.name},
                                     {"result", in_words(test.outcome)}});
  tell("close-combat", facts, [&](const Field& known) {
    const auto sum = [](const Score& score, int face) {
      return fmt::format("{} scores {} ({} + die {})", score.name, score.total() + face, score.working(),
                         face);
    };
    return joined({sum(known.combat_score(unit, target, false), attack),
                   sum(known.combat_score(target, unit, true), defence),
                   lead(known) == 0 && !won ? "A tie goes to the defender" : "", test.working},
                  ". ");
  });
  for (const UnitId& id : {unit.id, target.id}) play_->world.units.at(id).use_up_modifiers("melee");
  suffer(test);
  return outcome;
}

std::string Clash::hit(const Unit& unit) {
  const Test test = test_morale(unit, nullptr);
  tell("hit", Value::object({{"unit", unit.id}, {"outcome", test.outcome}}),
       [&test](const Field& /*known*/) { return test.working; });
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
       [&](const Field& known) { return needs_in_words(needs, known.rally_score(unit)); });
  if (rallies) play_->world.units.at(unit.id).set_condition(disordered, false);
  return outcome;
}

int Clash::wake(const std::vector<UnitId>& camps) {
  std::vector<UnitId> woken;
  std::vector<std::string> rolls;
  const Field ground = field(Viewer::room());
  for (const UnitId& id : camps) {
    const Unit& camp = play_->world.units.at(id);
    const int needs = ground.needs_to_wake(camp);
    const int face = play_->roll(stream_for("wake", id), die, camp.name);
    if (face >= needs) woken.push_back(id);
    rolls.push_back(camps.size() == 1 ? fmt::format("Needs {} or more", needs)
                                      : fmt::format("{}: {} (needs {})", camp.name, face, needs));
  }
  const std::string count = camps.size() == 1
                                ? play_->world.units.at(camps[0]).name
                                : capitalised(spelled(static_cast<int>(camps.size()))) + " camps";
  const Value facts = Value::object(
      {{"side", play_->world.units.at(camps[0]).side},
       {"camps", count},
       {"sums", joined(rolls, "; ")},
       {"woke", woken.size() == 1 ? "One camp wakes"
                                  : capitalised(spelled(static_cast<int>(woken.size()))) + " camps wake"},
       {"outcome", woken.empty() ? "sleeps" : "wakes"}});
  play_->tell({{Audience::everyone(), "wake", facts, play_->last_rolls(static_cast<int>(camps.size()))}});
  Go go = current_go(play_->world);
  for (const UnitId& id : woken) {
    // Turning out is all that it does in this go.
    if (const Unit* unit = turn_out(play_->world.units.at(id))) go.done.push_back(unit->id);
  }
  remember(play_->world, go);
  return static_cast<int>(woken.size());
}

}  // namespace sandtable::hex
