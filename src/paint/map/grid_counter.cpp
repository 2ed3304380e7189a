#include "paint/map/grid_counter.hpp"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>

#include "base/text.hpp"
#include "paint/kit/marks.hpp"
#include "paint/kit/prose.hpp"
#include "paint/kit/strings.hpp"
#include "paint/kit/symbols.hpp"
#include "paint/map/counters.hpp"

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

void paint_modifiers(QPainter& painter, const QRectF& box, const UnitView& unit, const Theme& theme) {
  if (unit.modifiers.empty()) return;
  const double size = std::max(box.width() * 0.26, SmallestText::now() * 1.15);
  std::int64_t sum = 0;
  for (const ModifierView& modifier : unit.modifiers) sum += modifier.add;
  paint_corner(painter, box.topLeft() + QPointF(size * 0.45, 0), size, qs(with_sign(sum)),
               std::ranges::any_of(unit.modifiers, &ModifierView::secret) ? theme.secret : theme.card, theme);
}

// Its move and its range, or the word that matters more. A move that has been made is left out.
void paint_foot(QPainter& painter, const QRectF& row, const UnitView& unit, bool has_moved,
                const QColor& ink) {
  const QFont font = sans(row.height() * 0.86, true);
  if (unit.is("disordered")) {
    paint_card(painter, row, 2, QColor(0xf2c230));
    painter.setPen(Theme::light().ink);
    const QString word = QCoreApplication::translate("Counter", "disordered");
    return paint_fitted(
        painter, row.adjusted(1, 0, -1, 0),
        narrowest(word, font) < row.width() ? word : QCoreApplication::translate("Counter", "disorder"), font,
        Qt::AlignHCenter);
  }
  const std::optional<Reach> reach = unit.is("dismounted") ? unit.traits.reach_on_foot : unit.traits.reach;
  if (!reach) return;
  const QRectF half(row.topLeft(), QSizeF(row.width() / 2, row.height()));
  painter.setPen(ink);
  if (!has_moved) paint_fitted(painter, half, QStringLiteral("→%1").arg(reach->move), font, Qt::AlignHCenter);
  const double mark = row.height() * 0.78;
  paint_symbol(painter,
               {half.right() + (half.width() * 0.42) - mark, row.center().y() - (mark / 2), mark, mark},
               "target", ink);
  paint_fitted(painter, half.translated(half.width(), 0).adjusted(half.width() * 0.48, 0, 0, 0),
               QString::number(reach->range), font, Qt::AlignLeft);
}

void paint_numbers(QPainter& painter, const Piece& piece, const View& view, const QColor& ink) {
  const UnitView& unit = *piece.unit;
  const QRectF& box = piece.box;
  const bool has_foot = piece.name.size() < 2 && (unit.traits.reach || unit.is("disordered"));
  const double row = box.height() * (has_foot || piece.name.size() > 1 ? 0.31 : 0.42);
  QRectF name(box.left() + 1.5, box.top() + (box.height() * 0.04) - row, box.width() - 3, row);
  for (const QString& words : piece.name) {
    name.translate(0, row);
    paint_fitted(painter, name, words, sans(std::min(row * 0.8, box.width() * 0.22), true), Qt::AlignHCenter);
  }
  const QRectF arm(box.center().x() - (box.width() * 0.19), name.bottom() + (row * 0.12), box.width() * 0.38,
                   row * 0.84);
  for (std::size_t stat = 0; stat < std::min<std::size_t>(2, unit.stats.size()); ++stat)
    paint_fitted(painter, arm.translated(box.width() * (stat == 0 ? -0.33 : 0.33), 0),
                 QString::number(unit.stats[stat].value), sans(row, true), Qt::AlignHCenter);
  paint_arm(painter, arm, unit, ink);
  if (has_foot)
    paint_foot(painter, {name.left(), box.bottom() - (row * 0.88) - 1.5, name.width(), row * 0.88}, unit,
               contains(view.situation.started, unit.id), ink);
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
  for (int under = std::min(piece.stacked, 3) - 1; under > 0; --under)
    paint_card(painter, box.translated(under * box.width() * 0.04, -under * box.width() * 0.04), radius,
               ground, theme.card);
  painter.fillPath(shape, ground);
  const QColor ink = camp ? theme.readable(theme.fill(side)) : ink_on(ground);
  painter.strokePath(shape, QPen(ink, 1, unseen ? Qt::DashLine : Qt::SolidLine));

  painter.setPen(ink);
  if (unit.stats.empty() || box.height() < box.width() / 2) {
    const double pitch = box.height() / static_cast<double>(std::max<qsizetype>(1, piece.name.size()));
    QRectF row(box.left() + 2, box.top(), box.width() - 4, pitch);
    for (const QString& words : piece.name) {
      paint_fitted(painter, row, words, sans(std::min(pitch * 0.76, box.width() * 0.24), true),
                   Qt::AlignHCenter);
      row.translate(0, pitch);
    }
  } else {
    paint_numbers(painter, piece, view, ink);
  }
  paint_modifiers(painter, box, unit, theme);
  if (piece.stacked > 1)
    paint_stack_count(painter, box.topRight() + QPointF(-2, 1), box.width() * 0.28, piece.stacked, theme);
}

}  // namespace sandtable
