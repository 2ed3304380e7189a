#pragma once

#include "game/game_file.hpp"
#include "support/client.hpp"
#include "support/files.hpp"

namespace sandtable::test {

// A game at Yorktown with the seed "example", kept in a file of its own.
class Yorktown : private TempFolder, public Client {
 public:
  explicit Yorktown(Options options = {}, const std::string& scenario = "yorktown-1781");

  void order(std::string_view role, std::string_view order);
  Value next(int phases = 1);
  void set_morale(std::string_view unit, int morale);
  // From the orders phase, with the unit placed there, on to the melee phase.
  void charge_from(std::string_view unit, std::string_view place);
  // Returns the outcome.
  std::string fight(std::string_view unit, int attacker, int defender, int table);
  // "parapet-10 7 7": its place, strength and morale.
  [[nodiscard]] std::string state(std::string_view unit) const;
  // As its file now holds it.
  [[nodiscard]] Game game() const;
};

}  // namespace sandtable::test
