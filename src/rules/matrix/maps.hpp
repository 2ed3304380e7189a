#pragma once

#include "engine/play.hpp"

// A map that is laid, replaced or written on after a matrix game has begun.
namespace sandtable::matrix {

// Whatever stands on an earlier map goes to the same place on the new one.
void add_map(Play& play, const Command& command);
// `add-place`, on a map that has no areas.
void name_place(Play& play, const Command& command);

}  // namespace sandtable::matrix
