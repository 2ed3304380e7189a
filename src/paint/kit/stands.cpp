#include "paint/kit/stands.hpp"

#include <QPainter>
#include <algorithm>

#include "paint/kit/marks.hpp"
#include "paint/kit/strings.hpp"
#include "paint/kit/strokes.hpp"

namespace sandtable {
namespace {

constexpr QRgb iron = 0x24211c;
constexpr QRgb canvas = 0xfbf7ea;

// A limbered gun points to the rear, behind its team.
void paint_gun(QPainter& painter, const QRectF& base, bool limbered, const QColor& colour) {
  const double size = std::min(base.width(), base.height()) * 1.15;
  const QRectF stand(-size / 2, -size / 2, size, size);
  painter.setPen(QPen(colour, std::max(1.0, size * 0.08)));
  painter.setBrush(QColor(canvas));
  painter.drawRoundedRect(stand, size * 0.1, size * 0.1);
  const double way = limbered ? -1 : 1;
  const auto stroke = [&](const QColor& ink, double width, QPointF from, QPointF to) {
    painter.setPen(QPen(ink, std::max(1.0, size * width), Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(from.x(), from.y() * way) * size, QPointF(to.x(), to.y() * way) * size);
  };
  stroke(colour, 0.06, {-0.27, 0}, {0.27, 0});
  stroke(colour, 0.07, {0, 0}, {0, 0.36});
  for (const double hand : {-0.27, 0.27}) stroke(colour, 0.1, {hand, -0.18}, {hand, 0.18});
  stroke(QColor(iron), 0.14, {0, 0.08}, {0, -0.33});
  for (const double hand : {-0.14, 0.14}) {
    if (limbered) stroke(QColor(0x6b4a2b), 0.16, {hand, 0.6}, {hand, 0.85});
  }
}

void paint_wagon(QPainter& painter, const QRectF& base, const QColor& colour) {
  const double width = base.width();
  painter.setPen(QPen(QColor(0x3d3220), std::max(1.0, width * 0.13), Qt::SolidLine, Qt::FlatCap));
  for (const double hand : {-0.47, 0.47}) {
    for (const double axle : {-0.28, 0.28})
      painter.drawLine(QPointF(width * hand, base.height() * (axle - 0.12)),
                       QPointF(width * hand, base.height() * (axle + 0.12)));
  }
  painter.drawLine(QPointF(0, base.top()), QPointF(0, base.top() - (base.height() * 0.22)));
  const QRectF cover = base.adjusted(width * 0.09, 0, -width * 0.09, 0);
  paint_card(painter, cover, width * 0.28, QColor(canvas), blend(colour, QColor(iron), 0.5));
  painter.setPen(QPen(QColor(0x9b8454), std::max(0.6, width * 0.04)));
  for (const double hoop : {-0.24, 0.0, 0.24})
    painter.drawLine(QPointF(cover.left() + 1, base.height() * hoop),
                     QPointF(cover.right() - 1, base.height() * hoop));
}

// A front rank has an edge that stands out from the ground, and horse have a diagonal.
void paint_stand(QPainter& painter, const QRectF& stand, const UnitView& unit, const QColor& fill,
                 const QColor& edge, const QColor& front) {
  painter.setPen(QPen(edge, 0.9));
  painter.setBrush(fill);
  painter.drawRect(stand);
  const double size = std::min(stand.width(), stand.height());
  painter.setPen(QPen(qGray(fill.rgb()) > 170 ? edge : QColor(Qt::white), std::max(1.0, size * 0.11),
                      unit.is("dismounted") ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap));
  if (unit.traits.symbol == Symbol::horse)
    painter.drawLine(stand.bottomLeft() + QPointF(1, -1), stand.topRight() + QPointF(-1, 1));
  painter.fillRect(QRectF(stand.topLeft(), QSizeF(stand.width(), std::max(1.5, size * 0.17))), front);
}

// Stands pale as a brigade wears out, and lose their dressing in disorder.
void paint_brigade(QPainter& painter, const QRectF& base, const UnitView& unit, const Side& side,
                   const Theme& theme) {
  const QColor colour = theme.fill(side);
  const int stands = std::clamp(unit.stats.empty() ? 1 : unit.stats.front().value, 1, 40);
  const bool in_column = unit.figures.formation.ends_with("column");
  int ranks = unit.figures.formation.starts_with("supported") ? std::min(2, stands) : 1;
  if (in_column) ranks = stands;
  const int files = (stands + ranks - 1) / ranks;
  const QSizeF size(base.width() / files, base.height() / ranks);
  double paled = unit.is("worn") ? 0.35 : 0;
  if (unit.is("spent")) paled = 0.68;
  for (int index = 0; index < stands; ++index) {
    const int rank = index / files;
    painter.save();
    painter.translate(base.left() + (size.width() * ((index % files) + 0.5)),
                      base.top() + (size.height() * (rank + 0.5)));
    if (unit.is("disordered")) {
      painter.translate(0, size.height() * (index % 2 == 0 ? 0.16 : -0.16));
      painter.rotate((wobble(index, 2) - 0.5) * 36);
    }
    paint_stand(painter, {-QPointF(size.width(), size.height()) / 2, size}, unit,
                blend(colour, theme.card, paled), paled > 0 ? colour : blend(colour, theme.card, 0.4),
                rank == 0 ? theme.ink : QColor(Qt::transparent));
    // In grey, only this tells the sides apart.
    painter.setPen(QPen(colour, 0.6));
    painter.setBrush(Qt::white);
    const double dot = std::min(size.width(), size.height()) * (theme.is_paper ? 0.24 : 0.13);
    if (side.shape != "square") painter.drawEllipse(QPointF(0, size.height() * 0.08), dot, dot);
    painter.restore();
  }
}

// Single figures, under their regiment's flag.
void paint_regiment(QPainter& painter, const QRectF& base, const UnitView& unit, const Side& side,
                    const Theme& theme) {
  // In grey, one side's men are dark on a pale base.
  const bool is_reversed = theme.is_paper && side.shape != "square";
  const QColor colour = theme.fill(side);
  const bool straggles = unit.figures.formation == "stragglers";
  const bool long_ways = base.width() >= base.height();
  const double length = std::max(base.width(), base.height());
  const double breadth = std::min(base.width(), base.height());
  if (!straggles)
    paint_stand(painter, base, {}, is_reversed ? blend(colour, Qt::white, 0.8) : colour, colour.darker(170),
                theme.ink);
  const int count = std::clamp(unit.stats.empty() ? 1 : unit.stats.front().value, 1,
                               static_cast<int>(std::max(1.0, length / 3)));
  const double radius =
      std::min(breadth * (straggles ? 0.24 : 0.18), length / count * (straggles ? 0.45 : 0.32));
  painter.setPen(Qt::NoPen);
  painter.setBrush(straggles || is_reversed ? theme.readable(colour) : with_alpha(Qt::white, 230));
  for (int man = 0; man < count; ++man) {
    const double along = length * (((man + 0.5) / count) - 0.5);
    const double aside = straggles ? breadth * (wobble(man, 3) - 0.5) : 0;
    painter.drawEllipse(long_ways ? QPointF(along, aside + (breadth * 0.08)) : QPointF(aside, along), radius,
                        unit.traits.symbol == Symbol::horse ? radius * 1.9 : radius);
  }
  if (straggles) return;
  const double flag = std::max(5.0, breadth * 0.6);
  painter.setPen(QPen(QColor(iron), 1));
  painter.setBrush(QColor(qs(unit.figures.colour)));
  painter.drawLine(QPointF(0, base.top()), QPointF(0, base.top() - flag));
  painter.drawRect(QRectF(0, base.top() - flag, flag, flag * 0.66));
}

}  // namespace

void paint_leader(QPainter& painter, const QRectF& box, const QColor& colour, const Theme& theme) {
  const auto at = [&box](double x, double y) {
    return box.topLeft() + QPointF(x * box.width(), y * box.height());
  };
  painter.setPen(QPen(theme.map_ink, std::max(1.2, box.height() * 0.06)));
  painter.drawLine(at(0.25, 0.82), at(0.25, 0.02));
  painter.setPen(QPen(Qt::white, 1));
  painter.setBrush(colour);
  painter.drawPolygon(QPolygonF({at(0.28, 0.02), at(1, 0.02), at(0.8, 0.24), at(1, 0.46), at(0.28, 0.46)}));
  painter.drawEllipse(at(0.25, 0.82), box.height() * 0.18, box.height() * 0.18);
}

void paint_stands(QPainter& painter, const QRectF& base, const UnitView& unit, const Side& side,
                  const Theme& theme) {
  const QColor colour = theme.fill(side);
  const double size = std::min(base.width(), base.height());
  switch (unit.traits.symbol) {
    case Symbol::leader: return paint_leader(painter, base, colour, theme);
    case Symbol::wagon: return paint_wagon(painter, base, colour);
    case Symbol::guns: return paint_gun(painter, base, unit.is("limbered"), colour);
    case Symbol::card:
      paint_card(painter, base, size * 0.12, colour, Qt::white);
      painter.setPen(QPen(Qt::white, std::max(0.7, size * 0.06)));
      return painter.drawRect(base.marginsRemoved(QMarginsF() + (size * 0.25)));
    default: (unit.figures.colour.empty() ? paint_brigade : paint_regiment)(painter, base, unit, side, theme);
  }
}

}  // namespace sandtable
