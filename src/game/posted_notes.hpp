#pragma once

#include <set>

#include "game/game.hpp"

namespace sandtable {

// The private notes that a dispatch has taken to each of their readers, so that they need no handing over.
std::set<NoteId> posted_notes(const Game& game);

}  // namespace sandtable
