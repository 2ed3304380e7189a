#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <system_error>

#include <ios>
#include <utility>
#include "base/platform.hpp"
#include "sandtable/error.hpp"

namespace sandtable {
namespace {

[[noreturn]] void fail(std::string_view action, const Path& path, int code = errno) {
  throw Error(fmt::format("Cannot {} {}: {}.", action, text_of(path), std::generic_category().message(code)));
}

// Fails when the working folder has gone, as it has when it was on a drive that was pulled out.
Path whole_path(const Path& path) {
  if (path.native().find('\0') != std::string::npos) throw Error("A file's name cannot hold a zero byte.");
  std::error_code error;
  Path whole = std::filesystem::absolute(path, error);
  if (error) fail("write to", path, error.value());
  return whole;
}

class Descriptor {
 public:
  Descriptor(const Path& path, int flags) : number_(::open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (number_ >= 0) ::close(number_);
  }
  [[nodiscard]] int get() const { return number_; }

 private:
  int number_;
};

// From `at` to the end, or until there are more than `most` bytes.
std::string read_from(const Descriptor& file, const Path& path, off_t at, std::size_t most) {
  std::string bytes;
  std::array<char, 65536> buffer{};
  if (at >= 0 && ::lseek(file.get(), at, SEEK_SET) < 0) fail("read", path);
  while (bytes.size() <= most) {
    const ssize_t count = ::read(file.get(), buffer.data(), buffer.size());
    if (count == 0) break;
    if (count < 0 && errno != EINTR) fail("read", path);
    if (count > 0) bytes.append(buffer.data(), static_cast<std::size_t>(count));
  }
  return bytes;
}

// False only if another program holds it: some network and USB file systems have no locks at all.
bool lock(const Descriptor& file) {
#ifdef F_OFD_SETLK
  // On an SMB share a lock bars readers too, so it is on one byte that no game reaches.
  struct flock range{};
  range.l_type = F_WRLCK;
  range.l_start = off_t{1} << 40U;
  range.l_len = 1;
  return ::fcntl(file.get(), F_OFD_SETLK, &range) == 0 || (errno != EAGAIN && errno != EACCES);
#else
  return ::flock(file.get(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
#endif
}

class PosixJournal final : public Journal {
 public:
  PosixJournal(const Path& path, int flags) : path_(whole_path(path)), file_(path, O_RDWR | flags) {
    if (file_.get() < 0 && errno == EEXIST)
      throw Error(text_of(path) + " already exists, and will not be overwritten.");
    if (file_.get() < 0) fail("write to", path);
    if (!lock(file_)) throw Error(text_of(path) + " is open in another program. Close it there first.");
    size_ = ::lseek(file_.get(), 0, SEEK_END);
    if (size_ < 0) fail("write to", path);
    // A file size quota must be an error to report, not a signal that ends the program.
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
  }

  [[nodiscard]] std::string contents() const override {
    return read_from(file_, path_, 0, std::string::npos);
  }

  void check_holds(std::string_view bytes) override {
    check_still_there();
    // The last checksum stands for the whole game. The rest is read only if the file's time has changed.
    constexpr std::size_t tail = 64;
    if (written_ == last_written()) bytes.remove_prefix(bytes.size() - std::min(tail, bytes.size()));
    if (!read_from(file_, path_, std::max<off_t>(0, size_ - std::ssize(bytes)), bytes.size())
             .starts_with(bytes))
      throw Error(text_of(path_) + " has been changed by another program.");
  }

  void append(std::string_view bytes) override {
    check_still_there();
    if (unfinished_) truncate(static_cast<std::uint64_t>(size_));
    if (const int code = write_and_sync(bytes); code != 0) {
      unfinished_ = ::ftruncate(file_.get(), size_) != 0;
      fail("write to", path_, code);
    }
    size_ += static_cast<off_t>(bytes.size());
    written_ = last_written();
  }

  void truncate(std::uint64_t size) override {
    if (::ftruncate(file_.get(), static_cast<off_t>(size)) != 0 || ::fsync(file_.get()) != 0)
      fail("write to", path_);
    size_ = static_cast<off_t>(size);
    unfinished_ = false;
  }

 private:
  [[nodiscard]] std::filesystem::file_time_type last_written() const {
    std::error_code ignored;
    return std::filesystem::last_write_time(path_, ignored);
  }

  // Writing to a deleted or replaced file succeeds, and is lost.
  void check_still_there() const {
    struct stat held{};
    struct stat named{};
    if (::fstat(file_.get(), &held) != 0) fail("write to", path_);
    if (::stat(path_.c_str(), &named) != 0 || named.st_ino != held.st_ino || named.st_dev != held.st_dev) {
      throw Error(text_of(path_) + " has been moved, replaced or removed, or its drive has gone.");
    }
    if (held.st_size != size_ && !unfinished_)
      throw Error(text_of(path_) + " has been changed by another program.");
  }

  [[nodiscard]] int write_and_sync(std::string_view bytes) const {
    for (off_t at = size_; !bytes.empty();) {
      const ssize_t written = ::pwrite(file_.get(), bytes.data(), bytes.size(), at);
      if (written < 0 && errno == EINTR) continue;
      if (written <= 0) return written < 0 ? errno : ENOSPC;
      bytes.remove_prefix(static_cast<std::size_t>(written));
      at += written;
    }
#ifdef F_FULLFSYNC
    // On macOS, fsync stops at the drive's own cache.
    if (::fcntl(file_.get(), F_FULLFSYNC) == 0) return 0;
#endif
    return ::fsync(file_.get()) == 0 ? 0 : errno;
  }

  Path path_;
  Descriptor file_;
  off_t size_ = 0;
  std::filesystem::file_time_type written_;
  // Part of a failed write is still at the end of the file.
  bool unfinished_ = false;
};

Path from_environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? Path(value) : Path();
}

}  // namespace

Path path_from(std::string_view utf8) {
  return utf8;
}

std::string text_of(const Path& path) {
  return path.string();
}

std::string read_file(const Path& path, std::optional<std::size_t> most) {
  const Descriptor file(path, O_RDONLY);
  struct stat status{};
  if (file.get() < 0 || ::fstat(file.get(), &status) != 0) fail("read", path);
  const std::size_t limit = most.value_or(std::string::npos);
  // A pipe has no size, and cannot seek.
  std::string bytes = std::cmp_greater(status.st_size, limit) ? "" : read_from(file, path, -1, limit);
  if (std::cmp_greater(status.st_size, limit) || bytes.size() > limit)
    throw Error(fmt::format("{} is larger than the limit of {} MiB.", text_of(path), limit >> 20U));
  return bytes;
}

bool is_link(const Path& path) {
  std::error_code ignored;
  return std::filesystem::is_symlink(path, ignored);
}

void sync_file(int descriptor, const Path& path) {
  // Any other error only says that this file system cannot sync.
  if (::fsync(descriptor) != 0 && (errno == EIO || errno == ENOSPC || errno == EDQUOT))
    fail("write to", path);
}

std::unique_ptr<Journal> create_journal(const Path& path, std::string_view bytes) {
  auto journal = std::make_unique<PosixJournal>(path, O_CREAT | O_EXCL);
  try {
    journal->append(bytes);
    // The file's name must survive a power cut too. Not every file system can sync a folder.
    const Descriptor folder(whole_path(path).parent_path(), O_RDONLY | O_DIRECTORY);
    if (folder.get() >= 0) sync_file(folder.get(), path);
  } catch (const Error&) {
    ::unlink(path.c_str());
    throw;
  }
  return journal;
}

std::unique_ptr<Journal> open_journal(const Path& path) {
  return std::make_unique<PosixJournal>(path, 0);
}

Path diagnostics_folder() {
  if (const Path state = from_environment("XDG_STATE_HOME"); !state.empty()) return state / "sandtable";
  const Path home = from_environment("HOME");
  return home.empty() ? home : home / ".local/state/sandtable";
}

bool errors_go_to_a_terminal() {
  return ::isatty(STDERR_FILENO) == 1;
}

std::vector<std::string> start_command_line(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  return {argv, std::next(argv, argc)};
}

}  // namespace sandtable
