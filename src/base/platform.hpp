#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Every call to the operating system that the core makes.
namespace sandtable {

using Path = std::filesystem::path;

// Paths are UTF-8 in all text, whatever the platform's own form.
Path path_from(std::string_view utf8);
std::string text_of(const Path& path);

// Throws Error, naming the file and the cause. A file over `most` bytes is refused unread.
std::string read_file(const Path& path, std::optional<std::size_t> most = std::nullopt);

// A symbolic link, or a junction.
bool is_link(const Path& path);
// Of a file that is open, by its C descriptor. Returns once its bytes are on the disk. Throws Error.
void sync_file(int descriptor, const Path& path);

// A file that one program at a time may write, and only at its end.
class Journal {
 public:
  Journal() = default;
  Journal(const Journal&) = delete;
  Journal& operator=(const Journal&) = delete;
  virtual ~Journal() = default;

  // Read through the lock, which on a network share may bar any other way in. Throws Error.
  [[nodiscard]] virtual std::string contents() const = 0;
  // Throws Error if another program has moved the file, or changed it from these bytes.
  virtual void check_holds(std::string_view bytes) = 0;
  // Returns once the bytes are on the disk itself. Throws Error, having taken back any part that was written.
  virtual void append(std::string_view bytes) = 0;
  virtual void truncate(std::uint64_t size) = 0;
};

// Never overwrites, and leaves no file behind when it fails. Throws Error.
std::unique_ptr<Journal> create_journal(const Path& path, std::string_view bytes);
// Throws Error, as when another program has the file open.
std::unique_ptr<Journal> open_journal(const Path& path);

// Where this user's diagnostics belong. Empty when there is nowhere.
Path diagnostics_folder();

bool errors_go_to_a_terminal();

// Makes the standard streams carry UTF-8 unchanged, to a pipe or a terminal. Returns the arguments, in UTF-8.
std::vector<std::string> start_command_line(int argc, char** argv);

}  // namespace sandtable
