#include "support/files.hpp"

#include <cstdlib>
#include <fstream>

#include "base/hash.hpp"
#include "sandtable/error.hpp"
#include "support/paths.hpp"

namespace sandtable::test {

TempFolder::TempFolder()
    : path_(std::filesystem::temp_directory_path() / ("sandtable-test-" + random_seed().substr(0, 10))) {
  if (!std::filesystem::create_directory(path_)) throw std::runtime_error("Cannot make " + text_of(path_));
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

Path TempFolder::holding(std::string_view name, std::string_view bytes) const {
  Path file = *this / name;
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

Path script_path(std::string_view name) {
  return path_from(tests_folder()) / "scripts" / path_from(name);
}

Path sample_path(std::string_view name) {
  return path_from(tests_folder()) / "samples" / path_from(name);
}

std::vector<std::string> lines_of(std::string_view text) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    lines.emplace_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  std::size_t at = text.find(from);
  if (at == std::string::npos) throw std::runtime_error("Nothing to replace: " + std::string(from));
  for (; at != std::string::npos; at = text.find(from, at + to.size())) text.replace(at, from.size(), to);
  return text;
}

std::string as_utf16(std::string_view utf8) {
  std::string bytes = "\xFF\xFE";
  for (const char16_t unit : Path(std::u8string(utf8.begin(), utf8.end())).u16string()) {
    bytes += static_cast<char>(unit % 256);
    bytes += static_cast<char>(unit / 256);
  }
  return bytes;
}

std::string error_from(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return {};
}

}  // namespace sandtable::test
