#pragma once

#include <vector>

#include "engine/play.hpp"
#include "engine/score.hpp"

// A role's standing advantages and handicaps, each of which is a pro or a con in its arguments.
namespace sandtable {

// The effect `modifier`, when it names a role.
void give_role_modifier(Play& play, const Effect& effect, const Cause& cause);
// In today's wording.
Term term_for(const World& world, const RoleModifier& modifier);
// Those that count in an argument that this audience hears. To count a secret one would show it in the sum.
std::vector<Term> standing_terms(const World& world, const RoleId& role, const Audience& audience);

}  // namespace sandtable
