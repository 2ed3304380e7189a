#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace sandtable {

enum class Symbol : std::uint8_t { none, foot, horse, guns, leader, wagon, camp, card };

// The protocol's words, in the order of the enum.
inline const std::vector<std::string>& symbol_words() {
  static const std::vector<std::string> words{"", "foot", "horse", "guns", "leader", "wagon", "camp", "card"};
  return words;
}

// What the rules say of a kind of unit, so that nothing else need know a kind by its name.
struct UnitTraits {
  Symbol symbol = Symbol::none;
  // It hides troops, so whatever it can do would tell what they are.
  bool conceals = false;

  bool operator==(const UnitTraits&) const = default;
};

}  // namespace sandtable
