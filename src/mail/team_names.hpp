#pragma once

#include <string_view>
#include <vector>

#include "base/ids.hpp"

namespace sandtable {
class Game;
}

namespace sandtable::mail {

// The roles of the one team that is meant by "hooker", "General Lee" or the name that a team has chosen.
// Empty if it could be none, or several.
std::vector<RoleId> team_named(std::string_view text, const Game& game);

// What a team writes in a form, to show that a row is its own: "otter 47". It comes from the scenario's id
// and the role's alone, so a pack that is printed before the game has it too, and it says nothing of the
// dice.
std::string code_word(const Game& game, const RoleId& role);
// Whether it is the code word of the role, or of another in its team.
bool is_code_word(std::string_view text, const Game& game, const RoleId& role);

}  // namespace sandtable::mail
