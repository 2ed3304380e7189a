#pragma once

#include <string>
#include <string_view>

#include "json/value.hpp"

namespace sandtable {

// Which of a scenario's `types` a word means. Books differ, so "cavalry", "horse" and "mounted" are one kind.
// A word that means none of them comes back as an id.
std::string kind_among(const Value& types, std::string_view word);
// These judge a scenario that is still being written, which has no rules to give its units traits.
bool is_a_kind_of_leader(const Value& types, const std::string& kind);
bool is_a_kind_of_guns(const Value& types, const std::string& kind);

}  // namespace sandtable
