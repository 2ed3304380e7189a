#pragma once

#include "engine/play.hpp"

// Each role's own aims. They are secret until the game is over, and then the role and the umpire score them.
namespace sandtable::argument {

std::vector<Verb> objective_verbs();
std::vector<Objective> objectives_known_to(const World& world, const Viewer& viewer);

}  // namespace sandtable::argument
