#pragma once

#include "game/game.hpp"

// What a role may send for itself. No refusal here depends on anything that the role does not know.
namespace sandtable {

// Whether the command has a `from`, whatever that holds.
bool names_a_sender(const Value& command);
// The role that could send this for itself: its `by`, if its verb and its keys are all open to roles.
// Anything that no verb has opened is the umpire's, and then this is empty.
RoleId own_sender(const Game& game, const Command& command);

// Reads a command from the `sender`, or with none, from the role that it names. What it returns is on offer
// to that role. Throws Refusal.
Command read_from_role(const Game& game, const Value& command, const RoleId& sender);

}  // namespace sandtable
