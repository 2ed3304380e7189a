#pragma once

#include <string>
#include <vector>

#include "model/scenario.hpp"

namespace sandtable {

// These replace the scenario's names, from turn `first` on.
void name_turns(World& world, int first, const std::vector<std::string>& names);
// After the last name that was given, months, seasons, weekdays and numbers go on by themselves. Otherwise a
// turn with no name has an empty one.
std::string name_of_turn(const Scenario& scenario, const World& world, int turn);

}  // namespace sandtable
