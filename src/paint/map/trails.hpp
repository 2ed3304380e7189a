#pragma once

#include "debrief/debrief.hpp"
#include "paint/kit/theme.hpp"
#include "paint/map/board_layout.hpp"

namespace sandtable {

// Each unit keeps to its own part of a place, so that two on one road can both be seen.
QPointF trail_point(const BoardLayout& layout, const View& view, const UnitId& unit, const PlaceId& place);
void paint_trails(QPainter& painter, const BoardLayout& layout, const View& view,
                  const std::vector<debrief::Trail>& trails, const Theme& theme);

}  // namespace sandtable
