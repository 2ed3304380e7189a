#include "reports/files.hpp"

#include <fmt/core.h>

#include <QBuffer>
#include <QRegularExpression>
#include <QSaveFile>

#include <deque>
#include <span>
#include "paint/strings.hpp"
#include "sandtable/error.hpp"

namespace sandtable::reports {

void write_whole(const std::vector<OutFile>& files) {
  const auto fail = [](const QFileDevice& file, const Path& path) {
    return Error(fmt::format("Cannot write {}: {}.", text_of(path), file.errorString().toStdString()));
  };
  // Only so many files may be open at once.
  constexpr std::size_t batch = 200;
  for (std::size_t first = 0; first < files.size(); first += batch) {
    const auto some = std::span(files).subspan(first, std::min(batch, files.size() - first));
    std::deque<QSaveFile> open;
    for (const auto& [path, bytes] : some) {
      QSaveFile& file = open.emplace_back(qs(text_of(path)));
      if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
        throw fail(file, path);
      // Qt syncs too, but replaces the old file even if that fails.
      sync_file(file.handle(), path);
    }
    for (std::size_t index = 0; index < some.size(); ++index) {
      if (!open[index].commit()) throw fail(open[index], some[index].path);
    }
  }
}

QString printable(QString text) {
  for (QChar& letter : text) {
    if ((letter < QChar(' ') && letter != '\n') || letter.isNonCharacter()) letter = ' ';
  }
  return text;
}

QByteArray as_png(const QImage& image) {
  QBuffer buffer;
  image.save(&buffer, "PNG");
  return buffer.data();
}

std::string safe_file_name(QString name) {
  name.replace(QRegularExpression(R"([\x00-\x1f<>:"/\\|?*]|^\.|\.$)"), " ");
  name = name.simplified();
  // Windows keeps these names for devices, whatever comes after a dot.
  name.replace(QRegularExpression(R"(^(con|prn|aux|nul|com\d|lpt\d) *(?=\.|$))",
                                  QRegularExpression::CaseInsensitiveOption),
               R"(\1_)");
  return name.isEmpty() ? "Game" : name.toStdString();
}

}  // namespace sandtable::reports
