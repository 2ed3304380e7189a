// Melees: who is in them, and what comes of them.

#include <fmt/core.h>

#include "rules/figures/figures.hpp"

namespace sandtable::figures {

using table::entered;

std::vector<std::vector<const Unit*>> FiguresRules::open_melees(const Survey& known) {
  std::vector<std::vector<const Unit*>> all = known.melees();
  const auto has_fought = [&known](const Unit* unit) { return contains(known.go().fought, unit->id); };
  std::erase_if(all, [&has_fought](const std::vector<const Unit*>& units) {
    return std::ranges::any_of(units, has_fought);
  });
  return all;
}

// The first unit's side attacks.
Melee FiguresRules::melee_among(const Survey& known, const std::vector<const Unit*>& units, bool cover,
                                const Viewer& knower) const {
  Melee melee{{{{units.front()->side, {}}, {enemy_of(units.front()->side), {}}}}};
  std::vector<const Unit*> fighters;
  for (const Unit* unit : units) {
    for (const Unit* each : is_card(*unit) ? troops_on(known.world(), *unit) : std::vector{unit}) {
      if (!contains(fighters, each)) fighters.push_back(each);
    }
  }
  for (const Unit* unit : fighters) {
    const bool attacks = unit->side == melee.parties[0].side;
    const bool defends =
        known.real() ? !attacks : !contains(known.go().charged, unit->id) && unit != units.front();
    Melee::Body body{unit->id, unit->stat(tables_.men),
                     modifier_terms(known.world(), *unit, "melee", knower)};
    if (tables_.drill_of(*unit).mounted) {
      body.terms.push_back({"mounted", tables_.melee_bonus});
    } else if (defends && (cover || known.in_cover(*unit))) {
      body.terms.push_back({"defending cover", tables_.melee_bonus});
    }
    body.add = static_cast<int>(std::clamp<std::int64_t>(Score{{}, body.terms}.total(), -100, 100));
    Melee::Party& party = melee.parties.at(attacks ? 0 : 1);
    party.men += body.men;
    party.bodies.push_back(std::move(body));
  }
  return melee;
}

// On screen it is all who are in contact, unless the umpire names a target that is not.
Melee FiguresRules::melee_in(const Survey& known, const Command& command, const Viewer& knower) const {
  return melee_among(known, known.all_in_melee(command), command.flag("cover"), knower);
}

void FiguresRules::fight(Play& play, const Command& given) const {
  World& world = play.world;
  play.require_in_progress_unless_forced();
  require_measured(play, given, {"cover"});
  Play::require(world.turn.phase != curtain, "The curtain has not lifted yet.");
  play.require_unless_forced(world.turn.phase == melees,
                             "Melees come last in the turn, after the artillery.");
  // Everyone on a card that is named comes into it.
  std::vector<UnitId> named = given.units();
  if (given.has("target")) named.push_back(given.target());
  std::vector<UnitId> fighters;
  for (const UnitId& id : named) {
    const Unit& unit = world.units.at(id);
    if (is_card(unit) && unit.in_play()) {
      std::ranges::move(expose(play, UnitId(id), say("by-melee"), named), std::back_inserter(fighters));
      continue;
    }
    if (unit.figures.carrier) expose(play, UnitId(unit.figures.carrier), {}, named);
    fighters.push_back(id);
  }
  Play::require(!fighters.empty(), "There is nobody on that card.");
  const Command command{
      {Value(given.fields).erase("target").set("unit", fighters.front()).set("with", list_of(fighters))}};
  const Survey known = survey(world);
  for (const UnitId& id : fighters) {
    const Unit& unit = world.units.at(id);
    require_in_play(unit);
    play.require_unless_forced(
        known.real() || contains(known.melee_of(world.units.at(fighters.front())), &unit),
        unit.name + " is not in contact.");
    play.require_unless_forced(!contains(known.go().fought, id),
                               "A melee is one round, and " + unit.name + " has fought its own.");
  }
  const Melee melee = melee_in(known, command, Viewer::umpire());
  Play::require(melee.pairs() > 0, "A melee needs men of both sides.");

  const std::array ranks{melee.ranks(0), melee.ranks(1)};
  std::map<UnitId, int> fallen;
  const auto falls = [&](std::size_t party, std::size_t body) {
    ++fallen[melee.parties.at(party).bodies[body].unit];
  };
  std::array<int, 2> lost{entered(command, "attackers_lost", melee.parties[0].men),
                          entered(command, "defenders_lost", melee.parties[1].men)};
  Words dice = say("at-the-table");
  if (command.has("attackers_lost") != command.has("defenders_lost"))
    throw Refusal(Fault::bad_command, "Give what both sides lost, or neither.");
  if (command.has("attackers_lost")) {
    play.require_unless_forced(
        lost[0] + lost[1] <= melee.pairs(),
        fmt::format("At most one man falls in each pair, and there {}.",
                    melee.pairs() == 1 ? "is one" : fmt::format("are {}", melee.pairs())));
    for (const std::size_t party : {0U, 1U}) {
      for (std::size_t man = 0; std::cmp_less(man, lost.at(party)); ++man) falls(party, ranks.at(party)[man]);
    }
  } else {
    lost = fight_melee(
        melee, ranks,
        [&](std::size_t party, std::string_view whose) {
          return play.roll(StreamId("melee:" + melee.parties.at(party).side.str()), 6, whose);
        },
        falls);
    Value pairs;
    for (std::size_t die = 0; die < play.rolls.size(); die += 2)
      pairs.push(Value::object({{"attack", play.rolls[die].face}, {"defence", play.rolls[die + 1].face}}));
    dice = say("paired-faces", {{"pairs", pairs}});
  }
  const SideId winner = winner_of(melee, lost);
  play.outcome = winner ? winner.str() : "draw";
  play.results = Value::object({{"attackers_lost", lost[0]}, {"defenders_lost", lost[1]}});
  const auto ids = [](const Melee::Party& party) {
    return list_of(party.bodies, std::mem_fn(&Melee::Body::unit));
  };
  const auto [fewer, more] = std::minmax({melee.parties[0].men - lost[0], melee.parties[1].men - lost[1]});
  tell_sums(play, "melee",
            Value::object({{"side", winner},
                           {"units", ids(melee.parties[0])},
                           {"targets", ids(melee.parties[1])},
                           {"outcome", play.outcome},
                           {"result", say(winner ? "melee-won" : "melee-drawn",
                                          {{"side", winner}, {"more", more}, {"fewer", fewer}})}}),
            sentences({melee.working(), dice}),
            sentences({melee_in(known, command, Viewer::room()).working(), dice}),
            static_cast<int>(play.rolls.size()));
  for (const auto& [id, men] : fallen) {
    world.units.at(id).stats.at(tables_.men).value -= men;
    play.tell(Audience::everyone(), "loses", Value::object({{"unit", id}, {"men", men}}));
  }
  after_melee(play, melee, winner);
}

void FiguresRules::after_melee(Play& play, const Melee& melee, const SideId& winner) const {
  World& world = play.world;
  std::array<Point, 2> middles;
  for (const std::size_t party : {0U, 1U}) {
    Line places;
    for (const Melee::Body& body : melee.parties.at(party).bodies) {
      places.push_back(spot_of(world.units.at(body.unit).at).value_or(Spot()).at);
      after_fighting(play, body.unit);
    }
    middles.at(party) = middle_of(places);
  }
  count_losses(play);
  std::vector<UnitId> rewarded;
  for (const std::size_t party : {0U, 1U}) {
    for (const Melee::Body& body : melee.parties.at(party).bodies) {
      Unit& unit = world.units.at(body.unit);
      if (!unit.in_play()) continue;
      if (unit.side == winner) {
        table::allow_move(world, unit.id, table::whole_move / 2);
        rewarded.push_back(unit.id);
        continue;
      }
      unit.figures.formation = stragglers;
      size_up(unit);
      play.tell(Audience::everyone(), "straggles", Value::object({{"unit", unit.id}}));
      // The whole party goes back the same way.
      const Point from = spot_of(unit.at).value_or(Spot()).at + middles.at(1 - party) - middles.at(party);
      fall_back(play, unit, from, tables_.drill_of(unit).straggling);
    }
  }
  if (!rewarded.empty())
    play.tell(Audience::everyone(), "bonus", Value::object({{"units", list_of(rewarded)}}));
}

}  // namespace sandtable::figures
