#include "paint/map/trails.hpp"

#include <QPainter>
#include <QtMath>

#include "paint/kit/cached_drawing.hpp"
#include "paint/kit/marks.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable {
namespace {

void paint_leg(QPainter& painter, const QLineF& leg, double width, const Side& side, const QColor& colour) {
  const double tip = leg.length() - (width * 2);
  const double neck = std::max(0.0, tip - (width * 4.5));
  const QPolygonF arrow({{0, -width * 0.3},
                         {neck, -width * 0.6},
                         {neck, -width * 2},
                         {tip, 0},
                         {neck, width * 2},
                         {neck, width * 0.6},
                         {0, width * 0.3}});
  painter.setPen(Qt::NoPen);
  painter.setBrush(colour);
  painter.drawPolygon(QTransform::fromTranslate(leg.x1(), leg.y1()).rotate(-leg.angle()).map(arrow));
  painter.fillPath(side_shape(side, {leg.p1() - QPointF(width, width) * 1.4, QSizeF(width, width) * 2.8}),
                   colour);
}

}  // namespace

QPointF trail_point(const BoardLayout& layout, const View& view, const UnitId& unit, const PlaceId& place) {
  if (layout.board().table || layout.board().free) return layout.outline(place).boundingRect().center();
  const double shift = (static_cast<double>(view.units.index_of(unit) % 5) - 2) * layout.cell() * 0.085;
  // In a scene, the troops would hide a trail down the middle.
  const QPointF aside =
      layout.board().night_scene ? QPointF(layout.cell() * 1.15, 0) : QPointF(shift, shift * 0.4);
  return layout.outline(place).boundingRect().center() + aside;
}

void paint_trails(QPainter& painter, const BoardLayout& layout, const View& view,
                  const std::vector<debrief::Trail>& trails, const Theme& theme) {
  const double width = layout.cell() * 0.04;
  for (const debrief::Trail& trail : trails) {
    const Side& side = view.side_or_neutral(trail.side);
    const bool dark = theme.is_dark || (layout.board().night_scene && !theme.is_paper);
    const QColor colour = (dark ? Theme::dark() : theme).readable(QColor(qs(side.colour)));
    for (std::size_t stop = 1; stop < trail.stops.size(); ++stop) {
      const QPoint from = trail_point(layout, view, trail.unit, trail.stops[stop - 1].second).toPoint();
      const QPoint way = trail_point(layout, view, trail.unit, trail.stops[stop].second).toPoint() - from;
      if (way.manhattanLength() < width * 3) continue;
      const int margin = qCeil(width * 2.2);
      const QRect box =
          QRectF(from, from + way).normalized().toRect().adjusted(-margin, -margin, margin, margin);
      // Older moves are fainter. On a map of equal areas, the same few arrows recur.
      painter.setOpacity(0.86 - (0.09 * static_cast<double>(trail.stops.size() - 1 - stop)));
      const QString key =
          QStringLiteral("trail/%1/%2/%3/").arg(way.x()).arg(way.y()).arg(colour.rgb()) + qs(side.shape);
      paint_cached(painter, box, key, [&](QPainter& on) {
        paint_leg(on, QLineF(from, from + way).translated(-box.topLeft()), width, side, colour);
      });
    }
  }
  painter.setOpacity(1);
}

}  // namespace sandtable
