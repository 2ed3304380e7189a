// What the assault rules add to the language of a game: commands, options and wording.

#include "rules/assault/assault.hpp"

#include "base/text.hpp"
#include "engine/effects.hpp"
#include "json/reader.hpp"
#include "rules/assault/storm.hpp"

#include <fmt/format.h>

namespace sandtable::assault {

AssaultRules::AssaultRules(const Scenario& scenario, const Reader& root)
    : RuleSystem({.version = 2,
                  .conditions = {gapped, fraise_cut, delayed, disordered},
                  .roles_win = true,
                  .looks_back = false}),
      scenario_(&scenario),
      tables_(read_assault_tables(root, scenario)),
      arguments_(root["arguments"]),
      templates_(scenario, AssaultRules::grammar()) {
  templates_.read_for_units(root["arguments"]["templates"],
                            {"orders", "attacking", "sapping", "defending", "sapped", "disordered"},
                            scenario.start);
}

Grammar AssaultRules::grammar() const {
  using enum FieldType;
  using enum Need;
  const auto move = [](Play& play, const Command& command) {
    play.require_unless_forced(false, "A unit moves only by its order: to advance, or to charge.");
    move_unit(play, play.world.units.at(command.unit()), command.place("to"), "move");
  };
  const Handler arguing = own(&AssaultRules::argue);
  Grammar all = arguments_.grammar(arguing, arguing, argument::Arguments::withdraw_lodged);
  all.add(
      {{{"order",
         "Order",
         {{"by", role, required}, {"order", choice, required, order_words()}},
         own(&AssaultRules::give_order),
         RoleAccess{{"order"}}},
        {"move", "Move", {{"unit", unit, required}, {"to", place, required}}, move},
        {"fire", "Fire", {{"by", role}, {"unit", unit}}, own(&AssaultRules::engage), RoleAccess{{"unit"}}},
        {"fight",
         "Fight",
         {{"by", role}, {"unit", unit}},
         own(&AssaultRules::engage),
         RoleAccess{{"unit"}}}}});
  return all;
}

std::vector<OptionKind> AssaultRules::options() const {
  OptionKind recoil = open_option("interior-recoil", "A garrison that recoils inside",
                                  {{"stay", "Fights on"}, {"flee", "Gives up (faster)"}});
  recoil.choices.at(decltype(Choice::id)("flee")).briefing = {
      "In this game, a garrison that recoils from a melee inside its redoubt gives up at once."};
  OptionKind fraise = open_option("fraise", "A palisade above the ditch",
                                  {{"off", "No"}, {"on", "Yes: a second gap to cut"}});
  fraise.choices.at(decltype(Choice::id)("on")).briefing = {
      "In this game, a palisade stands above the ditch. The attackers must spend a turn in the ditch to cut "
      "a second gap before they can charge."};
  return {recoil, fraise};
}

std::vector<Passage> AssaultRules::play_sheet() const {
  const FireTable& fire = tables_.fire;
  const MeleeTable& melee = tables_.melee;
  return {{"Fire", fmt::format("Roll a {}-sided die, {} if disordered. {} or more costs the target 1 morale, "
                               "and {} or more 1 strength as well. Fire cannot harm troops in a redoubt.",
                               fire.die, with_sign(fire.disordered), fire.shakes, fire.kills)},
          {"Melee",
           fmt::format(
               "Each side adds its strength, its morale and a {}-sided die, {} if disordered. The ratio of "
               "the attacker's total to the defender's, rounded down, picks a column of the melee table, "
               "which shifts {} to the left against a garrison on its parapet. One more die picks the row.",
               melee.die, with_sign(melee.disordered), melee.parapet_shift)}};
}

bool AssaultRules::went_well(std::string_view outcome) const {
  const auto drives_back = [outcome](const Cell& cell) {
    return cell.text == outcome && cell.defender.recoils;
  };
  return outcome.starts_with("morale") ||
         std::ranges::any_of(tables_.melee.rows, [&](const std::vector<Cell>& row) {
           return std::ranges::any_of(row, drives_back);
         });
}

std::vector<StreamId> AssaultRules::streams(const Cast& /*cast*/) const {
  std::vector<StreamId> all;
  for (const Unit& unit : scenario_->start.units)
    all.insert(all.end(), {argument::stream_of(unit.role), fire_stream(unit.id), melee_stream(unit.id)});
  for (const Lane& lane : tables_.lanes) all.push_back(lane.stream);
  return all;
}

std::vector<Phrase> AssaultRules::phrases() const {
  const auto alone = [](std::string_view kind, std::string_view body) {
    return Phrase{.kind = kind, .body = body, .opens = true};
  };
  constexpr std::string_view volley = "A volley at {target}";
  constexpr std::string_view fires = "{unit} fires";
  std::vector<Phrase> all = argument::Arguments::phrases();
  all.insert(
      all.end(),
      {
          of_volley({"fire/miss", volley, fires, "{sums}", "It misses"}),
          of_volley({"fire/morale", volley, fires, "{sums}", "It shakes them"}),
          of_volley({"fire/morale-and-strength", volley, fires, "{sums}", "Men fall"}),
          of_volley({"fire/no-effect", volley, fires, "Fire cannot harm troops in the redoubt", "No effect"}),
          of_combat({"melee", "{unit} attacks {target}", "Melee at {lane}", "{sums}", "{outcome}"}),
          {"fire-working",
           "[On the die: {terms@term-after|, }. ]Needs {shakes} or more to cost morale, and {kills} or more "
           "to cost "
           "strength too"},
          {"term-after", "{label} {add}"},
          {"harmless", "Fire cannot harm troops in the redoubt"},
          {"dice-added", "Each adds a die[. The parapet shifts the odds to the left{wall}]"},
          {"melee-sums",
           "{totals|. }. Odds {unshifted}[, shifted to {column} by the parapet]. The table's die is {die}"},
          {"melee-dice", "{dice|, } and the table's die is {die}"},
          {"will", "{unit} will {order}"},
          {"order-hold", "hold"},
          {"order-advance", "advance"},
          {"order-gap", "cut a gap"},
          {"order-charge", "charge"},
          {"order-fire", "fire"},
          {"order-fight", "fight on"},
          {"lane-decided", "The fight for {lane} is over."},
          {"in-melee", "{unit} began the turn in melee, and cannot fire."},
          {"off-the-lane", "{unit} is not on the way to {lane}."},
          {"charge-only", "From the ditch onward, the only way forward is to charge."},
          {"abatis-stands", "The sappers must cut a gap in the abatis first."},
          {"short-of-abatis", "The sappers must reach the abatis first."},
          {"nothing-to-cut", "There is nothing left here for the sappers to cut."},
          {"short-of-ditch", "{unit} must be in the ditch before charging."},
          {"fraise-stands", "The sappers must cut a gap in the palisade first."},
          {"garrison-stays", "A garrison stays in its redoubt: it can fire, hold or charge."},
          {"no-sally", "A garrison charges only to retake its parapet, or once the enemy is inside."},
          {"no-flanking", "There is no flanking: a unit stays in its own lane."},
          alone("advance", "{unit} advances to {to}"),
          alone("charge", "{unit} charges to {to}"),
          alone("charges-again", "{unit} charges"),
          alone("abatis-cut", "{unit}'s sappers cut a gap in the abatis"),
          alone("fraise-cut", "{unit}'s sappers cut a gap in the palisade"),
          alone("sappers-delayed", "{unit}'s sappers are delayed, and cut no gap"),
          alone("order-lapses", "{unit}'s order cannot be carried out. {why}"),
          {"recoil", "{unit} recoils to {to}"},
          {"mounts", "{unit} mounts the parapet"},
          {"parapet-regained", "{unit} holds the parapet again"},
          {"gives-ground", "{unit} gives ground inside the redoubt"},
          {"flees", "{unit}'s men give up and run"},
          {"surrender", "{unit} surrenders"},
          {"repulsed", "{unit}'s attack has failed, and the survivors retreat"},
          {"spent", "{unit} can fight no more, but the redoubt has held"},
          {"redoubt-falls", "{lane} falls to {unit}"},
          {"occupies", "{unit} takes possession"},
      });
  return all;
}

}  // namespace sandtable::assault
