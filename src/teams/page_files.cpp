#include "teams/page_files.hpp"

#include <algorithm>

namespace sandtable::teams {
namespace {

std::string_view content_type_of(std::string_view name) {
  if (name.ends_with(".html")) return "text/html; charset=utf-8";
  if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
  if (name.ends_with(".css")) return "text/css; charset=utf-8";
  if (name.ends_with(".svg")) return "image/svg+xml";
  if (name.ends_with(".woff2")) return "font/woff2";
  return "application/octet-stream";
}

}  // namespace

std::optional<PageFile> page_file(std::string_view path) {
  const std::span<const EmbeddedFile> files = embedded_files();
  if (path.starts_with('/')) path.remove_prefix(1);
  const auto found = std::ranges::find(files, path.empty() ? "index.html" : path, &EmbeddedFile::name);
  if (found == files.end()) return std::nullopt;
  return PageFile{content_type_of(found->name), found->bytes};
}

}  // namespace sandtable::teams
