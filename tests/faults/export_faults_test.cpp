#include "faults/failing_disk.hpp"
#include "reports/files.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace sandtable::test {
namespace {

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
