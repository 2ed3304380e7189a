#pragma once

#include "base/ids.hpp"
#include "reports/document.hpp"

namespace sandtable {
class Game;
}

namespace sandtable::reports {

// What a game with figures needs on paper: a play sheet, a set-up map in inches, and for each of these sides
// a roster, labels for its units and its numbered cards. Each side's pages are made from its own view.
Document table_pack(const Game& game, const std::vector<SideId>& sides);

}  // namespace sandtable::reports
