// What the matrix rules add to the language of a game: commands, effects, options and wording.

#include "rules/matrix/matrix.hpp"

#include "json/reader.hpp"
#include "rules/common/counters.hpp"
#include "rules/matrix/actors.hpp"
#include "rules/matrix/battles.hpp"
#include "rules/matrix/blanks.hpp"
#include "rules/matrix/maps.hpp"
#include "rules/matrix/victory.hpp"

namespace sandtable::matrix {
MatrixRules::MatrixRules(const Scenario& scenario, const Reader& root)
    : RuleSystem(
          {.version = 3, .ends_by_argument = true, .counters_take_any_stat = true, .indexes_units = true}),
      scenario_(&scenario),
      tables_(read_tables(root, scenario)),
      arguments_(root["arguments"]),
      templates_(scenario, MatrixRules::grammar()) {
  read_matrix_templates(root["arguments"]["templates"], scenario, templates_);
}

Grammar MatrixRules::grammar() const {
  using enum FieldType;
  using enum Need;
  const auto withdraw = [](Play& play, const Command& command) {
    argues_under_seal(play.world) ? argument::Arguments::withdraw_lodged(play, command)
                                  : argument::withdraw(play, command);
  };
  const auto in_battle = [this](void (Battles::*handler)(const Command&)) {
    return
        [this, handler](Play& play, const Command& command) { (Battles(play, tables_).*handler)(command); };
  };
  const FormField by{"by", role};
  const FormField to{"to", place, required};
  const RoleAccess march{{"unit", "to"}};
  Grammar all = arguments_.grammar(own(&MatrixRules::argue), own(&MatrixRules::propose), withdraw);
  all.add({.commands = {{"move", "Move", {by, {"unit", unit}, to}, own(&MatrixRules::move), march},
                        {counter_form("add-counter", "kind"), add_counter},
                        {"add-map", "New map", {{"board", object}, {"picture", picture}}, add_map},
                        {"add-place",
                         "Naming a place",
                         {{"name", text, required}, {"at", place}, {"drop", flag}},
                         name_place},
                        {"direct",
                         "Send directions",
                         {{"by", role, required}, {"text", text, required}, {"audience", audience}},
                         &MatrixRules::direct,
                         RoleAccess::to_the_inbox({"text", "audience"})}},
           .effects = {counter_form("create", "unit_kind"), give_form()}});
  all.add(actors_grammar());
  if (!tables_.battles) return all;
  all.add(
      {.commands =
           {{"fight", "Fight", {by, {"at", place}}, in_battle(&Battles::fight)},
            {"retreat", "Retreat", {by, {"unit", unit, required}, to}, in_battle(&Battles::retreat), march}},
       .effects = {
           {"battle", "Start a battle", {{"at", place, required}, {"against", side}}},
           {"losses", "Losses in this battle", {{"side", side, required}, {"lose", number, required}}},
           {"retreat", "Retreat from this battle", {{"side", side, required}}},
       }});
  return all;
}

std::vector<OptionKind> MatrixRules::options() const {
  std::vector<OptionKind> all;
  if (tables_.battles && scenario_->board && !scenario_->start.units.empty()) {
    all.push_back(open_option("battle", "Battles are settled by",
                              {{"dice", "Dice (faster)"}, {"argument", "Argument"}}));
    all.push_back(
        open_option("modifiers", "A bonus counts in battle if won",
                    {{"before-battle", "Before the battle"}, {"earlier-turn", "On an earlier turn"}}));
  }
  all.push_back(open_option("planning", "Each turn opens with planning", {{"off", "No"}, {"on", "Yes"}}));
  all.push_back(open_option("order-of-play", "Teams play",
                            {{"fixed", "One after another"},
                             {"shuffled", "In a new order each turn"},
                             {"sealed", "All at once, under seal"}}));
  return all;
}

std::vector<StreamId> MatrixRules::streams(const Cast& cast) const {
  std::vector<StreamId> all = argument::streams_of(cast);

  for (const Side& side : cast.sides) all.push_back(battle_stream(side.id));
  return all;
}

std::vector<Passage> MatrixRules::play_sheet() const {
  return rules_in_brief(*scenario_, tables_);
}

std::vector<Phrase> MatrixRules::phrases() const {
  std::vector<Phrase> all = argument::Arguments::phrases();
  for (const std::vector<Phrase>& more : {counter_phrases(), actors_phrases()})
    all.insert(all.end(), more.begin(), more.end());
  all.insert(
      all.end(),
      {
          {"order-drawn", "The order of play is {roles}"},
          {.kind = "another-map", .body = "A new map takes the old one's place", .opens = true},
          {"cannot-march", "{unit} cannot march after all"},
          {.kind = "new-map", .body = "A map is laid on the table", .opens = true},
          {"battle-called", "There will be a battle in {at}"},
          of_combat({"battle", "{viewers} fight it out", "Battle in {at}", "{sums}", "{side} win{s/}"}),
          of_combat({"battle/draw", "{viewers} fight it out", "Battle in {at}", "{sums}", "A draw"}),
          of_combat({"battle-joined", "{viewers} fight it out", "Battle in {at}", "{sums}",
                     "{side} argue{s/} the outcome first"}),
          {"battle-reply", "Now {side} argue{s/} the outcome"},
          {"battle-undecided", "The battle in {at} is undecided"},
          {"battle-off", "The battle in {at} is off"},
          {"losses", "{side} lose{s/} {amount} {stat}"},
          {"retreat", "{unit} retreats[ from {from}] to {to}"},
          {"trapped", "{unit} has nowhere to retreat, and loses {amount} more {stat}"},
          {"surrender", "{unit} surrenders"},
          {"directions", "{message}", "{by} send{s/} directions to {viewers}"},
          {"stays", "{unit} stays"},
          {"moves", "{unit} moves"},
          {"all-at-once", "Every army acts at once"},
          {"never-moves", "{unit} never moves."},
          {"no-enemies",
           "A battle needs opposing units in one area, and there are none[ in sight{seen}] in {at}."},
          {"not-there", "{side} {has/have} no unit in {at}."},
          {"called-already", "A battle has already been called in {at}."},
          {"retreat-first", "The beaten must retreat from {at} first."},
          {"in-no-battle", "{side} {is/are} in no battle whose outcome is being settled."},
          {"losses-range", "lose: This must be from 0 to {most}, not {amount}."},
          {"losses-most", "A battle costs a side at most {most} strength."},
          {"losses-unargued", "Losses can be argued only as the outcome of a battle."},
          {"retreat-unargued", "A retreat can be argued only as the outcome of a battle."},
      });
  return all;
}

}  // namespace sandtable::matrix
