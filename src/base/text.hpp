#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace sandtable {

struct NotUtf8 : std::runtime_error {
  explicit NotUtf8(int at_line)
      : std::runtime_error("This is not UTF-8 text. Save it as UTF-8."), line(at_line) {}

  int line;
};

// The text, without its byte order mark. Throws NotUtf8.
std::string_view utf8_text(std::string_view bytes);
// The same, and throws Error with the origin and the line.
std::string_view utf8_text(std::string_view bytes, std::string_view origin);

// The form in which names are compared, and from which ids are made: "Sons of Liberty" is "sons-of-liberty".
std::string slug(std::string_view name);

// Whether the text has each of the words, in any order and with any usual ending.
bool mentions(std::string_view text, std::string_view words);
std::string_view trimmed(std::string_view text);
std::size_t count_characters(std::string_view text);
// Nothing unless the whole word is one.
std::optional<int> whole_number(std::string_view word);

// The text in quotation marks, cut short if it would swamp a message.
std::string in_quotes(std::string_view text);

// "a", "a and b", "a, b and c".
std::string listed(const std::vector<std::string>& words, std::string_view last = "and");
std::string joined(const std::vector<std::string>& words, std::string_view between);
std::string capitalised(std::string text);
// With a full stop, unless it ends well without one.
std::string as_sentence(const std::string& text);
// "+1", "−2".
std::string with_sign(std::int64_t number);
// Small numbers as words.
std::string spelled(int number);
// "1st", "22nd".
std::string ordinal(int number);
// "1 man", "3 men".
std::string counted(std::int64_t number, std::string_view one, std::string_view many);

// A sentence that offers the nearest of the known words, or lists them when they are few. May be empty.
std::string suggestion(std::string_view word, const std::vector<std::string>& known);

}  // namespace sandtable
