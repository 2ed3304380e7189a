#pragma once

#include <exception>
#include <string>
#include <vector>

#include "game/game.hpp"

namespace sandtable {

// Runs every stored step again, undone ones too, and says where the result is not what was stored.
std::vector<std::string> differences_in(const Game& game);

// For when a game makes the rules throw what is no refusal: whether its file or the program is at fault, in
// words.
std::string blame_for(const Game& game, const std::exception& error);

}  // namespace sandtable
