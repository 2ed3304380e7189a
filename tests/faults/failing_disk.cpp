#include "faults/failing_disk.hpp"

#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>

namespace sandtable::test {
namespace {

std::atomic<FailingDisk*>& the_disk() {
  static std::atomic<FailingDisk*> disk;
  return disk;
}

// Makes the system call, with as many bytes as the disk lets through.
template <class Call>
long attempt(int file, std::size_t bytes, Call call) {
  FailingDisk* disk = the_disk();
  const std::optional<std::size_t> allowed = disk != nullptr ? disk->interfere(file, bytes) : std::nullopt;
  if (allowed != 0U) return call(allowed.value_or(bytes));
  errno = EIO;
  return -1;
}

int sync_by(long call, int file) {
  return static_cast<int>(attempt(file, 0, [call, file](std::size_t /*bytes*/) {
    if (FailingDisk* disk = the_disk()) disk->note_synced(file);
    return ::syscall(call, file);
  }));
}

}  // namespace

FailingDisk::FailingDisk(const Path& folder, int first, Failure failure)
    : folder_(std::filesystem::canonical(folder)), first_(first), failure_(failure) {
  the_disk() = this;
}

FailingDisk::~FailingDisk() {
  the_disk() = nullptr;
}

std::optional<Path> FailingDisk::path_of(int file) const {
  std::error_code ignored;
  const Path link = "/proc/self/fd/" + std::to_string(file);
  return text_of(std::filesystem::read_symlink(link, ignored)).starts_with(text_of(folder_))
             ? std::optional(link)
             : std::nullopt;
}

std::optional<std::size_t> FailingDisk::interfere(int file, std::size_t bytes) {
  if (!path_of(file) || ++calls_ < first_) return std::nullopt;
  if (calls_ == first_) return failure_ == Failure::part_way ? bytes / 2 : 0;
  if (failure_ == Failure::for_good || (calls_ == first_ + 1 && failure_ != Failure::once)) return 0;
  return std::nullopt;
}

void FailingDisk::note_synced(int file) {
  if (const std::optional<Path> path = path_of(file); path && std::filesystem::is_regular_file(*path))
    synced_ = read_file(*path);
}

}  // namespace sandtable::test

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's names are reserved.
extern "C" {

ssize_t write(int file, const void* data, std::size_t size) {
  return sandtable::test::attempt(file, size,
                                  [=](std::size_t bytes) { return ::syscall(SYS_write, file, data, bytes); });
}

ssize_t pwrite(int file, const void* data, std::size_t size, off_t at) {
  return sandtable::test::attempt(
      file, size, [=](std::size_t bytes) { return ::syscall(SYS_pwrite64, file, data, bytes, at); });
}

int ftruncate(int file, off_t size) noexcept {
  return static_cast<int>(sandtable::test::attempt(
      file, 0, [=](std::size_t /*bytes*/) { return ::syscall(SYS_ftruncate, file, size); }));
}

int fsync(int file) {
  return sandtable::test::sync_by(SYS_fsync, file);
}

int fdatasync(int file) {
  return sandtable::test::sync_by(SYS_fdatasync, file);
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
