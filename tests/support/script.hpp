#pragma once

#include "base/platform.hpp"
#include "support/table.hpp"

namespace sandtable::test {

// Plays a script of commands with the checks "expect", "then" and "seen".
Table run_script(std::string_view name, const std::optional<Path>& save = {});

}  // namespace sandtable::test
