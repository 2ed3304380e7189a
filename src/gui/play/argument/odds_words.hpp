#pragma once

#include "engine/situation.hpp"
#include "paint/kit/prose.hpp"

namespace sandtable::gui {

// Of its going the attacker's way, in hundredths. Nothing when the odds are not known.
std::optional<int> chance_of(const Combat& combat);
// Its arithmetic and then its odds, each on a new line. Odds that were sampled say so.
Runs working_and_odds(const Combat& combat);

}  // namespace sandtable::gui
