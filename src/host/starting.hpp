#pragma once

#include "game/game_file.hpp"
#include "sandtable/session.hpp"

namespace sandtable {

// Sets the game out, and makes its file if it is to have one. Throws Error.
OpenGame start_game(const NewGame& game);

}  // namespace sandtable
