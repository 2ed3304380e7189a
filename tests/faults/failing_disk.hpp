#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/platform.hpp"

namespace sandtable::test {

// While it lives, it counts this program's writes, syncs and truncations of files in a folder, and fails
// some. It stands in for the C library's own functions, so that Qt's calls are seen too.
class FailingDisk {
 public:
  enum class Failure : std::uint8_t {
    once,
    // Half of a write gets through, and the next call fails.
    part_way,
    // That call and the one that tries to clean up after it.
    twice,
    // As when a stick is pulled out.
    for_good,
  };

  // `first` counts from 1.
  FailingDisk(const Path& folder, int first, Failure failure);
  FailingDisk(const FailingDisk&) = delete;
  FailingDisk& operator=(const FailingDisk&) = delete;
  ~FailingDisk();

  // For the stand-ins. Empty to let the call through, and otherwise how many of its bytes get through: 0
  // fails it.
  std::optional<std::size_t> interfere(int file, std::size_t bytes);
  void note_synced(int file);

  [[nodiscard]] bool has_failed() const { return calls_ >= first_; }
  // All that a power cut would be sure to leave of the file that was last synced.
  [[nodiscard]] const std::string& synced() const { return synced_; }

 private:
  [[nodiscard]] std::optional<Path> path_of(int file) const;

  Path folder_;
  int first_;
  Failure failure_;
  int calls_ = 0;
  std::string synced_;
};

}  // namespace sandtable::test
