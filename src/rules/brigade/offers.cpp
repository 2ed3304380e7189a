// What each unit and each side may do now.

#include "rules/brigade/brigade.hpp"

namespace sandtable::brigade {
namespace {

using table::units_field;

std::string label_for_forming(std::string formation) {
  static const std::map<std::string, std::string> verbs{
      {"mounted", "Mount"}, {"dismounted", "Dismount"}, {"limbered", "Limber"}, {"unlimbered", "Unlimber"}};
  if (verbs.contains(formation)) return verbs.at(formation);
  std::ranges::replace(formation, '-', ' ');
  return "Form " + formation;
}

std::vector<OfferField> charge_totals(const ResultTable& table) {
  return {result_field(table), table::total("attackers_lost", "any other loss for the attackers"),
          table::total("defenders_lost", "for the defenders")};
}

}  // namespace

void BrigadeRules::offer_deeds(const Survey& known, const Unit& unit, const RoleId& role,
                               const Sought& sought, std::vector<Offer>& all) const {
  const auto aside = [&](const char* verb, std::string label, std::vector<OfferField> fields = {}) -> Offer& {
    Offer& offer = all.emplace_back(offer_for(unit, role, verb, std::move(label), std::move(fields)));
    offer.aside = true;
    return offer;
  };
  const bool its_turn = unit.side == known.go().side && known.go().phase != setting_up;
  if (sought.has("manoeuvre") && has_to_roll(known, unit)) {
    Offer& roll = all.emplace_back(offer_for(unit, role, "manoeuvre", "Roll to manoeuvre"));
    roll.totals = {result_field(tables_.manoeuvre)};
    if (known.real()) roll.ticks = {table::tick("apart", "Apart from its leader")};
  }
  for (const std::string& formation : sought.has("form") && its_turn && bar_to_forming(known, unit).empty()
                                          ? formations_for(unit)
                                          : std::vector<std::string>())
    aside("form", label_for_forming(formation), {{"formation", FieldType::choice, {formation}}}).takes_more =
        true;
  if (sought.has("leave") && tables_.is(unit, Part::brigade) && unit.side == special_.exit.side &&
      bar_to_leaving(known, unit).empty())
    aside("leave", "Leave by " + special_.exit.name).aside = known.real();
  const bool any_left =
      sought.has("loot") && std::ranges::any_of(known.world().units, [this](const Unit& each) {
        return each.kind == special_.looting.kind && each.in_play();
      });
  if (tables_.is(unit, Part::brigade) && unit.side == special_.looting.side && any_left &&
      bar_to_looting(known, unit).empty())
    aside("loot", "Loot a " + special_.looting.kind);
  if ((!sought.has("attach") && !sought.has("fallen")) || !tables_.is(unit, Part::leader)) return;
  Units brigades;
  for (const Unit& each : known.world().units) {
    if (its_turn && known.fights(each) && tables_.is(each, Part::brigade) &&
        contains(chain_of(known.world(), each), &unit) && bar_to_attaching(known, unit, each).empty())
      brigades.push_back(&each);
  }
  if (!brigades.empty()) aside("attach", "Ride with", {units_field("brigade", brigades)});
  if (known.real() && unit.figures.carrier && its_turn && known.go().phase == leaders)
    aside("attach", "Ride alone");
  aside("fallen", "Roll as a fallen leader").totals = {result_field(tables_.fallen)};
}

void BrigadeRules::offer_fire(const Survey& known, const Role& role, std::vector<Offer>& all) const {
  std::vector<std::pair<const Unit*, Units>> shots;
  std::map<const Unit*, int> bearing_on;
  for (const Unit& unit : known.world().units) {
    if (unit.side != role.side || !known.fights(unit) || !bar_to_firing(known, unit).empty()) continue;
    Units targets = known.enemies_in_range(unit, tables_.type_of(unit).ranges.back().to);
    std::erase_if(targets, [&](const Unit* enemy) { return !shot_at(known, unit, *enemy).bar.empty(); });
    // They are offered in the order of battle.
    std::ranges::sort(targets);
    for (const Unit* target : targets) bearing_on[target] += unit.out_of_sight() ? 0 : 1;
    if (!targets.empty() && commands(role, unit)) shots.emplace_back(&unit, std::move(targets));
  }
  const table::Go& go = known.go();
  for (auto& [unit, targets] : shots) {
    Offer offer = offer_for(*unit, role.id, "fire", "Fire", {units_field("target", targets)});
    offer.takes_more = true;
    offer.totals = {table::total("lost", "stands lost"), table::tick("disordered", "d if disordered")};
    if (known.real()) {
      offer.aside = go.phase != (role.side == go.side ? offensive_fire : defensive_fire);
      offer.fields.push_back(table::range_field(tables_.type_of(*unit).ranges));
      offer.fields.back().type = FieldType::texts;
      offer.ticks = {table::tick("woods", "Woods for the defender"), table::tick("flank", "Flank")};
    }
    all.push_back(offer);
    std::erase_if(targets, [&bearing_on](const Unit* target) { return bearing_on[target] < 2; });
    if (known.real() || targets.empty()) continue;
    offer.label = "Fire with all who can";
    offer.fields.front() = units_field("target", targets);
    offer.fields.push_back({"pool", FieldType::flag, {"true"}});
    all.push_back(std::move(offer));
  }
  if (!known.real() && leads(role) &&
      std::ranges::any_of(shots, [](const auto& shot) { return !shot.first->out_of_sight(); }))
    all.push_back({"fire", role.id, "All fire at the nearest"});
}

void BrigadeRules::offer_real_charge(const Survey& known, const Unit& unit, const RoleId& role,
                                     std::vector<Offer>& all) const {
  const table::Go& go = known.go();
  const Units enemies = known.enemies_of(unit);
  if (!known.real() || unit.side != go.side || go.phase == setting_up || go.phase == leaders ||
      !tables_.is(unit, Part::brigade) || enemies.empty() ||

      !bar_to_stirring(known, unit, true).empty())
    return;
  Offer& offer = all.emplace_back(offer_for(unit, role, "melee", "Charge", {units_field("target", enemies)}));
  offer.aside = go.phase != charges;
  offer.takes_more = true;
  offer.ticks = {table::tick("woods", "Woods for the defender"), table::tick("flank", "Flank")};
  offer.totals = charge_totals(tables_.charge);
}

void BrigadeRules::offer_for_the_side(const Survey& known, const Role& role, const Sought& sought,
                                      std::vector<Offer>& all) const {
  const table::Go& go = known.go();
  if (role.side != (go.phase == defensive_fire ? enemy_of(go.side) : go.side)) return;
  if (const StartRoll* roll = owed_roll(known.world()))
    all.push_back({roll->id, role.id, "Roll: " + roll->name});
  if (sought.has("manoeuvre") && std::ranges::any_of(known.world().units, [&](const Unit& unit) {
        return has_to_roll(known, unit) && !unit.out_of_sight();
      }))
    all.push_back({"manoeuvre", role.id, "Roll for all the brigades"});
  for (const Units& units : open_charges(known))
    all.emplace_back(
           Offer{"melee", role.id, "Fight", {units_field("unit", {parties_of(units, go.side)[0].front()})}})
        .totals = charge_totals(tables_.charge);
  static const std::map<std::string_view, const char*> labels{
      {setting_up, "Begin the battle"},         {leaders, "On to the manoeuvre"},
      {manoeuvring, "End the manoeuvre"},       {defensive_fire, "End the defender's fire"},
      {offensive_fire, "End the mover's fire"}, {charges, "End the turn"}};
  if (sought.has("next") && still_owed(known).empty()) all.push_back({"next", role.id, labels.at(go.phase)});
}

std::vector<Offer> BrigadeRules::table_offers(const Survey& known, const Role& role,
                                              const Sought& sought) const {
  std::vector<Offer> all;
  if (sought.has("fire")) offer_fire(known, role, all);
  for (const Unit& unit : known.world().units) {
    if (!sought.has(unit) || !commands(role, unit) || !unit.in_play() || !known.knows(unit) ||
        tables_.is(unit, Part::prize))
      continue;
    offer_marches(known, unit, role.id, sought, all);
    if (known.real()) offer_real_charge(known, unit, role.id, all);
    offer_deeds(known, unit, role.id, sought, all);
  }
  if (leads(role) && !sought.counter) offer_for_the_side(known, role, sought, all);
  return all;
}

}  // namespace sandtable::brigade
