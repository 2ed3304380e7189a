// What each role may do now, and how to say so.

#include <fmt/core.h>

#include "base/text.hpp"
#include "engine/sealed.hpp"
#include "json/names.hpp"
#include "rules/assault/assault.hpp"
#include "rules/assault/storm.hpp"
#include "rules/common/ending.hpp"

namespace sandtable::assault {
namespace {

PlaceId next_place(const Front& front, const Unit& unit) {
  const Ground ground = front.ground_of(unit).value_or(Ground::approach);
  if (unit.id == front.garrison->id) return front.lane->place(Ground::parapet);
  return ground == Ground::interior ? PlaceId() : front.lane->places.at(static_cast<std::size_t>(ground) + 1);
}

// A bot has no use for the labels.
Offer order_offer(const World& world, const Front& front, const Unit& unit, const Viewer& knower,
                  bool labelled) {
  using enum Order;
  OfferField field{"order", FieldType::choice};
  field.choices.reserve(3);
  // The likeliest comes first.
  static const std::vector attackers{advance, gap, charge, fire, hold};
  static const std::vector garrisons{fire, charge, hold};
  for (const Order order : unit.id == front.attacker->id ? attackers : garrisons) {
    const bool knowable = order == hold || !unit.hidden_from(knower);
    if (!knowable || !front.bar_to(order, unit).empty() || (front.record->contact && order != hold)) continue;
    field.choices.push_back(word_for(order, order_words()));
    if (!labelled) continue;
    field.labels.push_back(order == gap ? "Cut a gap" : capitalised(field.choices.back()));
    if (front.record->contact) field.labels.back() = "Fight on";
    field.leads_to.push_back(order == advance || order == charge ? next_place(front, unit) : PlaceId());
  }
  field.chosen = envelope_as_known(world, unit.role, knower).order_for(unit.id)["order"].text();
  field.repeats = unit.id == front.garrison->id && !front.record->contact;
  Offer offer{.verb = "order", .by = unit.role, .label = "Order", .sealed = true};
  offer.fields.push_back(std::move(field));
  return offer;
}

Offer unit_offer(const char* verb, const char* label, const Unit& unit) {
  return {verb, unit.role, label, {{"unit", FieldType::unit, {unit.id.str()}}}};
}

std::vector<std::string> moments_for(const Front& front, const Unit& unit, const Viewer& knower) {
  std::vector<std::string> moments{"orders"};
  const bool attacking = unit.id == front.attacker->id;
  if (!front.decided()) moments.emplace_back(attacking ? "attacking" : "defending");
  if (!front.attacker->hidden_from(knower) && !front.record->contact &&
      front.bar_to(Order::gap, *front.attacker).empty())
    moments.emplace_back(attacking ? "sapping" : "sapped");
  if (!unit.hidden_from(knower) && unit.is(disordered)) moments.emplace_back("disordered");
  return moments;
}

const char* next_label(const std::string& phase) {
  if (phase == "orders") return "Open the orders";
  return phase == "fire" ? "On to the moves" : "End the turn";
}

PlaceId place_as_seen(const Unit& unit, const Viewer& viewer) {
  return unit.hidden_from(viewer) ? PlaceId() : unit.at;
}

}  // namespace

Offer AssaultRules::argue_offer(const World& world, const Front& front, const Unit& unit,
                                const Viewer& knower) const {
  const Unit& enemy = front.enemy_of(unit);
  const argument::FillersFor blanks = [&](const std::string& blank, const argument::Filled& /*so_far*/) {
    const Unit& whose = blank == "us" || blank == "unit" ? unit : enemy;
    if (blank == "us" || blank == "them")
      return std::vector<argument::Filler>{{whose.side.str(), name_of(scenario_->sides, whose.side)}};
    return std::vector<argument::Filler>(whose.in_play() ? 1 : 0, {whose.id.str(), whose.name});
  };
  Offer offer = arguments_.argue_offer(unit.role);
  offer.templates = templates_.offers(world, moments_for(front, unit, knower), blanks);
  return offer;
}

std::vector<Offer> AssaultRules::offers(const World& world, const RoleId& role, const Viewer& knower,
                                        Arguing arguing) const {
  if (world.turn.over) return {};
  const Unit& unit = unit_of(world, role);
  const Front front(tables_.lane_of(unit.id), world);
  const std::string& phase = world.turn.phase;
  std::vector<Offer> all;
  if (phase == "orders" && !front.decided()) all.push_back(order_offer(world, front, unit, knower, true));
  if (arguing != Arguing::left_out && phase == "orders" && unit.in_play() &&
      argument::Arguments::may_argue_sealed(world, scenario_->roles.at(role), knower))
    all.push_back(argue_offer(world, front, unit, knower));
  if (phase == "fire" && front.may_fire(unit)) {
    const Unit& target = front.enemy_of(unit);
    // Covering fire that can do no harm should not hold up the turn.
    all.emplace_back(unit_offer("fire", "Fire", unit)).aside =
        !front.owes_fire(unit) && (target.hidden_from(knower) || front.in_redoubt(target));
  }
  if (phase == "melee" && front.owes_melee() && front.combatants().front() == &unit)
    all.push_back(unit_offer("fight", "Fight", unit));
  // Somebody has to be offered what belongs to nobody.
  if (role == scenario_->roles[0].id) all.push_back({"next", role, next_label(phase)});
  return all;
}

std::vector<Offer> AssaultRules::offers_of(const World& world, const RoleId& role, const Viewer& knower,
                                           const Sought& sought) const {
  if (sought.verb != "order") return RuleSystem::offers_of(world, role, knower, sought);
  const Unit& unit = unit_of(world, role);
  const Front front(tables_.lane_of(unit.id), world);
  std::vector<Offer> all;
  if (!world.turn.over && same_word(world.turn.phase, "orders") && !front.decided() && !sought.counter)
    all.push_back(order_offer(world, front, unit, knower, false));
  return all;
}

Combat AssaultRules::fire_combat(const World& world, const Front& front, const Unit& unit,
                                 const Viewer& viewer) const {
  const Unit& target = front.enemy_of(unit);
  Combat combat{
      .title = fmt::format("{} fires on {}", unit.name, target.name),
      .at = place_as_seen(target, viewer),
      .sides = {unit.side, target.side},
      .roll = Command{{Value::object({{"do", "fire"}, {"unit", unit.id}})}},
      .working = fire_working(tables_.fire, {}),
      .dice = {unit.name},
      .favours = {{"morale-and-strength", unit.side}, {"morale", unit.side}, {"miss", target.side}}};
  if (!target.hidden_from(viewer) && front.in_redoubt(target)) {
    combat.working = say("harmless");
    combat.dice.clear();
  }
  if (viewer.is_umpire()) combat.scores.push_back(fire_score(tables_, world, unit, viewer));
  return combat;
}

Combat AssaultRules::melee_combat(const World& world, const Front& front, const Viewer& viewer) const {
  const MeleeTable& table = tables_.melee;
  const auto [attacker, defender] = front.combatants();
  Combat combat{.title = fmt::format("{} attacks {}", attacker->name, defender->name),
                .at = defender->at,
                .sides = {attacker->side, defender->side},
                .roll = Command{{Value::object({{"do", "fight"}, {"unit", attacker->id}})}},
                .working = say("dice-added", {{"wall", front.at_the_wall()}}),
                .dice = {attacker->name, defender->name, "the table"}};
  for (const std::vector<Cell>& row : table.rows) {
    for (const Cell& cell : row) {
      if (cell.attacker.recoils || cell.defender.recoils)
        combat.favours[cell.text] = cell.defender.recoils ? attacker->side : defender->side;
    }
  }
  ChartReading reading{table.chart};
  if (viewer.is_umpire()) {
    combat.scores = {melee_score(tables_, world, *attacker), melee_score(tables_, world, *defender)};
    for (int faces = 0; faces < table.die * table.die; ++faces) {
      const auto [unshifted, column] =
          melee_columns(table, front, combat.scores[0].total() + 1 + (faces / table.die),
                        combat.scores[1].total() + 1 + (faces % table.die));
      if (!contains(reading.columns, column)) reading.columns.push_back(column);
      if (!contains(reading.unshifted, unshifted)) reading.unshifted.push_back(unshifted);
    }
  }
  combat.chart = std::move(reading);
  return combat;
}

void AssaultRules::set_prompt(const World& world, Situation& situation) const {
  if (world.turn.over) {
    describe_victory(world, situation);
    for (const Front& front : fronts(world)) {
      situation.prompt += front.record->fell_on > 0
                              ? fmt::format(" {} fell in turn {}.", front.lane->name, front.record->fell_on)
                              : fmt::format(" {} held out.", front.lane->name);
    }
    situation.prompt +=
        " The first attacker to take a redoubt wins. So does a garrison that had not fallen by then.";
  } else if (situation.sealed) {
    situation.call = "Give your orders";
    situation.prompt = "Each commander gives a sealed order, and may make an argument.";
  } else if (!situation.combats.empty()) {
    situation.call = situation.combats.front().title;
    situation.called = situation.combats.front().sides.front();
    situation.prompt = situation.call + ".";
  } else {
    situation.call = world.turn.phase == "fire" ? "The troops move" : "The turn is over";
    situation.prompt = world.turn.phase == "fire" ? "Nobody is left to fire. The moves come next."
                                                  : "No melee is left to fight.";
  }
}

Situation AssaultRules::situation(const World& world, const Viewer& viewer) const {
  Situation situation;
  const std::string& phase = world.turn.phase;
  situation.sealed = phase == "orders";
  situation.resolving = phase == "fire" || phase == "melee";
  situation.go = fmt::format("{}/{}", world.turn.number, phase);
  arguments_.describe(world, viewer, situation);
  if (situation.sealed) arguments_.describe_lodged(world, viewer, situation);

  for (const Role& role : scenario_->roles) {
    const Unit& unit = unit_of(world, role.id);
    const Front front(tables_.lane_of(unit.id), world);
    if (front.decided()) {
      situation.standings.push_back({role.id, true, {}});
    } else if (situation.sealed) {
      Standing& standing =
          situation.standings.emplace_back(argument::Arguments::sealed_standing(world, role, true, viewer));
      // Units in contact fight on whatever their orders, so nobody need wait for them.
      if (front.record->contact && !standing.done) standing = {role.id, true, "fights on"};
    } else if (situation.resolving) {
      situation.standings.push_back({role.id, false, word_for(front.order_of(unit), order_words())});
    }
    if (phase == "fire" && front.owes_fire(unit))
      situation.combats.push_back(fire_combat(world, front, unit, viewer));
    if (front.combatants().front() != &unit || !front.record->contact || world.turn.over) continue;
    situation.clashes.push_back(front.garrison->at);
    if (phase == "melee" && front.owes_melee())
      situation.combats.push_back(melee_combat(world, front, viewer));
  }
  set_prompt(world, situation);
  return situation;
}

}  // namespace sandtable::assault
