#pragma once

#include <QRectF>

#include "debrief/debrief.hpp"
#include "paint/kit/theme.hpp"

class QPainter;

namespace sandtable {

// Numbers over time, with the battles marked. Each line is named at its end and has its side's shape, so
// that none depends on colour. Returns the box that time runs across.
QRectF paint_plot(QPainter& painter, const QRectF& box, const debrief::Debrief& debrief,
                  const debrief::Plot& plot, double text_size, const Theme& theme);
// "Union Supply: from 7 to 6. …", for those who cannot see it.
QString describe_plot(const debrief::Plot& plot);

// For each team, its successes as a bar and what the odds predicted as a line across it.
void paint_luck(QPainter& painter, const QRectF& box, const debrief::Debrief& debrief, double text_size,
                const Theme& theme);
// "2 of 3, where the odds said 1.5".
QString luck_in_words(const debrief::Luck& luck);

}  // namespace sandtable
