#include <fcntl.h>
#include <cerrno>
#include <cstdio>

#include "faults/failing_disk.hpp"
#include "reports/files.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace sandtable::test {
namespace {

// How many more renames fail, as they do while a virus scanner holds the file.
int& renames_to_refuse() {
  static int count = 0;
  return count;
}

TEST_CASE("A file that is held for a moment is replaced when it is let go") {
  const TempFolder folder;
  const Path path = folder.holding("report.csv", "old");
  renames_to_refuse() = 3;
  reports::write_whole({{path, "new"}});
  CHECK(renames_to_refuse() == 0);
  CHECK(read_file(path) == "new");
  renames_to_refuse() = 100;
  CHECK(error_from([&] {
          reports::write_whole({{path, "newer"}});
        }).ends_with("It may be open in another program."));
  renames_to_refuse() = 0;
  CHECK(read_file(path) == "new");
  CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("A write that gets part of the way names its cause") {
  const TempFolder folder;
  const FailingDisk disk(folder.path(), 1, FailingDisk::Failure::part_way);
  const QByteArray bytes(GENERATE(100, 50'000), 'n');
  CHECK(error_from([&] {
          reports::write_whole({{folder / "report.csv", bytes}});
        }).ends_with(": Input/output error."));
}

// Exports, armies and the editor's scenarios are all written so.
TEST_CASE("Whichever write or sync fails a file that was being replaced is left as it was") {
  using Failure = FailingDisk::Failure;
  const Failure failure = GENERATE(Failure::once, Failure::part_way, Failure::for_good);
  const std::string fresh(50'000, 'n');
  int refused = 0;
  for (int call = 1;; ++call) {
    CAPTURE(failure, call);
    const TempFolder folder;
    const Path path = folder.holding("scenario.json", "old");
    const FailingDisk disk(folder.path(), call, failure);
    const std::string trouble =
        error_from([&] { reports::write_whole({{path, QByteArray::fromStdString(fresh)}}); });
    REQUIRE(read_file(path) == (trouble.empty() ? fresh : "old"));
    REQUIRE(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
    if (trouble.empty()) REQUIRE(disk.synced() == fresh);
    refused += trouble.empty() ? 0 : 1;
    if (!disk.has_failed()) break;
  }
  CHECK(refused >= 2);
}

}  // namespace
}  // namespace sandtable::test

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's names are reserved.
extern "C" int rename(const char* from, const char* to) noexcept {
  if (sandtable::test::renames_to_refuse() == 0) return ::renameat(AT_FDCWD, from, AT_FDCWD, to);
  --sandtable::test::renames_to_refuse();
  errno = EACCES;
  return -1;
}
