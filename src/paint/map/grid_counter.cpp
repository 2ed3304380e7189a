#include "paint/map/grid_counter.hpp"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>

#include "base/text.hpp"
#include "paint/kit/marks.hpp"
#include "paint/kit/prose.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable {
namespace {

// The usual map symbols: a saltire for foot, a diagonal for horse, a ball for guns.
void paint_arm(QPainter& painter, const QRectF& box, const UnitView& unit, const QColor& ink) {
  painter.setPen(QPen(ink, std::max(1.0, box.height() * 0.08)));
  painter.setBrush(Qt::NoBrush);
  const Symbol symbol = unit.traits.symbol;
  if (symbol == Symbol::camp) {
    const QPointF top(box.center().x(), box.top());
    painter.drawPolygon(QPolygonF({box.bottomLeft(), top, box.bottomRight()}));
    return painter.drawLine(top, QPointF(top.x(), box.bottom()));
  }
  painter.drawRect(box);
  if (symbol == Symbol::horse || symbol == Symbol::foot) painter.drawLine(box.bottomLeft(), box.topRight());
  if (symbol == Symbol::foot || unit.is("dismounted")) painter.drawLine(box.topLeft(), box.bottomRight());
  painter.setBrush(ink);
  if (symbol == Symbol::guns) painter.drawEllipse(box.center(), box.height() * 0.18, box.height() * 0.18);
}

void paint_corner(QPainter& painter, QPointF centre, double size, const QString& text, const QColor& ground,
                  const Theme& theme) {
  QRectF tag(0, 0, size * (text.size() > 1 ? 1.35 : 1), size);
  tag.moveCenter(centre);
  paint_card(painter, tag, size / 2, ground, theme.ink);
  painter.setPen(ink_on(ground));
  paint_fitted(painter, tag, text, sans(size * 0.78, true), Qt::AlignHCenter);
}

void paint_marks(QPainter& painter, const QRectF& box, const UnitView& unit, const View& view,
                 const Theme& theme) {
  const double size = box.height() * (box.height() < box.width() / 2 ? 0.9 : 0.34);
  const QPointF in(size * 0.3, 0);
  if (unit.is("disordered"))
    paint_corner(painter, box.topRight() - in, size, QCoreApplication::translate("Counter", "D"),
                 QColor(0xf2c230), theme);
  std::int64_t sum = 0;
  for (const ModifierView& modifier : unit.modifiers) sum += modifier.add;
  if (!unit.modifiers.empty())
    paint_corner(painter, box.topLeft() + in * 1.5, size, qs(with_sign(sum)),
                 std::ranges::any_of(unit.modifiers, &ModifierView::secret) ? theme.secret : theme.card,
                 theme);
  if (!unit.stats.empty() && contains(view.situation.started, unit.id))
    paint_corner(painter, box.bottomRight() - in, size, contains(view.situation.spent, unit.id) ? "✓" : "›",
                 theme.card, theme);
}

}  // namespace

void paint_grid_counter(QPainter& painter, const Piece& piece, const View& view, bool ringed,
                        const Theme& theme) {
  const UnitView& unit = *piece.unit;
  const Side& side = view.side_or_neutral(unit.side);
  const QRectF& box = piece.box;
  const bool unseen = unit.is(last_seen_condition) || unit.is(hidden_condition);
  const bool faint = unseen || contains(view.situation.spent, unit.id);
  // In grey, only the corners tell the sides apart.
  const double radius = box.height() * (side.shape == "square" ? 0.05 : 0.27);
  QPainterPath shape;
  shape.addRoundedRect(box, radius, radius);
  QColor ground = unit.stats.empty() ? theme.fill(side).darker(135) : theme.fill(side);
  const bool camp = unit.traits.symbol == Symbol::camp;
  if (faint || camp) ground = blend(theme.card, ground, faint ? 0.4 : 0.16);
  if (!faint) painter.fillPath(shape.translated(1, box.height() * 0.06), with_alpha(Qt::black, 70));
  if (ringed)
    painter.strokePath(
        shape, QPen(theme.gold, (box.height() * 0.24) + 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  painter.fillPath(shape, ground);
  const QColor ink = camp ? theme.readable(theme.fill(side)) : ink_on(ground);
  painter.strokePath(shape, QPen(ink, 1, unseen ? Qt::DashLine : Qt::SolidLine));

  const QString name = qs(unit.name) + (unit.is(last_seen_condition) ? "?" : "");
  painter.setPen(ink);
  if (unit.stats.empty()) {
    paint_fitted(painter, box.adjusted(2, 0, -2, 0), name,
                 sans(std::min(box.height() * 0.76, box.width() * 0.25), true), Qt::AlignHCenter);
  } else {
    paint_fitted(painter,
                 {box.left() + 1.5, box.top() + (box.height() * 0.08), box.width() - 3, box.height() * 0.36},
                 name, sans(box.height() * 0.29, true), Qt::AlignHCenter);
    const QRectF arm(box.center().x() - (box.width() * 0.19), box.top() + (box.height() * 0.5),
                     box.width() * 0.38, box.height() * 0.33);
    for (std::size_t stat = 0; stat < std::min<std::size_t>(2, unit.stats.size()); ++stat)
      paint_fitted(painter, arm.translated(box.width() * (stat == 0 ? -0.33 : 0.33), 0),
                   QString::number(unit.stats[stat].value), sans(box.height() * 0.34, true),
                   Qt::AlignHCenter);
    paint_arm(painter, arm, unit, ink);
  }
  paint_marks(painter, box, unit, view, theme);
}

}  // namespace sandtable
