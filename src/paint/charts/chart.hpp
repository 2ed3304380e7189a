#pragma once

#include <QRectF>

#include "dice/chart.hpp"
#include "paint/kit/theme.hpp"

class QPainter;

namespace sandtable {

// The height that suits type of this size.
double chart_height(const Chart& chart, double text_size);
// The column is lit, with an arrow from where the odds fell if they were shifted, and the cell is solid.
void paint_chart(QPainter& painter, const QRectF& box, const ChartReading& reading, const Theme& theme);
// The same in words, for a screen reader.
QString describe_reading(const ChartReading& reading);

}  // namespace sandtable
