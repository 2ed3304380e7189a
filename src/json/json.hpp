#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "base/limits.hpp"
#include "json/value.hpp"

namespace sandtable {

struct JsonError : std::runtime_error {
  JsonError(const std::string& message, int at_line, bool is_limit)
      : std::runtime_error(message), line(at_line), past_limit(is_limit) {}
  int line;
  bool past_limit;
};

// Strict JSON in UTF-8, as Sandtable itself writes it. Throws JsonError.
Value parse_json(std::string_view text, std::size_t max_depth = limits::depth);

// JSON as people save it: with a byte order mark, comments and trailing commas. Throws JsonError.
// With `slips`, it notes curly quotes and missing commas there, and reads on as if they were mended.
Value parse_lenient_json(std::string_view bytes, std::vector<JsonError>* slips = nullptr);

// On one line.
std::string to_json(const Value& value);
// Indented, for a file that someone may open in an editor.
std::string to_readable_json(const Value& value);

}  // namespace sandtable
