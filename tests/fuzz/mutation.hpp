#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sandtable::test {

// The text with one small change, the same on every platform for the same seed. A line of JSON stays JSON,
// since changed bytes seldom get past the parser.
std::string mutated(std::string_view text, std::uint64_t seed);

}  // namespace sandtable::test
