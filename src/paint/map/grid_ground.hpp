#pragma once

#include "paint/kit/theme.hpp"
#include "paint/map/board_layout.hpp"

class QPainter;

namespace sandtable {

// A printed wargame map: terrain by the cell, streams and roads from centre to centre, and every cell's name.
void paint_grid(QPainter& painter, const BoardLayout& layout, const Theme& theme);
// The margin beside the grid or under it. Null if neither is wide enough for a key.
QRectF room_for_terrain_key(const BoardLayout& layout, const QRectF& box);
// A sample of each kind of ground, and what it does.
void paint_terrain_key(QPainter& painter, const BoardLayout& layout, const QRectF& box,
                       const std::vector<TerrainKey>& key, const Theme& theme);

}  // namespace sandtable
