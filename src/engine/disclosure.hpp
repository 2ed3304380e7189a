#pragma once

#include "engine/play.hpp"

// How secrets change hands: the umpire discloses one, a spy steals one, or some of the teams make a deal.
namespace sandtable {

// The commands `disclose` and `deal`, and the effect `spy`.
Grammar disclosure_grammar();
void spy(Play& play, const Effect& effect, const Cause& cause);
// The fullest telling of the argument or the deal that was made at a step. Throws Refusal if there was none.
const Telling& argument_at(const Play& play, StepId id);

}  // namespace sandtable
