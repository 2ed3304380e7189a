#pragma once

#include <optional>
#include <string>
#include <vector>

#include "support/files.hpp"

namespace sandtable::test {

struct Ran {
  // Negative when it was killed.
  int status = 0;
  std::string out;
  std::string err;
};

// Runs sandtable-cli in the folder, where its diagnostics go too. With `kill_after`, it is killed
// as soon as it has written that many lines.
Ran run_cli(const TempFolder& folder, std::vector<std::string> arguments, const std::string& input = {},
            std::optional<std::ptrdiff_t> kill_after = {});

}  // namespace sandtable::test
