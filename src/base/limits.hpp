#pragma once

#include <cstddef>
#include <cstdint>

namespace sandtable::limits {

constexpr std::size_t scenario_bytes = std::size_t{16} << 20U;
constexpr std::size_t illustrated_bytes = std::size_t{256} << 20U;
constexpr std::int64_t pixels = 200'000'000;
constexpr std::size_t command_bytes = std::size_t{64} << 10U;
constexpr std::size_t reply_bytes = std::size_t{1} << 20U;
constexpr std::size_t text_characters = 10'000;
constexpr std::size_t depth = 64;
constexpr std::size_t units = 2'000;
constexpr std::size_t places = 10'000;
constexpr std::size_t roles = 200;
constexpr std::size_t tracks = 1'000;
// Of one role's reasons, directions and messages.
constexpr std::size_t waiting_items = 10;
constexpr int steps = 1'000'000;
// Small enough that adding any two numbers in a game stays inside an int.
constexpr int number = 1'000'000'000;

}  // namespace sandtable::limits
