#pragma once

#include "paint/kit/theme.hpp"
#include "paint/map/board_layout.hpp"

class QPainter;

namespace sandtable {

// A printed wargame map: terrain by the cell, streams and roads from centre to centre, and every cell's name.
void paint_grid(QPainter& painter, const BoardLayout& layout, const Theme& theme);
// A sample of each kind of ground and what it does, in the margin beside the grid, if that is wide enough.
void paint_terrain_key(QPainter& painter, const BoardLayout& layout, const QRectF& box,
                       const std::vector<TerrainKey>& key, const Theme& theme);

}  // namespace sandtable
