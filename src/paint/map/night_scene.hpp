#pragma once

#include "paint/kit/theme.hpp"
#include "paint/map/board_layout.hpp"

class QPainter;

namespace sandtable {

// Earthworks under the stars, seen from above and behind the attackers. On paper it is a line drawing.
void paint_night_scene(QPainter& painter, const BoardLayout& layout,
                       const std::vector<const Scenery*>& scenery, const Theme& theme);

}  // namespace sandtable
