#pragma once

#include "engine/play.hpp"

// What can be brought to a matrix game after it has begun.
namespace sandtable::matrix {

void add_counter(Play& play, const Command& command);
// Only to a game that has none.
void add_map(Play& play, const Command& command);

}  // namespace sandtable::matrix
