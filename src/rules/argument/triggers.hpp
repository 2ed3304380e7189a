#pragma once

#include "engine/play.hpp"

// Triggered secrets: lodged with the umpire, and rolled when the umpire says that the trigger has come.
namespace sandtable::argument {

class Arguments;

// `argue` with a "trigger".
void lodge_trigger(Play& play, const Command& command, const Audience& audience);
Form trigger_form(const Arguments& arguments);
// `trigger`: it is rated now, and rolled in the open unless it is to stay secret. Or it is dropped.
void pull_trigger(Play& play, const Arguments& arguments, const Command& command);
// The argument that such a command rolls.
FilledForm triggered_argument(const World& world, const FilledForm& command);
std::vector<Trigger> triggers_known_to(const World& world, const Viewer& viewer);

}  // namespace sandtable::argument
