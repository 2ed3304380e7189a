#pragma once

#include "engine/play.hpp"

// New names for units, roles, sides and tracks. An id never changes.
namespace sandtable {

// Earlier steps go on using this name, whatever becomes of its bearer.
void keep_former_name(Play& play, std::string_view kind, const std::string& id, const std::string& name);

Form rename_form();
void rename(Play& play, const Effect& effect, const Cause& cause);
// A role's or a side's name is in every prompt, so one that is struck is replaced there and then.
void strike_from_the_cast(World& world, const Step& step, bool struck);

}  // namespace sandtable
