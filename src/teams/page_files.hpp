#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace sandtable::teams {

// One of the files in `web`, which are compiled in. It lasts as long as the program.
struct PageFile {
  // For Content-Type.
  std::string_view type;
  std::string_view bytes;
};

// By a request's path, such as "/main.js". "/" is the page itself.
std::optional<PageFile> page_file(std::string_view path);

struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
};
// Its source is written by embed_page.cmake.
std::span<const EmbeddedFile> embedded_files();

}  // namespace sandtable::teams
