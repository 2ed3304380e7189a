#include "teams/page_files.hpp"

#include <QDir>
#include <QResource>
#include <map>
#include <string>

namespace sandtable::teams {
namespace {

using PageFiles = std::map<std::string, std::string, std::less<>>;

PageFiles read_page_files() {
  PageFiles files;
  for (const QFileInfo& file : QDir(":/teams").entryInfoList(QDir::Files))
    files[file.fileName().toStdString()] = QResource(file.filePath()).uncompressedData().toStdString();
  return files;
}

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
  static const PageFiles files = read_page_files();
  if (path.starts_with('/')) path.remove_prefix(1);
  const auto found = files.find(path.empty() ? "index.html" : path);
  if (found == files.end()) return std::nullopt;
  return PageFile{content_type_of(found->first), found->second};
}

}  // namespace sandtable::teams
