#pragma once

#include "paint/kit/theme.hpp"
#include "paint/map/board_layout.hpp"

class QPainter;

namespace sandtable {

// For a night scene: a rank of men over a plate with the unit's numbers.
void paint_troops(QPainter& painter, const Piece& piece, const Side& side, bool ringed, const Theme& theme);

}  // namespace sandtable
