#pragma once

#include "engine/wording.hpp"
#include "rules/assault/tables.hpp"

namespace sandtable::assault {

enum class Order : std::uint8_t { hold, advance, gap, charge, fire };
// The protocol's words, in the order of the enum.
const std::vector<std::string>& order_words();

constexpr std::string_view gapped = "gapped";
constexpr std::string_view fraise_cut = "fraise-cut";
constexpr std::string_view delayed = "delayed";
constexpr std::string_view disordered = "disordered";

// What the rules remember of one lane. All of it is public.
struct LaneRecord {
  bool contact = false;
  // The turn on which the redoubt fell, and how many had fallen before it.
  int fell_on = 0;
  int fell_after = 0;
  // The rest is for this turn, once the orders are opened.
  std::string attackers_order;
  std::string garrisons_order;
  std::vector<UnitId> fired;
  // Those whose orders the umpire forced.
  std::vector<UnitId> overruled;
  bool garrison_attacks = false;
  bool fought = false;

  bool operator==(const LaneRecord&) const = default;
};

// One lane as it stands in a world, which must outlive it.
struct Front {
  Front(const Lane& of, const World& in);

  [[nodiscard]] bool decided() const { return !attacker->in_play() || !garrison->in_play(); }
  [[nodiscard]] std::optional<Ground> ground_of(const Unit& unit) const { return lane->ground_at(unit.at); }
  [[nodiscard]] bool in_redoubt(const Unit& unit) const { return ground_of(unit) >= Ground::parapet; }
  [[nodiscard]] bool at_the_wall() const;
  // Close enough to fight.
  [[nodiscard]] bool touching() const;
  [[nodiscard]] bool fraise_stands() const {
    return !attacker->is(fraise_cut) && world->option_is("fraise", "on");
  }
  [[nodiscard]] const Unit& enemy_of(const Unit& unit) const {
    return unit.id == attacker->id ? *garrison : *attacker;
  }
  [[nodiscard]] Order order_of(const Unit& unit) const;
  // Takes an order out of its envelope.
  void give(LaneRecord& changed, const Value& order) const;
  // The kind of phrase that says why the unit cannot be given this order now. Empty if it can.
  [[nodiscard]] std::string_view bar_to(Order order, const Unit& unit) const;
  [[nodiscard]] Words in_words(std::string_view bar, const Unit& unit) const {
    return say(bar, {{"unit", unit.id}, {"lane", lane->name}});
  }
  [[nodiscard]] bool may_fire(const Unit& unit) const;
  [[nodiscard]] bool owes_fire(const Unit& unit) const {
    return may_fire(unit) && order_of(unit) == Order::fire;
  }
  [[nodiscard]] bool owes_melee() const { return !decided() && record->contact && !record->fought; }
  // The attacker in this turn's melee, and then the defender.
  [[nodiscard]] std::array<const Unit*, 2> combatants() const;
  // A change to it is seen both here and in the world.
  LaneRecord& record_to_change(World& in);

  const World* world;
  const Lane* lane;
  const Unit* attacker;
  const Unit* garrison;
  std::shared_ptr<const LaneRecord> record;
};

}  // namespace sandtable::assault
