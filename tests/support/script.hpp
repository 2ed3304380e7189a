#pragma once

#include "base/platform.hpp"
#include "support/client.hpp"

namespace sandtable::test {

// Plays a script of commands with the checks "expect", "then" and "seen".
Client run_script(std::string_view name, const std::optional<Path>& save = {});

}  // namespace sandtable::test
