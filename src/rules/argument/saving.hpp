#pragma once

#include "engine/play.hpp"

// The victim of a success gets one argument to undo it.
namespace sandtable::argument {

class Arguments;

Form saving_form(const Arguments& arguments);
// `save`. Without "saves", it is against the latest success of another side that the role has heard of.
void make_saving_argument(Play& play, const Arguments& arguments, const Command& command);

}  // namespace sandtable::argument
