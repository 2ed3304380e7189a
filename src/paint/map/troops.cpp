#include "paint/map/troops.hpp"

#include <QPainter>
#include <QPainterPath>
#include <algorithm>

#include "base/text.hpp"
#include "paint/kit/marks.hpp"
#include "paint/kit/prose.hpp"
#include "paint/kit/strings.hpp"
#include "paint/kit/strokes.hpp"
#include "paint/map/counters.hpp"

namespace sandtable {
namespace {

void paint_soldier(QPainter& painter, QPointF feet, double height, const QColor& coat, const Theme& theme) {
  const auto at = [&](double x, double y) { return feet + QPointF(x, -y) * height; };
  const QColor pale = theme.is_paper ? theme.ink : QColor(0xe8e2d0);
  painter.setPen(QPen(pale, height * 0.045));
  painter.drawLine(at(0.1, 0.3), at(0.26, 1));
  painter.setPen(QPen(pale, height * 0.08));
  for (const double leg : {-1.0, 1.0}) painter.drawLine(at(leg * 0.05, 0.3), at(leg * 0.08, 0));
  painter.setPen(QPen(with_alpha(Qt::black, 120), height * 0.02));
  painter.setBrush(coat);
  painter.drawPolygon(QPolygonF({at(-0.13, 0.62), at(0.13, 0.62), at(0.15, 0.24), at(-0.15, 0.24)}));
  painter.setBrush(QColor(0xd9b48f));
  painter.drawEllipse(at(0, 0.7), height * 0.08, height * 0.08);
  painter.setPen(QPen(pale, height * 0.02));
  painter.drawLine(at(-0.11, 0.6), at(0.12, 0.34));
  painter.setBrush(QColor(0x15151a));
  painter.drawPolygon(QPolygonF({at(-0.17, 0.76), at(0, 0.89), at(0.17, 0.76)}));
}

}  // namespace

// The rank is always as long, since strength is secret.
void paint_troops(QPainter& painter, const Piece& piece, const Side& side, bool ringed, const Theme& theme) {
  const UnitView& unit = *piece.unit;
  const QRectF plate = piece.box.adjusted(0, piece.box.height() * 0.47, 0, 0);
  const QColor colour(qs(side.colour));
  const bool faint = unit.is(last_seen_condition) || unit.is(hidden_condition);
  painter.setOpacity(faint ? 0.6 : 1);
  const QColor coat = unit.figures.colour.empty() ? colour.lighter(theme.is_paper ? 100 : 135)
                                                  : QColor(qs(unit.figures.colour));
  constexpr int men = 7;
  for (int man = 0; man < men; ++man) {
    const double stray = wobble(man, 1) * 0.08;
    paint_soldier(
        painter,
        {plate.left() + (plate.width() * (man + 1) / (men + 1)), plate.top() + (plate.height() * stray)},
        piece.box.height() * 0.46, coat, theme);
  }
  const QPainterPath shape = side_shape(side, plate);
  if (ringed) painter.strokePath(shape, QPen(theme.gold, plate.height() * 0.2));
  painter.fillPath(shape, colour);
  painter.strokePath(shape, QPen(with_alpha(Qt::white, 215), 1));

  QStringList numbers;
  for (const StatView& stat : unit.stats)
    numbers << qs(stat.name) + " " + QString::number(stat.value) + (stat.as_of ? "?" : "");
  const bool secret = std::ranges::any_of(unit.stats, &StatView::secret);
  const QRectF name = plate.adjusted(plate.height() * 0.22, plate.height() * 0.04, -plate.height() * 0.22,
                                     -plate.height() * 0.46);
  painter.setPen(ink_on(colour));
  paint_fitted(painter, name, qs(unit.name), sans(plate.height() * 0.42, true), Qt::AlignHCenter);
  paint_fitted(painter, name.translated(0, plate.height() * 0.42), numbers.join(" · "),
               sans(plate.height() * (numbers.size() > 1 ? 0.28 : 0.36), numbers.size() < 2),
               Qt::AlignHCenter);
  painter.setOpacity(1);
  if (secret) {
    const double size = plate.height() * 0.42;
    const QRectF badge(plate.right() - size, plate.top() - (size * 0.3), size, size);
    paint_card(painter, badge, size / 2, Theme::light().secret, Qt::white);
    paint_lock(painter, badge.adjusted(size * 0.22, size * 0.2, -size * 0.22, -size * 0.24), Qt::white);
  }
  if (unit.conditions.empty() && unit.modifiers.empty()) return;
  QString caption = caption_for(unit);
  std::int64_t sum = 0;
  for (const ModifierView& modifier : unit.modifiers) sum += modifier.add;
  if (!unit.conditions.empty() && !unit.modifiers.empty()) caption += " " + qs(with_sign(sum));
  paint_tag(painter,
            {plate.left(), plate.top() - (plate.height() * 0.36), plate.width(), plate.height() * 0.37},
            caption, unit.is(hidden_condition) || std::ranges::any_of(unit.modifiers, &ModifierView::secret),
            theme.grid, theme);
}

}  // namespace sandtable
