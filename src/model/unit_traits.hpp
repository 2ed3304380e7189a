#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace sandtable {

enum class Symbol : std::uint8_t { none, foot, horse, guns, leader, wagon, camp, card };

// The protocol's words, in the order of the enum.
inline const std::vector<std::string>& symbol_words() {
  static const std::vector<std::string> words{"", "foot", "horse", "guns", "leader", "wagon", "camp", "card"};
  return words;
}

// In cells of a grid.
struct Reach {
  int move = 0;
  int range = 0;

  bool operator==(const Reach&) const = default;
};

// What the rules say of a kind of unit, so that nothing else need know a kind by its name.
struct UnitTraits {
  Symbol symbol = Symbol::none;
  // It hides troops, so whatever it can do would tell what they are.
  bool conceals = false;
  std::optional<Reach> reach = {};
  std::optional<Reach> reach_on_foot = {};

  bool operator==(const UnitTraits&) const = default;
};

}  // namespace sandtable
