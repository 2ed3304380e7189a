#pragma once

#include "core/play.hpp"

namespace sandtable {

// Carries out the commands that are the umpire's alone, in any game and at any time.
// False when the command is not one of them.
bool decide_for_umpire(Play& play, const Command& command);

// Somewhere in sight for a marker to lie until it is dragged.
PlaceId first_place_for_marker(const Board& board, const World& world);

// The facts of a telling that are people's own words, and so can be amended or struck.
const std::vector<std::string>& wording_keys();
// These go with a claim, and may be added to one that had none.
inline bool is_a_list_of_reasons(std::string_view key) {
  return key == "reasons" || key == "against";
}

// Applies the scenario's options to its start. `chosen` maps each option's id to a choice.
void set_out(Play& play, const Value& chosen);

}  // namespace sandtable
