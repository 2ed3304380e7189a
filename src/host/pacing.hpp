#pragma once

#include "view/viewing.hpp"

// What a host does for an umpire at the console: passing on a go that is spent, and noticing a die that was
// seen.
namespace sandtable {

// Whether the host played the step by itself.
bool is_automatic(const Step& step);
// Whether the command uses up something that the view offers.
bool is_part_of_a_go(const Command& command, const View& before);
// The `next` that should follow a command, or null if anything is left to do.
Value pass_after(const Game& game, const Command& command, bool was_part_of_a_go, const View& now);

// The stream of a die that an undone step was given at other odds. Empty if the step has none.
StreamId seen_die_in(const Game& game, const Step& step);

}  // namespace sandtable
