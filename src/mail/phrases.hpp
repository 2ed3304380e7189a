#pragma once

#include <algorithm>
#include <initializer_list>

#include "base/text.hpp"

// Finding whole words in what people wrote, whatever their letter case and punctuation.
namespace sandtable::mail {

// With a hyphen at each end, so that only whole words are found in it.
inline std::string wording(std::string_view text) {
  return "-" + slug(text) + "-";
}

inline bool says(const std::string& words, std::string_view phrase) {
  return words.find(wording(phrase)) != std::string::npos;
}

inline bool says_any(const std::string& words, std::initializer_list<std::string_view> phrases) {
  return std::ranges::any_of(phrases, [&words](std::string_view phrase) { return says(words, phrase); });
}

}  // namespace sandtable::mail
