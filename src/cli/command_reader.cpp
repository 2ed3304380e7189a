#include "cli/command_reader.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"

namespace sandtable::cli {

std::optional<std::string> CommandReader::next_line() {
  std::string line;
  for (char byte = 0; input_->get(byte) && byte != '\n';) {
    if (line.size() <= limits::command_bytes + 1) line += byte;
  }
  if (!*input_ && line.empty()) return std::nullopt;
  if (line.starts_with("\xEF\xBB\xBF")) line.erase(0, 3);
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

std::optional<std::string> CommandReader::next() {
  for (;;) {
    std::optional<std::string> line = next_line();
    if (!line || line->size() > limits::command_bytes || !trimmed(*line).empty()) return line;
  }
}

}  // namespace sandtable::cli
