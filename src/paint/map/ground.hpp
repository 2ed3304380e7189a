#pragma once

#include "paint/kit/theme.hpp"
#include "paint/map/board_layout.hpp"

class QPainter;

namespace sandtable {

// Everything under the pieces, apart from the names that must dodge them.
void paint_ground(QPainter& painter, const BoardLayout& layout, const View& view, const Theme& theme);
// While this stays the same, so does the ground.
std::size_t look_of_ground(const View& view);

// Lights a place, with a strength of up to 255.
void paint_light(QPainter& painter, const BoardLayout& layout, const PlaceId& place, int strength,
                 const Theme& theme);
// A march or a voyage, as a dashed arrow.
void paint_route(QPainter& painter, const BoardLayout& layout, const Scenery& route, const QColor& colour,
                 const Theme& theme);

}  // namespace sandtable
