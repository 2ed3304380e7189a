#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "base/ids.hpp"

namespace sandtable {

// A cell's position among a board's places, which run along each row from the top left.
enum class Cell : std::uint16_t {};

constexpr std::size_t index_of(Cell cell) {
  return static_cast<std::size_t>(cell);
}

// Squares, which touch at their corners too, or flat-topped hexes with every second column half a hex lower.
// Cells are named by column and row: A1.
class Grid {
 public:
  enum class Going : std::uint8_t { barred, ends_the_move, open };

  Grid(bool hexes, int columns, int rows) : hexes_(hexes), columns_(columns), rows_(rows) {}

  [[nodiscard]] bool has_hexes() const { return hexes_; }
  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] int size() const { return columns_ * rows_; }
  [[nodiscard]] PlaceId name_of(Cell cell) const;
  [[nodiscard]] std::optional<Cell> find(const PlaceId& name) const;
  // In a unit in which a cell is 2 wide.
  [[nodiscard]] std::pair<double, double> centre_of(Cell cell) const;

  [[nodiscard]] std::vector<Cell> neighbours(Cell cell) const;
  [[nodiscard]] int range(Cell from, Cell to) const;
  // Where a move of this many steps can end, with the fewest steps to each. It does not include the start.
  [[nodiscard]] std::vector<std::pair<Cell, int>> reach(Cell start, int steps,
                                                        const std::function<Going(Cell, Cell)>& going) const;
  // The first cell between the two that blocks the view. A line along an edge is blocked only if the cells on
  // both sides are, so it is the same from either end and favours neither hand.
  [[nodiscard]] std::optional<Cell> in_the_way(Cell from, Cell to,
                                               const std::function<bool(Cell)>& blocks) const;

 private:
  // Whole numbers, so that a tie is exactly a tie: across in columns, and down in half cells.
  struct Spot {
    int x;
    int y;
  };
  [[nodiscard]] Spot spot_of(int column, int row) const {
    return {column, (2 * row) + (hexes_ && column % 2 != 0 ? 1 : 0)};
  }
  [[nodiscard]] Spot spot_of(Cell cell) const {
    return spot_of(static_cast<int>(cell) % columns_, static_cast<int>(cell) / columns_);
  }
  [[nodiscard]] std::optional<Cell> at(int column, int row) const;
  // The cell or cells, on the board or off it, whose centres are nearest to a point given in `parts`ths.
  [[nodiscard]] std::vector<std::optional<Cell>> nearest(Spot point, int parts) const;

  bool hexes_;
  int columns_;
  int rows_;
};

}  // namespace sandtable
