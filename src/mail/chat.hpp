#pragma once

#include "mail/message.hpp"

namespace sandtable {
class Game;
}

namespace sandtable::mail {

// Messages that were copied from a chat, without the names and times that it put before them.
struct Chat {
  // With a blank line between one message and the next.
  Lines said;
  // In the order in which they first spoke.
  Lines speakers;
  Lines prefixes;
};

// Nothing if the lines are not a chat's.
std::optional<Chat> read_chat(const Lines& lines, const Game& game);

}  // namespace sandtable::mail
