#pragma once

#include "engine/situation.hpp"
#include "model/scenario.hpp"

// Who is ahead on objectives, and why.
namespace sandtable::argument {

// Fills in what the table says of the objective.
void measure(const MeasuredObjective& test, const Scenario& scenario, const World& world,
             const Viewer& viewer, Objective& objective);
// Sides are ranked by their share of the points, since one may have more teams than another.
std::vector<Placing> placings_from(const std::vector<Objective>& objectives, const Cast& cast);
// Puts the leaders at the head of the prompt, if there are placings.
void announce_who_is_ahead(const World& world, Situation& situation);

}  // namespace sandtable::argument
