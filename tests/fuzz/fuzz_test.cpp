#include "base/platform.hpp"
#include "fuzz/mutation.hpp"
#include "fuzz/readers.hpp"
#include "support/catch.hpp"
#include "support/paths.hpp"

namespace sandtable::test {
namespace {

TEST_CASE("Each reader takes a changed sample or refuses it in words") {
  for (const Target& target : fuzz_targets()) {
    const std::vector<std::string> samples = target.samples();
    int taken = 0;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
      CAPTURE(target.name, seed);
      REQUIRE_NOTHROW(taken += target.take(mutated(samples[seed % samples.size()], seed)) ? 1 : 0);
    }
    // Changes that were all refused at the door would test little.
    CHECK(taken > 10);
  }
}

TEST_CASE("What once broke a reader no longer does") {
  int count = 0;
  for (const auto& file : std::filesystem::directory_iterator(path_from(tests_folder()) / "fuzz/cases")) {
    const std::string name = text_of(file.path().filename());
    CAPTURE(name);
    CHECK_NOTHROW(fuzz_target(name.substr(0, name.find('-'))).take(read_file(file.path())));
    ++count;
  }
  CHECK(count > 0);
}

}  // namespace
}  // namespace sandtable::test
