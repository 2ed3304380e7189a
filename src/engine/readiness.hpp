#pragma once

#include <vector>

#include "engine/play.hpp"

namespace sandtable {

// `next`. From a role in a phase that several share, it only says that the role is ready, until all are.
void end_go_or_get_ready(Play& play, const Command& command);
// Those that have said so in this phase.
std::vector<RoleId> ready_roles(const World& world);

}  // namespace sandtable
