#pragma once

#include "paint/kit/theme.hpp"
#include "paint/map/board_layout.hpp"

class QPainter;

// What is laid over a measured table while something is being measured.
namespace sandtable {

// The path, coloured by what it costs, and the unit's outline where it would end.
void paint_march(QPainter& painter, const BoardLayout& layout, const March& march, const UnitView& unit,
                 const Theme& theme);
// The ground that a unit can fire into, with a line at each range.
void paint_arc(QPainter& painter, const BoardLayout& layout, const UnitView& unit, const View& view,
               const Theme& theme);
void paint_ruler(QPainter& painter, const BoardLayout& layout, Point from, Point to, const Theme& theme);
// A few words beside the pointer, kept on the sheet.
void paint_reading(QPainter& painter, const BoardLayout& layout, QPointF pointer, const QString& text,
                   bool barred, const Theme& theme);

}  // namespace sandtable
