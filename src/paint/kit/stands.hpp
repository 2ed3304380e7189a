#pragma once

#include <QRectF>

#include "paint/kit/theme.hpp"
#include "view/view.hpp"

class QPainter;

// Troops, guns, wagons and leaders, seen from above.
namespace sandtable {

// `base` is about the origin, and the unit faces up.
void paint_stands(QPainter& painter, const QRectF& base, const UnitView& unit, const Side& side,
                  const Theme& theme);
// A swallow-tailed flag, whose staff stands at the foot of the box.
void paint_leader(QPainter& painter, const QRectF& box, const QColor& colour, const Theme& theme);

}  // namespace sandtable
