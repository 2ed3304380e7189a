#include "reports/files.hpp"

#include <fmt/core.h>
#include <QBuffer>
#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QOperatingSystemVersion>
#include <QRegularExpression>
#include <deque>
#include <thread>

#include "base/hash.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::reports {

namespace {

// Windows takes a name of more than 260 letters only with this prefix.
Path name_for_the_system(const QString& whole_name) {
  const bool prefixed = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows &&
                        !whole_name.startsWith("//");
  return path_from(((prefixed ? R"(\\?\)" : "") + QDir::toNativeSeparators(whole_name)).toStdString());
}

// A file's new bytes, kept beside it until they take its place. QSaveFile cannot try that a second time.
class Replacement {
 public:
  explicit Replacement(Path path) : path_(std::move(path)) {}
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;
  ~Replacement() {
    if (pending_) file_.remove();
  }

  void write(const QByteArray& bytes) {
    const QFileInfo old(qs(text_of(path_)));
    if (old.exists() && !old.isFile()) fail(QCoreApplication::translate("Files", "It is not a file"));
    if (old.exists() && !old.isWritable()) fail(QCoreApplication::translate("Files", "It is read-only"));
    target_ = old.isSymbolicLink() ? old.symLinkTarget() : old.absoluteFilePath();
    if (old.exists()) target_ = old.canonicalFilePath();
    file_.setFileName(QFileInfo(target_).dir().filePath(qs(".sandtable-" + random_seed().substr(0, 8))));
    pending_ = file_.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered);
    if (!pending_) fail(file_.errorString());
    if (old.exists()) file_.setPermissions(old.permissions());
    // Qt keeps no cause for a write that got part of the way, so that comes from the system.
    if (file_.write(bytes) != bytes.size())
      fail(file_.error() == QFile::NoError ? qt_error_string() : file_.errorString());
    sync_file(file_.handle(), path_);
    file_.close();
  }

  // Virus scanners and OneDrive hold a file for a moment after it has changed.
  void take_its_place() {
    constexpr int most_tries = 10;
    std::error_code trouble;
    for (int tries = 0; tries < most_tries && pending_; ++tries) {
      std::this_thread::sleep_for(std::chrono::milliseconds(40 * tries));
      std::filesystem::rename(name_for_the_system(file_.fileName()), name_for_the_system(target_), trouble);
      pending_ = static_cast<bool>(trouble);
    }
    if (pending_)
      fail(QCoreApplication::translate("Files", "%1. It may be open in another program")
               .arg(qs(trouble.message())));
  }

 private:
  [[noreturn]] void fail(const QString& cause) const { throw cannot_write(path_, cause.toStdString()); }

  Path path_;
  QString target_;
  QFile file_;
  bool pending_ = false;
};

}  // namespace

Error cannot_write(const Path& path, const std::string& cause) {
  return Error{fmt::format("Cannot write {}: {}.", text_of(path), cause)};
}

void write_whole(const std::vector<OutFile>& files) {
  std::deque<Replacement> written;
  for (const auto& [path, bytes] : files) written.emplace_back(path).write(bytes);
  for (Replacement& each : written) each.take_its_place();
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
