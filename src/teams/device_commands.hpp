#pragma once

#include "teams/service.hpp"

namespace sandtable::teams {

// Answers `invite`, `devices`, `admit` and `remove-device` itself, and leaves any other command to the host.
// Throws Error for a fault in the program or the file.
std::string answer_umpire(Service& service, Host& host, std::string_view text);

}  // namespace sandtable::teams
