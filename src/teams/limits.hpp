#pragma once

#include <chrono>
#include <cstddef>

// What the teams' devices may ask of the server. docs/limits.md states each of these.
namespace sandtable::teams {

using Clock = std::chrono::steady_clock;

// So many at once, and then so many a second.
struct Rate {
  double burst;
  double each_second;
};

constexpr std::size_t most_header_bytes = std::size_t{16} << 10U;
constexpr std::size_t most_connections = 512;
// Of one role, or of those who only watch. Neither can take every connection.
constexpr std::size_t most_waiting_requests = 150;
constexpr std::size_t most_devices_a_link = 200;
constexpr std::size_t most_unadmitted = 60;
constexpr std::size_t most_queued_commands = 32;
constexpr std::size_t remembered_replies = 256;
constexpr std::size_t story_entries = 200;

// What a role may add to the game in one turn. A command counts as its own bytes and its line's overhead.
constexpr std::size_t bytes_a_turn = std::size_t{1} << 20U;
constexpr std::size_t overhead_bytes = 512;

constexpr std::chrono::seconds longest_wait{60};

constexpr Rate device_reads{300, 30};
constexpr Rate role_reads{3000, 500};
constexpr Rate device_commands{100, 10};
constexpr Rate role_commands{200, 20};
// Behind a proxy, a whole class has one address.
constexpr Rate address_files{2000, 200};
constexpr Rate address_wrong_tokens{200, 10};
constexpr Rate address_joins{60, 1};
constexpr Rate address_guesses{20, 0.2};
constexpr Rate all_guesses{100, 1};

struct Timeouts {
  // For the whole of a request, so that sending it a byte at a time gains nothing.
  std::chrono::milliseconds request = std::chrono::seconds(10);
  std::chrono::milliseconds response = std::chrono::seconds(60);
  std::chrono::milliseconds idle = std::chrono::seconds(75);
};

}  // namespace sandtable::teams
