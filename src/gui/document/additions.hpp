#pragma once

#include "game/game.hpp"

namespace sandtable::gui {

// What was added to a game in play, for the next game to start with.
struct Additions {
  // The game's own, if nothing was added to it.
  std::shared_ptr<const Rulebook> book;
  // A scenario has no place for markers or names that were put on the map, so these are the commands that add
  // them.
  std::vector<Value> markers;
};

// A built-in scenario keeps only what was added before play began, since the rest came of that game's events.
Additions additions_to(const Game& game);

}  // namespace sandtable::gui
