#pragma once

#include "game/game.hpp"

namespace sandtable {

// The lines that a command adds to the game: its step, the steps of an accepted plan, or a change to the
// inbox. Throws Refusal.
std::vector<Entry> prepare_lines(const Game& game, const Command& command, const Pasted& pasted);

}  // namespace sandtable
