#pragma once

#include "engine/play.hpp"

// Effects on many units at once. They reach hidden units too, so the story names the group and no unit in it.
namespace sandtable {

// From a field of the type `group`.
Group group_in(const World& world, const Value& field);
Value field_for(const Group& group);
// On a map with no areas, a place takes in everything that goes by its name. Other maps need not be given.
bool is_same_place(const World& world, const Board* board, const PlaceId& one, const PlaceId& other);
bool is_in(const Group& group, const Unit& unit, const World& world, const Board* board);
// Without the units whose existence is a secret from the viewer.
Group as_known_to(Group group, const World& world, const Viewer& viewer);
// "every unit", or "Hooker, Lee's units and the units in T".
Words group_in_words(const Group& group);
// Whatever is said of a group that names a secret unit is for those who know of that unit.
Audience who_may_hear_of(const Group& group, const World& world, const Audience& audience);

void apply_to_a_group(Play& play, const Effect& effect, const Cause& cause);

}  // namespace sandtable
