#include <fmt/core.h>
#include <io.h>
#include <windows.h>

#include <array>
#include <chrono>
#include <thread>

#include "base/platform.hpp"
#include "sandtable/error.hpp"

namespace sandtable {
namespace {

// In the user's language, and in UTF-8, which std::system_category does not give.
std::string words_for(DWORD code) {
  std::wstring words(512, L'\0');
  words.resize(::FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr, code, 0,
                                words.data(), static_cast<DWORD>(words.size()), nullptr));
  words.erase(words.find_last_not_of(L" .\r\n") + 1);
  return words.empty() ? fmt::format("error {}", code) : text_of(words);
}

[[noreturn]] void fail(std::string_view action, const Path& path, DWORD code) {
  throw Error(fmt::format("Cannot {} {}: {}.", action, text_of(path), words_for(code)));
}

// With the prefix that lifts the limit of 260 letters. Devices such as NUL keep their own.
std::wstring long_name(const Path& path) {
  if (path.native().find(L'\0') != std::wstring::npos) throw Error("A file's name cannot hold a zero byte.");
  std::wstring whole(32'768, L'\0');
  whole.resize(std::min<std::size_t>(
      whole.size(),
      ::GetFullPathNameW(path.c_str(), static_cast<DWORD>(whole.size()), whole.data(), nullptr)));
  if (whole.empty() || whole.starts_with(LR"(\\?\)") || whole.starts_with(LR"(\\.\)")) return whole;
  return whole.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + whole.substr(1) : LR"(\\?\)" + whole;
}

class Handle {
 public:
  Handle(const Path& path, DWORD access, DWORD sharing, DWORD creation) {
    const std::wstring name = long_name(path);
    // Virus scanners and OneDrive hold a file for a moment after it has changed.
    for (int tries = 0; tries < 6 && code_ == ERROR_SHARING_VIOLATION; ++tries) {
      std::this_thread::sleep_for(std::chrono::milliseconds(30 * tries));
      handle_ =
          ::CreateFileW(name.c_str(), access, sharing, nullptr, creation, FILE_ATTRIBUTE_NORMAL, nullptr);
      code_ = handle_ == INVALID_HANDLE_VALUE ? ::GetLastError() : ERROR_SUCCESS;
    }
  }
  Handle(const Handle&) = delete;
  Handle& operator=(const Handle&) = delete;
  ~Handle() {
    if (handle_ != INVALID_HANDLE_VALUE) ::CloseHandle(handle_);
  }

  [[nodiscard]] HANDLE get() const { return handle_; }
  // Why it could not be opened.
  [[nodiscard]] DWORD code() const { return code_; }
  [[nodiscard]] std::uint64_t size() const {
    LARGE_INTEGER size{};
    ::GetFileSizeEx(handle_, &size);
    return static_cast<std::uint64_t>(size.QuadPart);
  }

 private:
  HANDLE handle_ = INVALID_HANDLE_VALUE;
  DWORD code_ = ERROR_SHARING_VIOLATION;
};

// Others may only read the file, so while it is open nothing can change, move or delete it.
class WindowsJournal final : public Journal {
 public:
  WindowsJournal(const Path& path, DWORD creation)
      : path_(path), file_(path, GENERIC_WRITE, FILE_SHARE_READ, creation) {
    if (file_.code() == ERROR_FILE_EXISTS)
      throw Error(text_of(path) + " already exists, and will not be overwritten.");
    if (file_.code() == ERROR_SHARING_VIOLATION)
      throw Error(text_of(path) + " is open in another program. Close it there first.");
    if (file_.code() != ERROR_SUCCESS) fail("write to", path, file_.code());
    // Whatever is written to NUL is lost.
    if (::GetFileType(file_.get()) != FILE_TYPE_DISK)
      throw Error(text_of(path) + " is the name of a device in Windows. Choose another.");
    size_ = file_.size();
  }

  [[nodiscard]] std::string contents() const override { return read_file(path_); }
  void check_holds(std::string_view /*bytes*/) override {}

  void append(std::string_view bytes) override {
    if (unfinished_) truncate(size_);
    if (!seek(size_) || !write(bytes) || ::FlushFileBuffers(file_.get()) == 0) {
      const DWORD code = ::GetLastError();
      unfinished_ = !cut(size_);
      fail("write to", path_, code);
    }
    size_ += bytes.size();
  }

  void truncate(std::uint64_t size) override {
    if (!cut(size) || ::FlushFileBuffers(file_.get()) == 0) fail("write to", path_, ::GetLastError());
    size_ = size;
    unfinished_ = false;
  }

 private:
  [[nodiscard]] bool seek(std::uint64_t to) const {
    LARGE_INTEGER place{};
    place.QuadPart = static_cast<LONGLONG>(to);
    return ::SetFilePointerEx(file_.get(), place, nullptr, FILE_BEGIN) != 0;
  }

  [[nodiscard]] bool cut(std::uint64_t size) const { return seek(size) && ::SetEndOfFile(file_.get()) != 0; }

  [[nodiscard]] bool write(std::string_view bytes) const {
    constexpr std::size_t most_at_once = std::size_t{1} << 24U;
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
      if (::WriteFile(file_.get(), bytes.data(), static_cast<DWORD>(std::min(bytes.size(), most_at_once)),
                      &written, nullptr) == 0 ||
          written == 0)
        return false;
    }
    return true;
  }

  Path path_;
  Handle file_;
  std::uint64_t size_ = 0;
  // Part of a failed write is still at the end of the file.
  bool unfinished_ = false;
};

}  // namespace

