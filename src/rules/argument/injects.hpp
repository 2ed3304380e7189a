#pragma once

#include "engine/play.hpp"

namespace sandtable::argument {

// Events that the umpire prepares, in the scenario or in mid-game, for a set turn or to drop in at will.
class Injects {
 public:
  Injects(const Reader& list, const KnownNames& known_names);

  static Form form();
  // `inject`: plays or drops one that is ready, or plays or prepares a new one.
  void decide(Play& play, const Command& command) const;
  // Plays those whose turn has come. Returns whether there were any.
  bool play_those_due(Play& play) const;
  [[nodiscard]] std::vector<Inject> to_come(const World& world) const;

 private:
  std::vector<Inject> prepared_;
};

}  // namespace sandtable::argument
