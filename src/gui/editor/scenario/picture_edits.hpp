#pragma once

#include <QRectF>

#include "board/board.hpp"
#include "gui/editor/scenario/grid_matching.hpp"

// Changes to a map's picture, which whatever has been drawn and placed on it follows. Each throws Error for a
// picture that is damaged.
namespace sandtable::gui {

// In the board's own unit.
QRectF picture_box_of(const Board& board);
// `part` is in shares of the picture's width and height.
void crop_picture(Value& source, const Board& board, const QRectF& part);
// By a quarter. A grid cannot follow, and is laid over the picture afresh.
void turn_picture(Value& source, const Board& board, bool clockwise);
// A picture fills its table, so whatever is on it is spread out or drawn in as the table is.
void resize_table(Value& source, const Board& board, int width, int depth);
// A crooked scan is straightened.
void lay_matched_grid(Value& source, const Artwork& picture, const GridMatch& match);

}  // namespace sandtable::gui
