#pragma once

#include <string>

#include "support/catch.hpp"

// Catch2 2 and 3 have different names for these.
namespace sandtable::test {

#if __has_include(<catch2/catch_all.hpp>)
using Catch::Approx;
inline auto has_text(const std::string& text) {
  return Catch::Matchers::ContainsSubstring(text);
}
#else
inline auto has_text(const std::string& text) {
  return Catch::Matchers::Contains(text);
}
#endif

}  // namespace sandtable::test
