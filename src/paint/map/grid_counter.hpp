#pragma once

#include "paint/kit/theme.hpp"
#include "paint/map/board_layout.hpp"

class QPainter;

namespace sandtable {

// A cardboard counter: its name, and its arm's symbol between its first two numbers. A leader is a tab.
void paint_grid_counter(QPainter& painter, const Piece& piece, const View& view, bool ringed,
                        const Theme& theme);

}  // namespace sandtable
