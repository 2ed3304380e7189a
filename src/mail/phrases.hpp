#pragma once

#include <algorithm>
#include <initializer_list>

#include "base/text.hpp"

// Finding whole words in what people wrote, whatever their letter case and punctuation.
namespace sandtable::mail {

using Words = std::initializer_list<std::string_view>;

inline bool starts_with_any(std::string_view text, Words starts) {
  return std::ranges::any_of(starts, [text](std::string_view start) { return text.starts_with(start); });
}

inline std::string_view without_leading(std::string_view text, std::string_view characters) {
  return text.substr(std::min(text.size(), text.find_first_not_of(characters)));
}

inline std::ptrdiff_t count_words(std::string_view line) {
  return std::ranges::count(slug(line), '-') + 1;
}

// With a hyphen at each end, so that only whole words are found in it.
inline std::string wording(std::string_view text) {
  return "-" + slug(text) + "-";
}

inline bool says(const std::string& words, std::string_view phrase) {
  return words.find(wording(phrase)) != std::string::npos;
}

inline bool says_any(const std::string& words, Words phrases) {
  return std::ranges::any_of(phrases, [&words](std::string_view phrase) { return says(words, phrase); });
}

}  // namespace sandtable::mail
