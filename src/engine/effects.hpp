#pragma once

#include "engine/play.hpp"

namespace sandtable {

std::vector<Form> core_effects();
// Carries out one of those.
void apply_core_effect(Play& play, const Effect& effect, const Cause& cause);

// Moves a unit and ends what lasted until it moved. A hidden unit's move is told to its own side alone.
void move_unit(Play& play, Unit& unit, const PlaceId& to, const std::string& told_as);
// Tells those who may know the stat its old and new values, and the witnesses only what was asked for.
void add_to_stat(Play& play, Unit& unit, const StatId& stat, int add, const Audience& witnesses);
void bring_into_sight(Play& play, Unit& unit);
// For a counter that was made in secret. Any other is left as it is.
void let_know_of(Play& play, Unit& unit, const Audience& audience);
void remove_from_play(Play& play, Unit& unit, const std::string& told_as);
// Ends what lasted the turn, and tells everyone of the new one.
void begin_next_turn(Play& play);

}  // namespace sandtable
