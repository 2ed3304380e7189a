#pragma once

#include <QTransform>
#include <array>

#include "board/grid.hpp"

// Finds the grid that is printed on a picture, from the middles of a few of its cells.
namespace sandtable::gui {

// In pixels: the top left cell, the second of the top row, the first of the second row, the top right cell
// and the bottom right one.
using GridClicks = std::array<QPointF, 5>;

struct GridMatch {
  Grid grid;
  // From the picture's pixels to the grid's own unit. A crooked scan gives it a slant.
  QTransform to_grid;
};

// The numbers are those printed in the first and last cells, and either may be empty. Throws Error.
GridMatch match_grid(const GridClicks& clicks, const std::string& first, const std::string& last);

}  // namespace sandtable::gui
