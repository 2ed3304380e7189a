#include "paint/map/tape.hpp"

#include <QPainter>

#include "paint/kit/marks.hpp"
#include "paint/kit/prose.hpp"

namespace sandtable {

void paint_march(QPainter& painter, const BoardLayout& layout, const March& march, const UnitView& unit,
                 const Theme& theme) {
  for (const March::Leg& leg : march.legs) {
    QColor colour = leg.cost < 1 ? theme.good : theme.ink;
    if (leg.cost > 1) colour = theme.gold.darker(theme.is_dark ? 100 : 130);
    painter.setPen(QPen(leg.too_far ? theme.bad : colour, leg.cost > 1 ? 3.5 : 2,
                        leg.too_far ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(layout.at(leg.from), layout.at(leg.to));
  }
  const Spot end = spot_of(march.end).value_or(Spot());
  const QPolygonF outline =
      layout.polygon(footprint(end.at, end.facing.value_or(0), unit.figures.front, unit.figures.depth));
  const QColor colour = march.bar.empty() ? theme.ink : theme.bad;
  painter.setPen(QPen(colour, 1));
  painter.setBrush(with_alpha(march.bar.empty() ? theme.gold : theme.bad, 130));
  painter.drawPolygon(outline);
  painter.setPen(QPen(colour, 2.5));
  painter.drawLine(outline[0], outline[1]);
}

void paint_arc(QPainter& painter, const BoardLayout& layout, const UnitView& unit, const View& view,
               const Theme& theme) {
  const auto ranges = view.situation.ranges.find(unit.kind);
  const std::optional<Spot> spot = spot_of(unit.at);
  if (ranges == view.situation.ranges.end() || !spot) return;
  const int facing = spot->facing.value_or(0);
  const int arc = view.situation.arc;
  const Line corners = footprint(spot->at, facing, unit.figures.front, unit.figures.depth);
  painter.save();
  painter.setClipRect(layout.field(), Qt::IntersectClip);
  for (const double range : ranges->second) {
    Line edge{corners[0]};
    for (int step = -6; step <= 0; ++step)
      edge.push_back(corners[0] + (heading(facing + (arc * step / 6)) * range));
    for (int step = 0; step <= 6; ++step)
      edge.push_back(corners[1] + (heading(facing + (arc * step / 6)) * range));
    edge.push_back(corners[1]);
    painter.setPen(QPen(with_alpha(theme.gold.darker(120), 170), 1));
    painter.setBrush(with_alpha(theme.gold, 22));
    painter.drawPolygon(layout.polygon(edge));
  }
  painter.restore();
}

void paint_ruler(QPainter& painter, const BoardLayout& layout, Point from, Point to, const Theme& theme) {
  const double length = (to - from).length();
  painter.setPen(QPen(theme.ink, 1.5));
  painter.drawLine(layout.at(from), layout.at(to));
  for (int inch = 0; inch < length; ++inch) {
    const Point way = (to - from) * (1 / length);
    const QPointF at = layout.at(from + (way * inch));
    const QPointF across = QPointF(-way.y, way.x) * (inch % 6 == 0 ? 6 : 3);
    painter.drawLine(at - across, at + across);
  }
}

void paint_reading(QPainter& painter, const BoardLayout& layout, QPointF pointer, const QString& text,
                   bool barred, const Theme& theme) {
  const double size = layout.cell() * 0.23;
  const Prose prose({{text, barred ? Tone::bad : Tone::ink, true}}, sans(size), size * 24, theme);
  QRectF card(pointer + QPointF(size, size * 1.6),
              QSizeF(prose.width() + size, prose.height() + (size * 0.6)));
  card.moveRight(std::min(card.right(), layout.sheet().right() - 2));
  if (card.bottom() > layout.sheet().bottom()) card.moveBottom(pointer.y() - size);
  paint_card(painter, card, size * 0.3, with_alpha(theme.card, 240), barred ? theme.bad : theme.line);
  prose.paint(painter, card.topLeft() + QPointF(size / 2, size * 0.3));
}

}  // namespace sandtable
