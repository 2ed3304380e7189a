#pragma once

#include <QPolygonF>

namespace sandtable {

// From 0 to 1, and the same on every screen, so that the hills stand still.
double wobble(double a, double b);
// Chaikin's corner cutting: a curve that never strays outside the line it smooths.
QPolygonF smoothed(QPolygonF line, int passes, bool closed);

}  // namespace sandtable
