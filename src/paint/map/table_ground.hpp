#pragma once

#include "paint/kit/theme.hpp"
#include "paint/map/board_layout.hpp"

class QPainter;

namespace sandtable {

// A measured table with its terrain, its edge marked in inches, and any zones that a rule speaks of.
void paint_tabletop(QPainter& painter, const BoardLayout& layout, const View& view, const Theme& theme);
// What lies under the rosters of a real table.
void paint_roster_ground(QPainter& painter, const BoardLayout& layout, const View& view, const Theme& theme);

}  // namespace sandtable
