// Advancing, cutting a way through, and charging.

#include "engine/effects.hpp"
#include "engine/play.hpp"
#include "rules/assault/storm.hpp"

namespace sandtable::assault {
namespace {

void tell_of(Play& play, const Unit& unit, const char* kind, const Value& why = {}) {
  if (!play.is_heard()) return;
  play.tell(unit.is(hidden_condition) ? Audience(unit.side) : Audience::everyone(), kind,
            Value::object({{"unit", unit.id}}).set_some("why", why));
}

// An argument or a ruling may have made an order impossible since it was given.
Order standing_order(Play& play, const Front& front, const Unit& unit) {
  const Order order = front.order_of(unit);
  const std::string_view bar = front.bar_to(order, unit);
  if (bar.empty() || contains(front.record->overruled, unit.id)) return order;
  tell_of(play, unit, "order-lapses", front.in_words(bar, unit));
  return Order::hold;
}

void cut_gap(Play& play, const Front& front, Unit& unit) {
  if (unit.is(delayed)) return tell_of(play, unit, "sappers-delayed");
  const bool abatis = front.ground_of(unit) <= Ground::abatis;
  unit.set_condition(abatis ? gapped : fraise_cut, true);
  tell_of(play, unit, abatis ? "abatis-cut" : "fraise-cut");
}

Ground attackers_goal(const Front& front) {
  const bool wall_is_manned = front.ground_of(*front.garrison) == Ground::parapet;
  if (!front.in_redoubt(*front.attacker)) return wall_is_manned ? Ground::scarp : Ground::parapet;
  return wall_is_manned ? Ground::parapet : Ground::interior;
}

void charge(Play& play, const Lane& lane, const UnitId& id, Ground goal) {
  Unit& unit = play.world.units.at(id);
  if (unit.at == lane.place(goal)) return tell_of(play, unit, "charges-again");
  move_unit(play, unit, lane.place(goal), "charge");
}

}  // namespace

void make_moves(Play& play, const Lane& lane) {
  Front front(lane, play.world);
  if (front.decided() || front.record->contact) return;
  Unit& attacker = play.world.units.at(lane.attacker);
  const Order order = standing_order(play, front, attacker);
  const bool counter_attack = standing_order(play, front, *front.garrison) == Order::charge;

  if (order == Order::gap) cut_gap(play, front, attacker);
  if (order == Order::advance && front.ground_of(attacker) < Ground::ditch) {
    const Ground next = front.ground_of(attacker) <= Ground::approach ? Ground::abatis : Ground::ditch;
    move_unit(play, attacker, lane.place(next), "advance");
  }
  if (order == Order::charge) charge(play, lane, lane.attacker, attackers_goal(front));
  // The attackers have moved first, so two charges meet where they were going.
  if (counter_attack) {
    const bool inside = front.ground_of(attacker) == Ground::interior;
    charge(play, lane, lane.garrison, inside ? Ground::interior : Ground::parapet);
  }
  if (order != Order::charge && !counter_attack && !front.record->garrison_attacks) return;
  LaneRecord& record = front.record_to_change(play.world);
  record.contact = (order == Order::charge || counter_attack) && front.touching();
  record.garrison_attacks = counter_attack && order != Order::charge;
}

}  // namespace sandtable::assault
