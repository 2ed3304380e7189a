#pragma once

#include "model/world.hpp"

// Places that are named in play. The story of each step keeps the names that there were at the time.
namespace sandtable {

// Ends the name at this step, if it is in use.
void drop_landmark(World& world, const decltype(Landmark::id)& id, StepId step);
Landmarks landmarks_at(const World& world, StepId step);

}  // namespace sandtable
