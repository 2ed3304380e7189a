#include "rules/assault/front.hpp"

#include "engine/bans.hpp"
#include "model/memory.hpp"

namespace sandtable::assault {

// Inline, so that the codec finds this beside the struct.
inline namespace stored {
inline namespace {

// Stored games depend on these keys: add, and never rename.
STORED_FIELDS(LaneRecord, contact, fell_on, fell_after, attackers_order, garrisons_order, fired, overruled,
              garrison_attacks, fought)

std::string_view bar_to_attacker(const Front& front, Order order) {
  const Unit& unit = *front.attacker;
  const std::optional<Ground> ground = front.ground_of(unit);
  if (!ground) return "off-the-lane";
  if (order == Order::advance) {
    if (ground > Ground::abatis) return "charge-only";
    if (ground == Ground::abatis && !unit.is(gapped)) return "abatis-stands";
  } else if (order == Order::gap) {
    if (ground == Ground::approach) return "short-of-abatis";
    if (!(ground == Ground::abatis ? !unit.is(gapped) : ground == Ground::ditch && front.fraise_stands()))
      return "nothing-to-cut";
  } else {
    if (ground < Ground::ditch) return "short-of-ditch";
    if (ground == Ground::ditch && front.fraise_stands()) return "fraise-stands";
  }
  return {};
}

std::string_view bar_to_garrison(const Front& front, Order order) {
  if (order != Order::charge) return "garrison-stays";
  const bool enemy_inside = !front.attacker->is(hidden_condition) && front.in_redoubt(*front.attacker);
  const std::optional<Ground> ground = front.ground_of(*front.garrison);
  if (ground == Ground::interior || (ground == Ground::parapet && enemy_inside)) return {};
  return "no-sally";
}

}  // namespace
}  // namespace stored

const std::vector<std::string>& order_words() {
  static const std::vector<std::string> words{"hold", "advance", "gap", "charge", "fire"};
  return words;
}

Front::Front(const Lane& of, const World& in)
    : world(&in), lane(&of), attacker(&in.units.at(of.attacker)), garrison(&in.units.at(of.garrison)) {
  const Record* stored = in.records.find(of.record);
  record = stored != nullptr ? memory::look_at<LaneRecord>(*stored) : std::make_shared<const LaneRecord>();
}

LaneRecord& Front::record_to_change(World& in) {
  record.reset();
  Record& stored = memory::record_for(in, lane->record, "lane");
  auto& changed = memory::edit<LaneRecord>(stored);
  record = {stored.memo, &changed};
  return changed;
}

bool Front::at_the_wall() const {
  return ground_of(*attacker) == Ground::scarp && ground_of(*garrison) == Ground::parapet;
}

bool Front::touching() const {
  return at_the_wall() || (attacker->at == garrison->at && in_redoubt(*attacker));
}

Order Front::order_of(const Unit& unit) const {
  const std::string& word = unit.id == attacker->id ? record->attackers_order : record->garrisons_order;
  return word.empty() ? Order::hold : enum_for<Order>(word, order_words());
}

void Front::give(LaneRecord& changed, const Value& order) const {
  const std::string& unit = order["unit"].text();
  (unit == attacker->id.str() ? changed.attackers_order : changed.garrisons_order) = order["order"].text();
  if (order["overruled"].flag()) changed.overruled.emplace_back(unit);
}

std::string_view Front::bar_to(Order order, const Unit& unit) const {
  if (decided()) return "lane-decided";
  if (order == Order::hold) return {};
  if (!record->contact && !world->bans.empty()) {
    const bool moves = order == Order::advance || order == Order::charge;
    const bool attacks = order == Order::fire || order == Order::charge;
    if (moves && ban_on(*world, unit, Banned::move) != nullptr) return "may-not-move";
    if (attacks && ban_on(*world, unit, Banned::battle) != nullptr) return "may-not-attack";
  }
  if (order == Order::fire) return record->contact ? "in-melee" : "";
  // Units in contact fight on, whatever their orders.
  if (record->contact) return {};
  return unit.id == attacker->id ? bar_to_attacker(*this, order) : bar_to_garrison(*this, order);
}

bool Front::may_fire(const Unit& unit) const {
  const Order order = order_of(unit);
  if (ban_on(*world, unit, Banned::battle) != nullptr && !contains(record->overruled, unit.id)) return false;
  return !decided() && !contains(record->fired, unit.id) &&
         (order == Order::fire || (order == Order::gap && !record->contact));
}

std::array<const Unit*, 2> Front::combatants() const {
  return record->garrison_attacks ? std::array{garrison, attacker} : std::array{attacker, garrison};
}

}  // namespace sandtable::assault
