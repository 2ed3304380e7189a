#pragma once

#include "rules/hex/battlefield.hpp"

namespace sandtable {
class Play;
}

namespace sandtable::hex {

// `purpose` is "fire", "combat", "morale" or "wake".
StreamId stream_for(std::string_view purpose, const UnitId& unit);
// "Needs 4 or more (base 5, +1 for not moving)".
Words needs_in_words(int needs, const Score& score);

// Everything that takes a die. Each returns its outcome, and leaves it to the caller to say whether it is
// allowed.
class Clash {
 public:
  Clash(Play& play, const Tables& tables) : play_(&play), tables_(&tables) {}

  std::string fire(const Unit& unit, const Unit& target);
  std::string fight(const Unit& unit, const Unit& target);
  std::string hit(const Unit& unit);
  std::string rally(const Unit& unit);
  // Returns how many woke.
  int wake(const std::vector<UnitId>& camps);

 private:
  // A hit, rolled for and not yet carried out, so that it can be told before what comes of it.
  struct Test {
    UnitId unit;
    std::string outcome;
    Words working;
    PlaceId retreat;
  };

  [[nodiscard]] Battlefield field(const Viewer& knower = Viewer::umpire()) const;
  Test test_morale(const Unit& unit, const Unit* attacker);
  void suffer(const Test& test);
  void rout(Unit& unit);
  // Draws the unit that was in a camp. Null when none is left.
  Unit* draw_sleeper(const Unit& camp);
  Unit* turn_out(Unit& camp);
  // The room's working leaves out any modifier that was won in secret.
  void tell(const char* kind, const Value& facts, const std::function<Value(const Battlefield&)>& working);
  // Tells the audience how these camps rolled, and returns those that woke.
  std::vector<UnitId> roll_to_wake(const std::vector<UnitId>& camps, const Audience& audience);

  Play* play_;
  const Tables* tables_;
};

}  // namespace sandtable::hex
