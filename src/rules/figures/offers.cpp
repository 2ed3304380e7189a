// What each side may do now, and how to say so.

#include <fmt/core.h>

#include "base/text.hpp"
#include "rules/figures/defaults.hpp"
#include "rules/figures/figures.hpp"

namespace sandtable::figures {
namespace {

using table::Go;
using table::units_field;

std::vector<OfferField> melee_totals() {
  return {table::total("attackers_lost", "attackers lost"), table::total("defenders_lost", "defenders lost")};
}

bool has_cards(const World& world, const SideId& side) {
  return std::ranges::any_of(world.units, [&side](const Unit& unit) {
    return is_card(unit) && unit.in_play() && unit.side == side;
  });
}

}  // namespace

void FiguresRules::offer_set_up(const Survey& known, const Role& role, std::vector<Offer>& all) const {
  const World& world = known.world();
  const auto on_the_table = [&](const Unit& unit) {
    return commands(role, unit) && unit.in_play() && known.knows(unit);
  };
  const auto cards = std::ranges::count_if(
      world.units, [&](const Unit& unit) { return on_the_table(unit) && is_card(unit); });
  for (const Unit& unit : world.units) {
    if (!on_the_table(unit) || is_card(unit) || cards >= world.option_number("cards")) continue;
    OfferField some{"men", FieldType::number};
    for (int men = 1; men < unit.stat(tables_.men) && men <= tables_.most_on_a_card; ++men)
      some.choices.push_back(std::to_string(men));
    if (!some.choices.empty() && !tables_.drill_of(unit).artillery)
      all.emplace_back(offer_for(unit, role.id, "card", "Put some men on a card", {some})).aside = true;
    if (unit.stat(tables_.men) < 1 || unit.stat(tables_.men) > tables_.most_on_a_card) continue;
    Offer& offer = all.emplace_back(offer_for(unit, role.id, "card", "Put on a card"));
    offer.takes_more = true;
    const std::optional<Spot> spot = spot_of(unit.at);
    // A card in a regiment's default place would tell its arm.
    if (spot && !is_in_default_place(world, unit) &&
        (nearest_in(zone_of(unit.side), spot->at) - spot->at).length() < 0.01)
      offer.fields.push_back({"at", FieldType::place, {unit.at.str()}});
  }
  if (!leads(role)) return;
  OfferField army{"army", FieldType::army};
  for (const Army& ready : tables_.armies->ready) {
    if (tables_.armies->points_of(ready) <= world.option_number("points")) army.choices.push_back(ready.name);
  }
  all.push_back({"muster", role.id, "Muster", {army}});
  if (mustered(world, role.side) > 0)
    all.push_back({"next", role.id, name_of_side(world, role.side) + " is ready"});
}

void FiguresRules::offer_fire(const Survey& known, const Unit& unit, const RoleId& role,
                              std::vector<Offer>& all) const {
  if (!bar_to_firing(known, unit).empty()) return;
  const Drill& drill = tables_.drill_of(unit);
  std::vector<const Unit*> targets = known.enemies_in_range(unit, drill.ranges.back().to);
  std::erase_if(targets, [&](const Unit* enemy) { return !shot_at(known, unit, *enemy).bar.empty(); });
  if (targets.empty()) return;
  // They are offered in the order of battle.
  std::ranges::sort(targets);
  Offer& offer = all.emplace_back(offer_for(unit, role, "fire", drill.artillery ? "Gunfire" : "Volley",
                                            {units_field("target", targets)}));
  offer.totals = {table::total("hits", "men hit")};
  if (!known.real()) return;
  offer.fields.push_back(table::range_field(drill.ranges));
  if (!drill.artillery) offer.ticks = {table::tick("cover", "Cover"), table::tick("column", "Column firing")};
}

void FiguresRules::offer_for_unit(const Survey& known, const Unit& unit, const RoleId& role,
                                  const Sought& sought, std::vector<Offer>& all) const {
  const Go& go = known.go();
  offer_marches(known, unit, role, sought, all);
  for (const std::string_view formation : {in_line, in_column}) {
    if (!sought.has("form") || (known.real() && go.phase != moving) ||
        !bar_to_forming(known, unit, formation).empty())
      continue;
    Offer& offer = all.emplace_back(offer_for(unit, role, "form", fmt::format("Form {}", formation),
                                              {{"formation", FieldType::choice, {std::string(formation)}}}));
    offer.takes_more = true;
    offer.aside = true;
  }
  if (is_card(unit) && sought.has("expose")) {
    // Were a phase to pass by itself only when a card could do no more, that would tell what is on it.
    const Unit* enemy = known.nearest_enemy(unit);
    const bool in_range =
        known.real() ||
        (enemy != nullptr && known.gap(unit, *enemy) <= tables_.longest_range(go.phase == artillery));
    all.emplace_back(
           offer_for(unit, role, "expose", go.phase == curtain ? "Take the card up" : "Turn it over"))
        .aside =
        go.phase == moving ? go.side != unit.side : go.phase == melees || go.phase == curtain || !in_range;
  } else if (!is_card(unit) && sought.has("fire")) {
    offer_fire(known, unit, role, all);
  }
  std::vector<const Unit*> foes =
      known.real() && go.phase == melees ? known.enemies_of(unit) : std::vector<const Unit*>();
  const auto can_fight = [&](const Unit* each) {
    const Unit unseen{.side = each->side, .secret = true};
    return !contains(go.fought, each->id) &&
           (!is_card(*each) || !known.knows(unseen) || !troops_on(known.world(), *each).empty());
  };
  std::erase_if(foes, std::not_fn(can_fight));
  if (foes.empty() || !can_fight(&unit)) return;
  Offer& melee = all.emplace_back(offer_for(unit, role, "melee", "Melee", {units_field("target", foes)}));
  melee.takes_more = true;
  melee.ticks = {table::tick("cover", "Cover for the defenders")};
  melee.totals = melee_totals();
}

std::vector<Offer> FiguresRules::table_offers(const Survey& known, const Role& role,
                                              const Sought& sought) const {
  std::vector<Offer> all;
  const World& world = known.world();
  const Go& go = known.go();
  if (!contains(go.ready, role.side)) {
    for (const Unit& unit : world.units) {
      if (sought.has(unit) && commands(role, unit) && unit.in_play() && known.knows(unit))
        offer_for_unit(known, unit, role.id, sought, all);
    }
    if (go.phase == curtain) offer_set_up(known, role, all);
  }
  const bool can_fire = std::ranges::any_of(all, [&world](const Offer& offer) {
    return offer.verb == "fire" && !world.units.at(offer.counter).out_of_sight();
  });
  if (can_fire && !known.real())
    all.push_back({"fire", role.id, name_of_side(world, role.side) + ": all fire at the nearest"});
  // Where both sides act, the first mover speaks for the table.
  if (go.phase != curtain && leads(role) &&
      role.side == (go.phase == moving ? go.side : first_mover(world))) {
    const auto open = go.phase == melees ? open_melees(known) : std::vector<std::vector<const Unit*>>();
    for (const std::vector<const Unit*>& units : open)
      all.emplace_back(Offer{"melee", role.id, "Fight", {units_field("unit", {units.front()})}}).totals =
          melee_totals();
    static const std::map<std::string_view, const char*> labels{{moving, "End the move"},
                                                                {volleys, "All have fired"},
                                                                {artillery, "All guns have fired"},
                                                                {melees, "End the turn"}};
    if (open.empty()) all.push_back({"next", role.id, labels.at(go.phase)});
  }

  return all;
}

void FiguresRules::describe_curtain(const World& world, const Viewer& viewer, Situation& situation) const {
  const Go go = table::current_go(world);
  Recruiting recruiting{tables_.armies, world.option_number("points"), {}};
  for (const Side& side : scenario().sides) {
    if (!situation.called && !contains(go.ready, side.id)) situation.called = side.id;
    situation.zones.push_back({side.name + " sets up here", side.id, zone_of(side.id)});
    if (mustered(world, side.id) > 0 && Audience(side.id).includes(viewer))
      recruiting.armies[side.id] =
          army_from(table::recalled(world, "army:" + side.id.str())["army"], *tables_.armies);
  }
  situation.private_to = situation.called;
  situation.call = "The curtain is down";
  situation.up_next = "The curtain lifts";
  const std::string name = name_of_side(world, situation.called);
  situation.prompt =
      mustered(world, situation.called) == 0
          ? fmt::format("{} buys an army of up to {} points, in secret.", name, recruiting.points)
          : fmt::format("{} sets up behind the curtain, and may hide troops on {}.", name,
                        counted(world.option_number("cards"), "card", "cards"));
  situation.reminders = {
      fmt::format("A card hides from 1 to {} men. Hold Shift to pick several regiments for one card.",
                  tables_.most_on_a_card)};
  situation.recruiting = std::move(recruiting);
}

std::vector<Check> FiguresRules::checklist(const Survey& known) const {
  const Go& go = known.go();
  if (go.phase == curtain)
    return {{fmt::format("Each side sets up within {} inches of its own long edge.", tables_.zone)}};
  if (go.phase == volleys)
    return {{"A unit needs its target in front and in sight. A card that fires is turned over first."}};
  if (go.phase == artillery) return {};
  if (go.phase == melees)
    return {{"Name every regiment in the melee, an attacker first."},
            {"Move the loser back as stragglers. The winner has half a move, which may not start a melee."}};
  std::vector<Check> checks{
      {"Woods and streams halve a move, and changing formation takes half. The tables are under F11."}};
  Check still{"Stragglers who stood still re-form."};
  for (const Unit& unit : known.world().units) {
    if (unit.side == go.side && known.fights(unit) && unit.figures.formation == stragglers)
      still.deeds.push_back({unit.name, Value::object({{"do", "re-form"}, {"unit", unit.id}})});
  }
  if (!still.deeds.empty()) checks.push_back(std::move(still));
  return checks;
}

void FiguresRules::describe_phase(const Survey& known, Situation& situation) const {
  const World& world = known.world();
  const Go& go = known.go();
  const std::vector<Passage> sheet = play_sheet();
  situation.passes_if_empty = !known.real() || go.phase != moving;
  if (go.phase == moving) {
    const std::string name = name_of_side(world, go.side);
    situation.called = go.side;
    if (!known.real() && has_cards(world, go.side)) situation.private_to = go.side;
    situation.call = name + " moves";
    situation.prompt = name + " moves.";
    situation.up_next =
        go.side == first_mover(world) ? name_of_side(world, enemy_of(go.side)) + " moves" : "Volleys";
    situation.reminders = {
        "Woods and streams halve a move, and changing formation takes half. Only a column gains from a road.",
        "Drop a regiment on an enemy to charge. Stragglers re-form by standing still."};
  } else if (go.phase == melees) {
    situation.call = "Melees";
    situation.prompt = open_melees(known).empty() && !known.real()
                           ? "Winners may take their bonus moves, and then the turn ends."
                           : "Melees are fought, man against man.";
    situation.up_next = name_of_side(world, scenario().sides[0].id) + " moves";
    situation.reminders = {sheet.at(4).text};
  } else {
    situation.call = go.phase == volleys ? "Volleys" : "Artillery";
    situation.prompt = (go.phase == volleys ? "Both sides fire volleys." : "Both sides fire their guns.") +
                       std::string(" Men who are hit stay until all have fired.");
    situation.up_next = go.phase == volleys ? "Artillery" : "Melees";
    situation.reminders = {go.phase == volleys ? sheet.at(2).text : sheet.at(3).text,
                           "A card must be turned over to fire."};
  }
}

void FiguresRules::describe_units(const Survey& known, const Viewer& viewer, Situation& situation) const {
  const Go& go = known.go();
  for (const Unit& unit : known.world().units) {
    if (!known.fights(unit)) continue;
    const bool moved = go.left.contains(unit.id) && contains(go.moved, unit.id) && go.phase == moving;
    const bool done =
        contains(go.fired, unit.id) || (contains(go.fought, unit.id) && go.left_to(unit.id) == 0);
    if (moved || done) situation.started.push_back(unit.id);
    if (done || (moved && !is_card(unit) && !bar_to_stirring(known, unit, false).empty()))
      situation.spent.push_back(unit.id);
    if (go.phase == melees && go.left_to(unit.id) > 0 && !known.real()) situation.acting.push_back(unit.id);
    if (is_card(unit) || known.real() || !bar_to_firing(known, unit).empty()) continue;
    bar_targets(known, unit, tables_.drill_of(unit).ranges.back().to, situation);
  }
  for (const std::vector<const Unit*>& units :
       go.phase == melees ? open_melees(known) : std::vector<std::vector<const Unit*>>()) {
    const Melee melee = melee_among(known, units, false, viewer);
    Combat& combat =
        situation.combats.emplace_back(Combat{.title = "Melee: " + listed(table::names_of(units)),
                                              .at = units.front()->at,
                                              .sides = {melee.parties[0].side, melee.parties[1].side}});
    combat.working = sentences({melee.working(), say("melee-rule")});
    combat.dice = {"each pair in turn, attacker first"};
    // Sampling takes time, so only the next to be fought is given its odds.
    if (situation.combats.size() == 1) combat.odds = odds_of_melee(melee);
  }
}

Situation FiguresRules::situation(const World& world, const Viewer& viewer) const {
  Situation situation;
  for (const auto& [kind, drill] : tables_.drills) {
    for (const table::Band& band : drill.ranges) situation.ranges[kind].push_back(band.to);
  }
  situation.marks = {std::string(stragglers)};
  if (!describe_table(world, viewer, situation)) {
    explain_result(world, situation);
    return situation;
  }
  const Survey known = survey(world, viewer);
  const Go& go = known.go();
  situation.go = fmt::format("{}/{}/{}", world.turn.number, go.phase, go.side.str());
  go.phase == curtain ? describe_curtain(world, viewer, situation) : describe_phase(known, situation);
  describe_units(known, viewer, situation);
  if (known.real()) situation.checklist = checklist(known);
  for (const Role& role : scenario().roles) {
    const bool moved = go.phase == moving && role.side != go.side && role.side == first_mover(world);
    const bool own = Audience(role.side).includes(viewer) && mustered(world, role.side) > 0;
    situation.standings.push_back(
        {role.id, moved || contains(go.ready, role.side),
         own ? fmt::format("{}/{}", points_left(world, role.side), mustered(world, role.side)) : ""});
  }
  return situation;
}

}  // namespace sandtable::figures
