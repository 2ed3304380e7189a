#pragma once

#include "engine/play.hpp"

// With the option "fail-chits", a failure earns a chit, which buys one later re-roll.
namespace sandtable::argument {

class Arguments;

// For every argument that is settled. Without the option, it does nothing.
void note_for_chits(Play& play, const FilledForm& argument, const Audience& audience, bool failed,
                    bool rolled);
// `reroll`: the role's latest argument, if that failed, is rolled again as it was rated.
void reroll(Play& play, const Arguments& arguments, const Command& command);

// These two count only what the viewer has heard of.
int chits_of(const World& world, const RoleId& role, const Viewer& viewer);
bool may_reroll(const World& world, const RoleId& role, const Viewer& viewer);
// The argument that `reroll` would roll.
FilledForm failed_argument(const World& world, const RoleId& role);

}  // namespace sandtable::argument
