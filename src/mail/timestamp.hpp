#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace sandtable::mail {

// A time of day, perhaps with a date before it, as a chat or a form writes one.
struct Timestamp {
  // Its numbers in rising order and without a century, since each country writes them differently.
  std::vector<int> date;
  // Since midnight.
  int seconds = 0;
  // Of its text.
  std::size_t length = 0;
};

// The one that the text starts with: "10/14/2026 9:12:05", "2026-10-14T09:12", "9:12 PM".
std::optional<Timestamp> timestamp_at(std::string_view text);

}  // namespace sandtable::mail
