#pragma once

#include "paint/map/board_layout.hpp"

namespace sandtable {

// Whether the game is played with many pieces on a grid or a table, so that its map needs most of a screen.
bool puts_the_map_first(const View& view);
// The part of the board, in its own unit, that shows the fighting in a box of this shape. Null is the whole.
// `shown` is kept while it will do, so that the map does not shift at every move.
QRectF frame_the_fighting(const View& view, QSizeF box, const QRectF& shown = {});

// The part that is so many times closer than the one shown, with what was at the pixel moved by `shift`.
QRectF closer_part(const BoardLayout& shown, const QRectF& box, QPointF pixel, double times, QPointF shift);

}  // namespace sandtable
