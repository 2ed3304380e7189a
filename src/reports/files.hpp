#pragma once

#include <QByteArray>
#include <QImage>
#include <vector>

#include "base/platform.hpp"
#include "sandtable/error.hpp"

namespace sandtable::reports {

struct OutFile {
  Path path;
  QByteArray bytes;
};

Error cannot_write(const Path& path, const std::string& cause);
// An older file stays whole until its replacement is on disk, and the last is replaced only if all are.
// Throws Error.
void write_whole(const std::vector<OutFile>& files);
// Without control characters, which XML cannot hold.
QString printable(QString text);
QByteArray as_png(const QImage& image);
// A name that every file system will take, a USB stick's included.
std::string safe_file_name(QString name);

}  // namespace sandtable::reports
