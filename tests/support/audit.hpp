#pragma once

#include <string>

#include "game/game.hpp"

namespace sandtable::test {

// What is wrong with the game's latest step, or nothing. It takes its numbers from the scenario's own text,
// and asks the rules nothing, so that it cannot share their mistakes.
std::string audit(const Game& game, const World& before);

}  // namespace sandtable::test
