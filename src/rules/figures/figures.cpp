// What the figures rules add to the language of a game: commands, options and wording.

#include "rules/figures/figures.hpp"

#include <fmt/core.h>

#include "json/reader.hpp"

namespace sandtable::figures {

FiguresRules::FiguresRules(const Scenario& scenario, const Reader& root)
    : TableRules({.version = 6, .conditions = {light_condition, stragglers}}, scenario, root),
      tables_(read_figures_tables(root, scenario)),
      charts_(charts_of(tables_)) {
  // A regiment that charges beside another is in the same melee.
  ground.contact = table::keep_off * 0.8;
  ground.fire_into_melees = false;
  describe_kind(std::string(card_kind), {Symbol::card, true});
  for (const auto& [arm, drill] : tables_.drills) {
    const Symbol troops = drill.mounted ? Symbol::horse : Symbol::foot;
    describe_kind(arm, {drill.artillery ? Symbol::guns : troops});
  }
}

std::vector<OptionKind> FiguresRules::options() const {
  std::vector<OptionKind> all = TableRules::options();
  all.push_back(number_option("points", "Points a side", tables_.usual_points, 10, 1000));
  all.push_back(number_option("cards", "Cards a side", tables_.usual_cards, 0, 30));
  return all;
}

Grammar FiguresRules::grammar() const {
  using enum FieldType;
  using enum Need;
  const FormField by{"by", role};
  const FormField which{"unit", unit, required};
  const FormField with{"with", units};
  Grammar all = table_grammar();
  const FormField target{"target", unit};
  const FormField formation{"formation", choice, required, {std::string(in_line), std::string(in_column)}};
  all.add(
      {{{"muster",
         "Muster",
         {by, {"side", side}, {"army", army, required}},
         own(&FiguresRules::muster),
         RoleAccess{{"side", "army"}}},
        {"card",
         "Card",
         {by, {"side", side}, {"unit", unit}, with, {"at", place}, {"men", number}},
         own(&FiguresRules::lay_card),
         RoleAccess{{"side", "unit", "with", "at", "men"}}},
        {"expose", "Turning over", {by, which}, own(&FiguresRules::turn_over), RoleAccess{{"unit"}}},
        {"form",
         "Formation",
         {by, which, with, formation},
         own(&FiguresRules::form),
         RoleAccess{{"unit", "with", "formation"}}},
        {"re-form", "Re-forming", {by, which}, own(&FiguresRules::re_form)},
        {"fire",
         "Fire",
         {by, {"unit", unit}, target, {"range", word}, {"cover", flag}, {"column", flag}, {"hits", number}},
         own(&FiguresRules::fire),
         RoleAccess{{"unit", "target"}, true}},
        {"melee",
         "Melee",
         {by, which, target, with, {"cover", flag}, {"attackers_lost", number}, {"defenders_lost", number}},
         own(&FiguresRules::fight),
         RoleAccess{{"unit"}, true}}}});
  return all;
}

std::vector<StreamId> FiguresRules::streams(const Cast& cast) const {
  std::vector<StreamId> all = argument::streams_of(cast);
  for (const Side& side : scenario().sides) {
    for (const char* purpose : {"fire:", "melee:"}) all.emplace_back(purpose + side.id.str());
  }
  return all;
}

std::vector<Phrase> FiguresRules::phrases() const {
  std::vector<Phrase> all = table_phrases();
  all.insert(
      all.end(),
      {
          {"muster", "{troops}: {points} points[. {remark}]", "{side} muster{s/}"},
          {"typed-names", "{side} would name regiments {typed}, if the umpire lets those names through"},
          {"arms", "{arms@arm|, }"},
          {"arm", "{name} {count}"},
          {"muster-notes", "{parts| }"},
          {"unspent", "{points#point/points} of the {size} agreed [is{one}][are{many}] unspent."},
          {"none-light", "No brigade is named as light infantry."},
          {"regiment", "{unit} ({men#man/men})"},
          {"men-of", "{name} ({men#man/men})"},
          {"nobody", "nobody"},
          {"hides", "{unit} hides {troops}."},
          {"renamed", "So that no gap in their names betrays a card: {swaps@takes-name|, }"},
          {"takes-name", "{unit} is now {target}"},
          {"by-fire", " by the fire"},
          {"by-melee", " as it enters a melee"},
          {"too-many-men", "A regiment has room for 100 men at most."},
          {"volley",
           "{dice#die/dice} for [{men#man/men}][a column{column}][stragglers{stragglers}] at {band} "
           "range[ ({inches} in)][, each {terms@term-for}][, halved in cover{halved}]"},
          {"gunfire",
           "A gun at {band} range[ ({inches} in)] hits on {needs} or more[, with {terms@term-for}], "
           "and then takes a die of men[, halved beyond {beyond} in{halved}]"},
          {"faces", "Rolled {faces}"},
          {"none-hit", "Nobody is hit"},
          {"hit", "{men#man is/men are} hit"},
          {"pairs", "{men#man/men} against {others}, so {pairs#pair/pairs}[ ({terms@bonus-of|, })]"},
          {"bonus-of", "{unit} {add} {label}"},
          {"melee-rule", "The lower die of each falls, and more men left wins"},
          {"paired-faces", "Rolled {pairs@pair|, }"},
          {"pair", "{attack}:{defence}"},
          {"melee-won", "{side} win{s/}, with {more} left to {fewer}"},
          {"melee-drawn", "Neither wins, with {more} left each"},
          {"on-the-card", "The odds depend on what is on the card"},
          {"mustered", "{side} {has/have} chosen an army"},
          {"card", "{name} hides {troops}"},
          {"card-lifted", "{name} is taken up again"},
          {"ready", "{side} {is/are} ready"},
          {.kind = "curtain", .body = "The curtain lifts", .opens = true},
          {"exposed", "{unit} is turned over{why}, and shows {troops}"},
          {"rejoins", "{name} rejoins {unit}"},
          {"re-forms", "{unit} re-forms"},
          of_volley({"fire", "The target is {target}", "{unit} fires", "{sums}", "{result}"}),
          {"casualties", "{men}", "The casualties come off"},
          {"wiped-out", "{unit} is wiped out"},
          of_combat({"melee", "{units} against {targets}", "Melee", "{sums}", "{result}"}),
          {"loses", "{unit} loses {men}"},
          {"straggles", "{unit} is now stragglers"},
          {"bonus", "A bonus move of half a move goes to {units}"},
          {"broken", "{side} {has/have} lost half {its/their} points"},
          {"points-left", "Points left: {counts}"},
      });
  return all;
}

std::vector<Passage> FiguresRules::play_sheet() const {
  return {
      {"A turn",
       "One side moves and then the other, and the first mover changes each turn. Then both fire volleys, "
       "then "
       "both fire artillery, and then the melees are fought. Men who are hit stay until all have fired."},
      {"Cards",
       fmt::format("A card hides 1 to {} men, and moves as the slowest of them would. It is turned over "
                   "when its owner chooses, when it fires or enters a melee, or when fire hits it.",
                   tables_.most_on_a_card)},
      {"Volleys",
       fmt::format("Roll a die for each {} men, or for a remainder of more than two, and at least one. A "
                   "column or stragglers roll one. Take the range off each die, and what is left is men "
                   "hit. In cover, halve the total and round down.",
                   tables_.men_a_die)},
      {"Guns", fmt::format("A gun must roll its range's number to hit, and then takes a die of men. Beyond "
                           "{} inches, halve that and round up.",
                           tables_.full_effect)},
      {"Melee",
       fmt::format("Men pair off and roll a die each, with +{} if mounted or defending cover. The lower "
                   "falls, and a tie spares both. The side with more men left wins half a move, which may "
                   "not start a melee. The loser falls back as stragglers, as both do if they are equal. "
                   "Stragglers re-form by standing still for a turn.",
                   tables_.melee_bonus)},
      {"Victory",
       "A side loses when half its points are gone. If the game is ended first, the side with more "
       "points left wins."}};
}

}  // namespace sandtable::figures
