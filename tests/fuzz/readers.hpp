#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sandtable::test {

// One way in for what a stranger wrote.
struct Target {
  std::string_view name;
  // Reads the bytes, and uses whatever comes of them. Returns false if they were refused in words. Whatever
  // it throws is a fault.
  bool (*take)(std::string_view bytes);
  // Sound inputs to start from.
  std::vector<std::string> (*samples)();
};

std::span<const Target> fuzz_targets();
const Target& fuzz_target(std::string_view name);

}  // namespace sandtable::test
