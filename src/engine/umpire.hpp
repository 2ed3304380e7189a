#pragma once

#include "engine/play.hpp"

namespace sandtable {

// The commands that are the umpire's alone, in any game and at any time.
std::vector<Verb> umpires_verbs();

// Somewhere in sight for a marker to lie until it is dragged.
PlaceId first_place_for_marker(const Board& board, const World& world);

// Applies the scenario's options to its start. `chosen` maps each option's id to a choice.
void set_out(Play& play, const Value& chosen);

}  // namespace sandtable
