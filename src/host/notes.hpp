#pragma once

#include "game/game.hpp"

// Private notes, for teams whose devices show them with nobody handing them over.
namespace sandtable {

// Adds a step to hold each message that these lines plant. If it came straight after "McClellan makes a
// secret argument", its readers would know who had sent it.
void hold_planted_notes(const std::vector<RoleId>& connected, const Game& game, std::vector<Entry>& lines);
// The command that releases a note whose reader's go has come, or that ticks off one that all its readers
// have on their devices. Null if none is due.
Value delivery_to(const std::vector<RoleId>& connected, const Game& game);

}  // namespace sandtable
