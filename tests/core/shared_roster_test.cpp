#include "base/shared_roster.hpp"

#include <random>

#include "model/world.hpp"
#include "support/catch.hpp"

namespace sandtable::test {
namespace {

TEST_CASE("Ids of any length differ if any one letter does") {
  for (std::size_t length = 0; length < 20; ++length) {
    const std::string word(length, 'a');
    CHECK(UnitId(word) == UnitId(word));
    CHECK(UnitId(word) != UnitId(word + "a"));
    for (std::size_t at = 0; at < length; ++at)
      CHECK(UnitId(word) != UnitId(std::string(word).replace(at, 1, "b")));
  }
}

TEST_CASE("A ledger holds what a roster would and its copies never change") {
  std::mt19937 random(1);
  SharedRoster<Fact> ledger;
  Roster<Fact> roster;
  std::vector<std::pair<SharedRoster<Fact>, Roster<Fact>>> copies;
  for (unsigned step = 1; step < 600; ++step) {
    const FactId id(std::to_string(random() % 3 == 0 ? random() % step : step));
    if (random() % 5 == 0) {
      ledger.erase(id);
      roster.erase(id);
    } else {
      ledger.put({.id = id, .text = std::to_string(step)});
      roster.put({.id = id, .text = std::to_string(step)});
    }
    REQUIRE((ledger.find(id) == nullptr) == (roster.find(id) == nullptr));
    if (step % 20 == 0) copies.emplace_back(ledger, roster);
  }
  CHECK(ledger.page_count() > 5);
  for (const auto& [copy, rows] : copies) CHECK(std::ranges::equal(copy, rows));
}

}  // namespace
}  // namespace sandtable::test
