#pragma once

#include "engine/play.hpp"

// Arguments that exclude each other. All roll, and failures drop out; if all fail, all roll again.
namespace sandtable::argument {

class Arguments;

Form contest_form(const Arguments& arguments);
// Its outcome is the winner's role. With "closing", the game ends, and that role's side has won it.
void hold_contest(Play& play, const Arguments& arguments, const Command& command);
// A contest has no last round, so its odds are summed and not enumerated.
Odds contest_odds(const World& world, const Arguments& arguments, const Command& command);

}  // namespace sandtable::argument
