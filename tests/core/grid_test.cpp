#include "board/grid.hpp"

#include <random>

#include "support/catch.hpp"

namespace sandtable::test {
namespace {

Cell cell_named(const Grid& grid, const char* name) {
  return grid.find(PlaceId(name)).value_or(Cell());
}

TEST_CASE("A grid's range is the length of the shortest path") {
  const Grid grid(GENERATE(true, false), 28, 7);
  for (int index = 0; index < grid.size(); ++index) {
    const auto from = static_cast<Cell>(index);
    REQUIRE(grid.find(grid.name_of(from)) == from);
    const auto reached = grid.reach(from, grid.size(), [](Cell, Cell) { return Grid::Going::open; });
    REQUIRE(std::ssize(reached) == grid.size() - 1);
    REQUIRE(std::ranges::all_of(reached,
                                [&](const auto& end) { return grid.range(from, end.first) == end.second; }));
  }
  CHECK(grid.neighbours(cell_named(grid, "C3")).size() == (grid.has_hexes() ? 6 : 8));
  CHECK_FALSE(grid.find(PlaceId("A8")));
}

TEST_CASE("Line of sight is the same from both ends and in a mirror") {
  const Grid grid(GENERATE(true, false), 13, 9);
  const auto mirrored = [](Cell cell) {
    return static_cast<Cell>(static_cast<int>(cell) + 12 - (2 * (static_cast<int>(cell) % 13)));
  };
  std::seed_seq seed{1861};
  std::mt19937 random(seed);
  int barred = 0;
  for (int round = 0; round < 12; ++round) {
    std::vector<bool> wood(static_cast<std::size_t>(grid.size()));
    for (auto&& each : wood) each = random() % 5 == 0;
    const auto blocks = [&](Cell cell) -> bool { return wood[index_of(cell)]; };
    const auto blocks_in_mirror = [&](Cell cell) { return blocks(mirrored(cell)); };
    for (int pair = 0; pair < grid.size() * grid.size(); ++pair) {
      const auto one = static_cast<Cell>(pair / grid.size());
      const auto other = static_cast<Cell>(pair % grid.size());
      const bool blocked = grid.in_the_way(one, other, blocks).has_value();
      barred += blocked ? 1 : 0;
      if (blocked != grid.in_the_way(other, one, blocks).has_value() ||
          blocked != grid.in_the_way(mirrored(one), mirrored(other), blocks_in_mirror).has_value())
        FAIL(grid.name_of(one).str() << " to " << grid.name_of(other).str());
    }
  }
  CHECK(barred > 10'000);
}

TEST_CASE("A line along a hex edge is blocked only by both hexes") {
  const Grid grid(true, 13, 9);
  const auto blocked_by = [&grid](const std::vector<const char*>& woods) {
    const auto blocks = [&](Cell cell) {
      return std::ranges::any_of(woods, [&](const char* name) { return cell_named(grid, name) == cell; });
    };
    return grid.in_the_way(cell_named(grid, "C4"), cell_named(grid, "E4"), blocks).has_value();
  };
  CHECK_FALSE(blocked_by({"D3"}));
  CHECK_FALSE(blocked_by({"D4"}));
  CHECK(blocked_by({"D3", "D4"}));
}

}  // namespace
}  // namespace sandtable::test
