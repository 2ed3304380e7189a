// What the hex rules add to the language of a game: commands and wording.

#include "rules/hex/hex.hpp"

#include "json/reader.hpp"
#include "rules/common/counters.hpp"
#include "rules/hex/clash.hpp"

namespace sandtable::hex {

namespace {

// These rules tell horse and guns from foot only by their numbers, so a type's name is the best guide.
Symbol symbol_for(const std::string& kind, const UnitType& type) {
  if (type.commander || type.camp) return type.camp ? Symbol::camp : Symbol::leader;
  const auto says = [&kind](const char* word) { return kind.find(word) != std::string::npos; };
  if (std::ranges::any_of(std::array{"artillery", "gun", "batter", "cannon", "howitzer", "mortar"}, says))
    return Symbol::guns;
  const std::array riders{"caval", "horse", "dragoon", "hussar", "lancer", "cuirassier", "knight", "mounted"};
  return !type.on_foot.empty() || (std::ranges::any_of(riders, says) && !says("dismounted")) ? Symbol::horse
                                                                                             : Symbol::foot;
}

}  // namespace

HexRules::HexRules(const Scenario& scenario, const Reader& root)
    : RuleSystem({.version = 4,
                  .conditions = {disordered, exhausted, dismounted},
                  .better_when_lower = {StatId("morale")}}),
      scenario_(&scenario),
      tables_(read_hex_tables(root, scenario)),
      arguments_(root["arguments"]),
      templates_(scenario, HexRules::grammar()) {
  templates_.read_for_units(root["arguments"]["templates"], {"go"}, scenario.start);
  for (const auto& [kind, type] : tables_.types) {
    UnitTraits traits{symbol_for(kind, type)};
    if (!type.camp && !type.commander) traits.reach = {type.move, type.range};
    if (const auto on_foot = tables_.types.find(type.on_foot); on_foot != tables_.types.end())
      traits.reach_on_foot = {on_foot->second.move, on_foot->second.range};
    describe_kind(kind, traits);
  }
}

Grammar HexRules::grammar() const {
  using enum FieldType;
  using enum Need;
  const FormField by{"by", role};
  const FormField which{"unit", unit, required};
  Grammar all = arguments_.grammar();
  all.add({.effects = {counter_form("create", "unit_kind"), give_form()}});
  const FormField target{"target", unit, required};
  const RoleAccess alone{{"unit"}};
  const RoleAccess aimed{{"unit", "target"}};
  all.add({{{"move",
             "Move",
             {by, which, {"to", place, required}},
             own(&HexRules::move),
             RoleAccess{{"unit", "to"}}},
            {"dismount", "Dismounting", {by, which}, own(&HexRules::move), alone},
            {"fire", "Fire", {by, which, target}, own(&HexRules::attack), aimed},
            {"fight", "Close combat", {by, which, target}, own(&HexRules::attack), aimed},
            {"rally", "Rally", {by, which}, own(&HexRules::rally), alone},
            {"wake", "Waking", {by, {"unit", unit}}, own(&HexRules::wake), alone},
            {"hit", "Hit", {which}, own(&HexRules::hit)},
            {"pursue", "Pursuit", {by}, own(&HexRules::pursue), RoleAccess()}}});
  return all;
}

std::vector<StreamId> HexRules::streams(const Cast& cast) const {
  std::vector<StreamId> all = argument::streams_of(cast);
  for (const Unit& unit : scenario_->start.units) {
    for (const char* purpose : {"fire", "combat", "morale", "wake"})
      all.push_back(stream_for(purpose, unit.id));
  }
  return all;
}

std::vector<Phrase> HexRules::phrases() const {
  constexpr std::string_view fires = "{unit} fires";
  constexpr std::string_view volley = "The target is {target}";
  constexpr std::string_view is_hit = "{unit} is hit";
  constexpr std::string_view tries = "{unit} tries to rally";
  std::vector<Phrase> all = argument::Arguments::phrases();
  std::ranges::copy(counter_phrases(), std::back_inserter(all));
  all.insert(
      all.end(),
      {{"needs-a-pattern",
        R"(A new unit on hexes needs "to", and "like" or the "unit_kind" of one that the scenario has.)"},
       {"no-neutrals", "These rules have no neutral units."},
       {"camp-stays", "A camp cannot be copied or given away."}});
  all.insert(
      all.end(),
      {
          of_volley({"fire/miss", volley, fires, "{sums}", "It misses"}),
          of_volley({"fire", volley, fires, "{sums}", "A hit, and it {result}"}),
          of_combat({"close-combat", "{unit} attacks {target}", "Close combat in {at}", "{sums}",
                     "{loser} loses, and {result}"}),
          {"hit/retreats", is_hit, "Morale test", "{sums}", "It keeps its order"},
          {"hit", is_hit, "Morale test", "{sums}", "It fails"},
          {"rally/rallies", tries, "Rally", "{sums}", "It rallies"},
          {"rally", tries, "Rally", "{sums}", "It stays disordered"},
          {"wake/wakes", "{^camps} may wake", "The alarm", "{^sums}", "{^woke}"},
          {"wake", "{^camps} may wake", "The alarm", "{sums}", "Nobody stirs"},
          {"turns-out", "{unit} turns out in {at}"},
          {"dismounts", "{unit} dismounts"},
          {"goes-along", "{unit} goes too"},
          {"halted", "{unit} runs into the enemy, and halts"},
          {"retreat", "{unit} retreats to {to}"},
          {"routs", "{unit} routs"},
          {"overrun", "{unit} is overrun"},
          {"caught", "{unit} was in it, and is lost"},
          {"escapes", "{unit} rides clear, to {to}"},
          {"captured", "{unit} has no men left, and quits the field"},
          {"exhausted",
           "{side} {is/are} exhausted: {its/their} units may fire and fall back, but not close with the "
           "enemy"},
          {"recovered", "{side} {is/are} no longer exhausted"},
          {"holds", "On {name}: {counts}"},
          {"to-hit",
           "Needs {needs} or more[ (to make {base}, with {terms@term-for})][, rolled {die}][. {test}]"},
          {"morale-test",
           "{unit}'s morale needs {needs} or more, and rolls {die}[, but there is nowhere to "
           "retreat{cornered}][, when already disordered{disordered}][, so it rolls again to avoid a rout: "
           "{again}]"},
          {"result/retreats", "retreats"},
          {"result/disordered", "is disordered"},
          {"result/routs", "routs"},
          {"named", "{unit}"},
          {"scores", "{unit} scores {total} ({=terms} + die {die})"},
          {"tie", "A tie goes to the defender"},
          {"close-combat-rule", "Each adds a die. The lower takes a hit, and a tie goes to the defender"},
          {"camps", "{~count} camps"},
          {"camp-rolls", "{unit}: {die} (needs {needs})"},
          {"one-wakes", "One camp wakes"},
          {"some-wake", "{~count} camps wake"},
          {"not-arrived", "{unit} is not on the field yet."},
          {"occupied", "There is already a unit in {at}."},
          {"pursuit", "Play goes on, for the pursuit"},
      });
  return all;
}

}  // namespace sandtable::hex
