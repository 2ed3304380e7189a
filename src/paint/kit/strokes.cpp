#include "paint/kit/strokes.hpp"

#include <QLineF>
#include <cmath>

namespace sandtable {

double wobble(double a, double b) {
  const double noise = std::sin((a * 12.9898) + (b * 78.233)) * 43758.5453;
  return noise - std::floor(noise);
}

QPolygonF smoothed(QPolygonF line, int passes, bool closed) {
  for (int pass = 0; pass < passes; ++pass) {
    QPolygonF cut;
    if (!closed) cut << line.first();
    for (qsizetype i = 0; i < line.size() - (closed ? 0 : 1); ++i) {
      const QPointF next = line[(i + 1) % line.size()];
      // Only a little comes off a long edge, or the corners of the sheet would be rounded too.
      const double share = closed ? std::min(0.25, 3 / std::max(1.0, QLineF(line[i], next).length())) : 0.25;
      cut << line[i] + (next - line[i]) * share << next - (next - line[i]) * share;
    }
    if (!closed) cut << line.last();
    line = cut;
  }
  return line;
}

}  // namespace sandtable
