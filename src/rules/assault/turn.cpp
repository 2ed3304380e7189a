// The sequence of play: orders, fire, moves, melee, and the end.

#include <fmt/core.h>

#include "engine/effects.hpp"
#include "engine/play.hpp"
#include "engine/sealed.hpp"
#include "rules/assault/assault.hpp"
#include "rules/assault/storm.hpp"
#include "rules/common/ending.hpp"

namespace sandtable::assault {
namespace {

// Units in contact fight on, whatever their orders.
Words order_in_words(const Front& front, const std::string& order) {
  return say("order-" + (front.record->contact ? "fight" : order));
}

void require_undecided(const Play& play, const Front& front) {
  if (front.decided()) play.require(false, front.in_words("lane-decided", *front.attacker));
}

bool require_phase(const Play& play, std::string_view phase, std::string_view what) {
  play.require_in_progress_unless_forced();
  return play.world.turn.phase == phase ||
         play.require_unless_forced(false, Fault::not_your_turn,
                                    play.world.turn.over
                                        ? "The game is over."
                                        : fmt::format("{} in the {} phase, and this is the {} phase.", what,
                                                      phase, play.world.turn.phase));
}

void require_may_fire(const Play& play, const Front& front, const Unit& unit) {
  if (!require_phase(play, "fire", "Units fire")) return;
  play.require_unless_forced(!contains(front.record->fired, unit.id),
                             unit.name + " has already fired this turn.");
  play.require_unless_forced(front.may_fire(unit), unit.name + " was not ordered to fire.");
}

void require_may_fight(const Play& play, const Front& front) {
  if (!require_phase(play, "melee", "Melees are fought")) return;
  play.require_unless_forced(!front.record->fought,
                             fmt::format("This turn's melee at {} has been fought.", front.lane->name));
  play.require_unless_forced(front.record->contact, fmt::format("{} and {} are not in contact.",
                                                                front.attacker->name, front.garrison->name));
}

}  // namespace

std::vector<Front> AssaultRules::fronts(const World& world) const {
  std::vector<Front> all;
  all.reserve(tables_.lanes.size());
  for (const Lane& lane : tables_.lanes) all.emplace_back(lane, world);
  return all;
}

const Unit& AssaultRules::unit_of(const World& world, const RoleId& role) {
  return world.units[static_cast<std::size_t>(std::ranges::find(world.units, role, &Unit::role) -
                                              world.units.begin())];
}

void AssaultRules::start(Play& play) const {
  play.world.turn.phase = "orders";
}

void AssaultRules::end(Play& play) const {
  // Ending the game ends the phase, so the arguments that have been won still count.
  carry_out(play, open_seals(play), [](const Effect& /*any*/) { return true; });
  for (const Lane& lane : tables_.lanes) settle_lane(play, tables_, lane);
  finish(play);
}

void AssaultRules::next(Play& play, const Command& /*command*/) const {
  play.require_in_progress();
  if (play.world.turn.phase == "orders") return open_orders(play);
  play.world.turn.phase == "fire" ? end_fire(play) : end_melee(play);
}

void AssaultRules::apply(Play& play, const Effect& effect, const Cause& cause) const {
  if (effect.kind() == "move" && !cause.is_ruling()) {
    play.require_unless_forced(tables_.lane_of(effect.unit()).ground_at(effect.place("to")).has_value(),
                               say("no-flanking"));
  }
  Effect stated = effect;
  if (effect.kind() == "modifier" && !effect.has("until")) stated.fields.set("until", "turn");
  apply_core_effect(play, stated, cause);
}

void AssaultRules::call_off(Play& play, const Effect& effect) const {
  if (!effect.unit()) return;
  const Front front(tables_.lane_of(effect.unit()), play.before());
  require_undecided(play, front);
}

void AssaultRules::give_order(Play& play, const Command& command) const {
  const Unit& unit = unit_of(play.world, command.by());
  const std::string& word = command.text("order");
  const bool in_time = require_phase(play, "orders", "Orders are given");
  Front front(tables_.lane_of(unit.id), play.world);
  require_undecided(play, front);
  const std::string_view bar = front.bar_to(enum_for<Order>(word, order_words()), unit);
  const bool allowed = bar.empty();
  if (!allowed) play.require_unless_forced(false, front.in_words(bar, unit));
  Value::Fields fields;
  fields.reserve(2);
  fields.emplace_back("unit", unit.id);
  fields.emplace_back("order", word);
  Value order = std::move(fields);
  if (!allowed) order.set("overruled", true);
  if (in_time) {
    seal_order(play.world, command.by(), std::move(order));
    play.only_sealed = true;
    if (!play.is_heard()) return;
    return play.tell(Audience(command.by()), "sealed-order",
                     Value::object({{"by", command.by()}, {"order", order_in_words(front, word)}}));
  }
  Play::require(play.world.turn.phase == "fire", "This turn's moves have been made.");
  front.give(front.record_to_change(play.world), order);
  play.tell(
      Audience::everyone(), "orders",
      Value::object({{"orders", say("will", {{"unit", unit.id}, {"order", order_in_words(front, word)}})}}));
}

void AssaultRules::argue(Play& play, const Command& command) const {
  const bool sealed = require_phase(play, "orders", "Arguments are made");
  const Unit& unit = unit_of(play.world, command.by());
  play.require_unless_forced(unit.status != Status::out, unit.name + " is out of the game.");
  if (command.verb() == "propose") return arguments_.lodge(play, command, play.world);
  if (sealed) return arguments_.resolve_sealed(play, command, play.world);
  arguments_.resolve(play, command);
}

void AssaultRules::engage(Play& play, const Command& command) const {
  if (!command.has("unit") && !command.by()) throw Refusal(Fault::bad_command, "unit: Say which unit.");
  const Unit& unit =
      command.has("unit") ? play.world.units.at(command.unit()) : unit_of(play.world, command.by());
  const Front front(tables_.lane_of(unit.id), play.world);
  const bool firing = command.verb() == "fire";
  const bool theirs =
      !command.by() || command.by() == unit.role || (!firing && command.by() == front.enemy_of(unit).role);
  play.require_unless_forced(theirs, Fault::not_your_turn, fmt::format("That is for {} to do.", unit.name));
  require_undecided(play, front);
  firing ? require_may_fire(play, front, unit) : require_may_fight(play, front);
  play.outcome = firing ? fire(play, tables_, unit.id) : fight(play, tables_, *front.lane);
}

void AssaultRules::open_orders(Play& play) const {
  const std::vector<Envelope> opened = open_seals(play);
  Value::List told;
  for (const Lane& lane : tables_.lanes) {
    Front front(lane, play.world);
    if (front.decided()) continue;
    LaneRecord& ordered = front.record_to_change(play.world);
    for (const Unit* unit : front.combatants()) {
      const Value& given = opened.at(scenario_->roles.index_of(unit->role)).order_for(unit->id);
      if (!given.is_null()) front.give(ordered, given);
      if (play.is_heard())
        told.push_back(say(
            "will", {{"unit", unit->id},
                     {"order", order_in_words(front, given.is_null() ? "hold" : given["order"].text())}}));
    }
  }
  if (play.is_heard()) play.tell(Audience::everyone(), "orders", Value::object({{"orders", told}}));
  carry_out(play, opened, [](const Effect& /*any*/) { return true; });
  play.world.turn.phase = "fire";
}

void AssaultRules::end_fire(Play& play) const {
  // Those who owe fire are the active roles, in order of play.
  for (const RoleId& role : play.world.turn.active) {
    const Unit& unit = unit_of(play.world, role);
    const Lane& lane = tables_.lane_of(unit.id);
    if (!Front(lane, play.world).owes_fire(unit)) continue;
    fire(play, tables_, unit.id);
    settle_lane(play, tables_, lane);
  }
  for (const Lane& lane : tables_.lanes) make_moves(play, lane);
  play.world.turn.phase = "melee";
}

void AssaultRules::end_melee(Play& play) const {
  World& world = play.world;
  for (const Lane& lane : tables_.lanes) {
    if (!Front(lane, world).owes_melee()) continue;
    fight(play, tables_, lane);
    settle_lane(play, tables_, lane);
  }
  std::vector<Front> all = fronts(world);
  if (std::ranges::all_of(all, &Front::decided)) return;
  for (Front& front : all) {
    // A bonus for the next battle is spent once there has been one.
    for (const Unit* unit : front.combatants()) {
      if (front.record->fought) world.units.at(unit->id).end_modifiers(Until::battle);
    }
    LaneRecord& record = front.record_to_change(world);
    record = {record.contact, record.fell_on, record.fell_after};
  }
  for (Unit& unit : world.units) unit.set_condition(delayed, false);
  begin_next_turn(play);
  world.turn.phase = "orders";
}

// The attackers of the first redoubts to fall win, and so do the garrisons of all the others.
void AssaultRules::finish(Play& play) const {
  open_seals(play);
  std::vector<ViewerId> winners;
  const std::vector<Front> all = fronts(play.world);
  const auto first = std::ranges::min_element(all, {}, [](const Front& front) {
    return std::pair(front.record->fell_on == 0, front.record->fell_after);
  });
  for (const Front& front : all) {
    const bool taken = front.record->fell_on > 0 && front.record->fell_on == first->record->fell_on;
    winners.emplace_back((taken ? front.attacker : front.garrison)->role.str());
  }
  play.world.turn.phase = "over";
  declare_winners(play, std::move(winners));
}

void AssaultRules::settle(Play& play) const {
  World& world = play.world;
  const std::string_view phase = world.turn.phase;
  bool decided = true;
  std::vector<RoleId>& active = world.turn.active;
  active.clear();
  for (const Lane& lane : tables_.lanes) {
    const Front front = settle_lane(play, tables_, lane);
    decided = decided && front.decided();
    for (const Unit* unit : {front.attacker, front.garrison}) {
      if ((phase == "orders" && !front.decided()) || (phase == "fire" && front.owes_fire(*unit)) ||
          (phase == "melee" && front.owes_melee()))
        active.push_back(unit->role);
    }
  }
  const auto order_of_play = [this](const RoleId& role) { return scenario_->roles.index_of(role); };
  if (!std::ranges::is_sorted(active, {}, order_of_play)) std::ranges::sort(active, {}, order_of_play);
  if (decided && !world.turn.over) finish(play);
}

}  // namespace sandtable::assault
