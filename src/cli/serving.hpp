#pragma once

#include <string>

#include "game/game_file.hpp"
#include "teams/http.hpp"

namespace sandtable::cli {

// Answers the umpire's commands from standard input, and serves the teams until that ends. Throws Error.
void play_with_teams(OpenGame game, const teams::Endpoint& endpoint, const std::string& public_address);

}  // namespace sandtable::cli
