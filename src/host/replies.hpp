#pragma once

#include "host/host.hpp"

// Commands and replies as the text of docs/protocol.md.
namespace sandtable {

// Throws Refusal.
Value parse_command(std::string_view text);
Value refusal_reply(const Refusal& refusal);
// It must be asked for before the game changes again.
Value reply_to(const Game& game, const Receipt& receipt);
// For a host that writes on its own thread. Throws Error for a fault in the program or the file.
std::string answer(Host& host, std::string_view text, const RoleId& from = {});

}  // namespace sandtable
