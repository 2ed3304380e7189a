#pragma once

#include "paint/kit/theme.hpp"
#include "paint/map/board_layout.hpp"

class QPainter;

namespace sandtable {

// A unit on a measured table, seen from above, with its label.
void paint_figures(QPainter& painter, const Piece& piece, const View& view, bool ringed, const Theme& theme);
void paint_general(QPainter& painter, const Piece& piece, const View& view, const Theme& theme);
// Its line in a roster.
void paint_plate(QPainter& painter, const Piece& piece, const View& view, bool ringed, const Theme& theme);

}  // namespace sandtable
