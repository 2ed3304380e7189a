#pragma once

#include "engine/play.hpp"

// Roles that join or leave a matrix game, and sides that become allies.
namespace sandtable::matrix {

// `add-role` and `retire-role` are both commands and effects, and `ally` is an effect.
Grammar actors_grammar();
// False for an effect that is none of those.
bool apply_to_the_cast(Play& play, const Effect& effect, const Cause& cause);
std::vector<Phrase> actors_phrases();

}  // namespace sandtable::matrix
