#pragma once

#include "game/game.hpp"
#include "view/view.hpp"

namespace sandtable {

// Adds the umpire's inbox, or what a role has sent itself. The view must have its situation and its offers.
void see_inbox(const Game& game, View& view);

}  // namespace sandtable
