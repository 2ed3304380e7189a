#pragma once

#include "engine/play.hpp"

namespace sandtable {

// Ends the game, drops any argument on the floor, and tells everyone who has won. There may be nobody.
void declare_winners(Play& play, std::vector<ViewerId> winners);
// The call and the prompt for a battle that is over.
void describe_victory(const World& world, Situation& situation);

}  // namespace sandtable
