#pragma once

#include <istream>
#include <optional>
#include <string>

namespace sandtable::cli {

// Splits input into commands, one a line. It reads no further than the line that it gives,
// so a program can wait for each reply, and it holds little more of a line than a command may be.
class CommandReader {
 public:
  explicit CommandReader(std::istream& input) : input_(&input) {}

  // Skips blank lines. Nothing at the end of the input.
  std::optional<std::string> next();

 private:
  std::optional<std::string> next_line();

  std::istream* input_;
};

}  // namespace sandtable::cli