// The standard library would throw for text that is not UTF-8.
Path path_from(std::string_view utf8) {
  std::wstring wide(utf8.size(), L'\0');
  wide.resize(static_cast<std::size_t>(::MultiByteToWideChar(
      CP_UTF8, 0, utf8.data(), static_cast<int>(utf8.size()), wide.data(), static_cast<int>(wide.size()))));
  return wide;
}

std::string text_of(const Path& path) {
  const std::wstring& wide = path.native();
  std::string text(wide.size() * 3, '\0');
  text.resize(static_cast<std::size_t>(
      ::WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                            static_cast<int>(text.size()), nullptr, nullptr)));
  return text;
}

std::string read_file(const Path& path, std::optional<std::size_t> most) {
  const Handle file(path, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    OPEN_EXISTING);
  if (file.code() != ERROR_SUCCESS) fail("read", path, file.code());
  const std::uint64_t size = file.size();
  std::string bytes;
  std::array<char, 65536> buffer{};
  for (;;) {
    if (most && std::max<std::uint64_t>(bytes.size(), size) > *most)
      throw Error(fmt::format("{} is larger than the limit of {} MiB.", text_of(path), *most >> 20U));
    DWORD count = 0;
    if (::ReadFile(file.get(), buffer.data(), buffer.size(), &count, nullptr) == 0 &&
        ::GetLastError() != ERROR_BROKEN_PIPE)
      fail("read", path, ::GetLastError());
    if (count == 0) return bytes;
    bytes.append(buffer.data(), count);
  }
}

// OneDrive's files are reparse points too, but they do not stand for another name.
void sync_file(int descriptor, const Path& path) {
  // Qt gives no descriptor for some files, and they are then left to its own sync.
  if (descriptor >= 0 && ::_commit(descriptor) != 0) fail("write to", path, ::GetLastError());
}

bool is_link(const Path& path) {
  WIN32_FIND_DATAW found{};
  HANDLE search = ::FindFirstFileW(long_name(path).c_str(), &found);
  if (search == INVALID_HANDLE_VALUE) return false;
  ::FindClose(search);
  return (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
         IsReparseTagNameSurrogate(found.dwReserved0) != 0;
}

std::unique_ptr<Journal> create_journal(const Path& path, std::string_view bytes) {
  // After a colon would come a stream that no folder shows.
  if (path.filename().native().find_first_of(L":*?\"<>|") != std::wstring::npos)
    throw Error(R"(In Windows, a file's name cannot hold any of : * ? " < > |)");
  auto journal = std::make_unique<WindowsJournal>(path, CREATE_NEW);
  try {
    journal->append(bytes);
  } catch (const Error&) {
    journal.reset();
    ::DeleteFileW(long_name(path).c_str());
    throw;
  }
  return journal;
}

std::unique_ptr<Journal> open_journal(const Path& path) {
  return std::make_unique<WindowsJournal>(path, OPEN_EXISTING);
}

Path diagnostics_folder() {
  const wchar_t* local = ::_wgetenv(L"LOCALAPPDATA");
  return local != nullptr && *local != L'\0' ? Path(local) / "Sandtable" : Path();
}

}  // namespace sandtable
