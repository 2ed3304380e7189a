#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/platform.hpp"

namespace sandtable::test {

// An empty folder that goes away with all that is in it.
class TempFolder {
 public:
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  [[nodiscard]] const Path& path() const { return path_; }
  Path operator/(std::string_view name) const { return path_ / path_from(name); }
  // Makes or replaces a file in it.
  [[nodiscard]] Path holding(std::string_view name, std::string_view bytes) const;

 private:
  Path path_;
};

// A file in tests/scripts.
Path script_path(std::string_view name);

// A file in tests/samples.
Path sample_path(std::string_view name);

// Each keeps its line feed.
std::vector<std::string> lines_of(std::string_view text);
// Throws when `from` is not there, so that a test cannot pass by changing nothing.
std::string replaced(std::string text, std::string_view from, std::string_view to);
// As Windows saves it. The text must hold nothing beyond U+FFFF.
std::string as_utf16(std::string_view utf8);

// The message of the Error that the action throws. Empty when it throws none.
std::string error_from(const std::function<void()>& action);

}  // namespace sandtable::test
