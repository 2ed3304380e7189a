#include "paint/map/table_pieces.hpp"

#include <QCoreApplication>
#include <QPainter>

#include "json/names.hpp"
#include "paint/kit/marks.hpp"
#include "paint/kit/prose.hpp"
#include "paint/kit/strings.hpp"
#include "paint/kit/strokes.hpp"
#include "paint/map/table_layout.hpp"

namespace sandtable {
namespace {

struct Plate {
  Q_DECLARE_TR_FUNCTIONS(Plate)
};

// Each is drawn about its middle, facing up.
void paint_gun(QPainter& painter, const QRectF& base, const QColor& ink) {
  const double size = std::min(base.width(), base.height());
  painter.setPen(QPen(ink, std::max(1.0, size * 0.16), Qt::SolidLine, Qt::FlatCap));
  painter.drawLine(QPointF(0, base.top() + (size * 0.08)), QPointF(0, size * 0.34));
  for (const double hand : {-0.29, 0.29})
    painter.drawLine(QPointF(hand, -0.14) * size, QPointF(hand, 0.26) * size);
}

void paint_ranks(QPainter& painter, const QRectF& base, const UnitView& unit, const QColor& ink) {
  const bool long_ways = base.width() >= base.height();
  const double length = long_ways ? base.width() : base.height();
  const double breadth = long_ways ? base.height() : base.width();
  const int count = std::clamp(unit.stats.empty() ? 1 : unit.stats.front().value, 1,
                               static_cast<int>(std::max(1.0, length / 3)));
  const bool horse = unit.traits.symbol == Symbol::horse && !unit.is("dismounted");
  painter.setPen(horse ? QPen(ink, std::max(1.0, breadth * 0.13)) : QPen(Qt::NoPen));
  painter.setBrush(ink);
  for (int figure = 0; figure < count; ++figure) {
    const double along = length * (((figure + 0.5) / count) - 0.5);
    const QPointF at = long_ways ? QPointF(along, breadth * 0.1) : QPointF(0, along);
    const double radius = std::min(breadth * 0.17, length / count * 0.3);
    if (horse) {
      painter.drawLine(at - QPointF(-radius, breadth * 0.24), at + QPointF(-radius, breadth * 0.24));
    } else {
      painter.drawEllipse(at, radius, radius);
    }
  }
}

void paint_stragglers(QPainter& painter, const QRectF& base, const UnitView& unit, const QColor& colour) {
  painter.setPen(QPen(colour, 1, Qt::DotLine));
  painter.setBrush(with_alpha(colour, 45));
  painter.drawRect(base);
  painter.setPen(Qt::NoPen);
  painter.setBrush(colour);
  const int count = std::clamp(unit.stats.empty() ? 1 : unit.stats.front().value, 1, 20);
  for (int man = 0; man < count; ++man) {
    const double radius = std::min(base.width(), base.height()) * 0.2;
    painter.drawEllipse(QPointF(base.left() + (base.width() * (man + 0.5) / count),
                                base.height() * (wobble(man, 3) - 0.5) * 0.7),
                        radius, radius);
  }
}

void paint_base(QPainter& painter, const QRectF& base, const UnitView& unit, const QColor& colour,
                const Theme& theme) {
  const QColor pale = with_alpha(Qt::white, 225);
  const double size = std::min(base.width(), base.height());
  if (unit.figures.formation == "stragglers")
    return paint_stragglers(painter, base, unit, theme.readable(colour));
  const Symbol symbol = unit.traits.symbol;
  if (const bool card = symbol == Symbol::card; card || symbol == Symbol::wagon) {
    paint_card(painter, base, size * (card ? 0.12 : 0.35), card ? colour : QColor(0xf8f3e3),
               card ? pale : colour.darker(130));
    painter.setPen(QPen(card ? pale : colour, std::max(0.7, size * 0.06)));
    if (card) painter.drawRect(base.adjusted(size * 0.25, size * 0.25, -size * 0.25, -size * 0.25));
    for (const double hoop : {-0.2, 0.2}) {
      if (!card)
        painter.drawLine(QPointF(base.left(), base.height() * hoop),
                         QPointF(base.right(), base.height() * hoop));
    }
    return;
  }
  if (symbol == Symbol::leader) {
    painter.setPen(QPen(pale, 1));
    painter.setBrush(colour);
    painter.drawEllipse(base.center(), size * 0.6, size * 0.6);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.gold);
    return paint_star(painter, base.center(), size * 0.5);
  }
  painter.setPen(QPen(colour.darker(170), 0.8));
  painter.setBrush(colour);
  painter.drawRect(base);
  if (symbol == Symbol::guns) return paint_gun(painter, base, pale);
  paint_ranks(painter, base, unit, pale);
  if (unit.is("dismounted")) {
    painter.setPen(QPen(theme.gold, std::max(1.0, size * 0.14)));
    painter.drawLine(base.bottomLeft(), base.bottomRight());
  }
  // Its colours go before it, and show which way it faces.
  const double half = std::clamp(size * 0.42, 2.5, std::max(2.5, base.width() / 2));
  painter.setPen(QPen(colour.darker(170), 0.8));
  painter.setBrush(unit.figures.colour.empty() ? colour : QColor(qs(unit.figures.colour)));
  painter.drawPolygon(QPolygonF({{-half, base.top()}, {0, base.top() - (half * 0.9)}, {half, base.top()}}));
}

void paint_label(QPainter& painter, const Piece& piece, const View& view, bool ringed, const Theme& theme) {
  const UnitView& unit = *piece.unit;
  const Side& side = view.sides.at(unit.side);
  const double height = piece.caption.height();
  const QFont font = sans(height * 0.72, true);
  const Label label = label_of(unit, view, font, piece.footprint.width() - (height * 2));
  const QColor colour = theme.readable(QColor(qs(side.colour)));
  const QPointF middle = piece.box.center();
  const QPointF tie(std::clamp(middle.x(), piece.caption.left(), piece.caption.right()),
                    std::clamp(middle.y(), piece.caption.top(), piece.caption.bottom()));
  painter.setPen(QPen(colour, 1));
  painter.drawLine(middle, tie);
  const QPainterPath shape = side_shape(side, piece.caption.adjusted(0.5, 0.5, -0.5, -0.5));
  painter.fillPath(shape, ringed ? theme.highlight : with_alpha(theme.card, 238));
  painter.strokePath(shape, QPen(with_alpha(colour, 190), 1));
  QRectF room = piece.caption.adjusted(height * 0.27, 0, 0, 0);
  if (unit.secret) {
    paint_lock(painter,
               {room.left() - (height * 0.05), room.top() + (height * 0.18), height * 0.62, height * 0.62},
               theme.secret);
    room.setLeft(room.left() + (height * 0.62));
  }
  for (const auto& [text, ink] :
       {std::pair(label.name, colour), {label.strength, theme.ink}, {label.marks, theme.bad}}) {
    if (text.isEmpty() || room.width() <= 0) continue;
    painter.setPen(ink);
    paint_fitted(painter, room, text, font, Qt::AlignLeft);
    room.setLeft(room.left() + QFontMetricsF(font).horizontalAdvance(text + ' '));
  }
}

QString state_of(const UnitView& unit, const View& view) {
  QStringList words;
  // It is what the umpire types.
  if (!qs(unit.name).contains(qs(unit.figures.label), Qt::CaseInsensitive)) words << qs(unit.figures.label);
  if (const UnitView* carrier = view.units.find(unit.figures.carrier))
    words << (unit.secret ? Plate::tr("on %1").arg(qs(carrier->figures.label))
                          : Plate::tr("with %1").arg(qs(carrier->name)));
  if (unit.status == Status::waiting && !unit.figures.carrier) words << Plate::tr("to come");
  if (unit.status == Status::out) return Plate::tr("out of the game");
  for (std::size_t i = 1; i < unit.stats.size(); ++i)
    words << QString::number(unit.stats[i].value) + " " + qs(unit.stats[i].name);
  for (const std::string& condition : unit.conditions)
    words << (condition == "exceptional" ? "★" : qs(condition));
  words << qs(unit.figures.formation).replace('-', ' ');
  // There is room only for what is out of the ordinary.
  for (const char* usual : {"", "fresh", "line"}) words.removeAll(usual);
  for (const ModifierView& modifier : unit.modifiers)
    words << qs(with_sign(modifier.add) + " " + modifier.label);
  return words.join(", ");
}

}  // namespace

void paint_figures(QPainter& painter, const Piece& piece, const View& view, bool ringed, const Theme& theme) {
  const UnitView& unit = *piece.unit;
  if (!piece.caption.isNull()) paint_label(painter, piece, view, ringed, theme);
  painter.save();
  if (unit.is(last_seen_condition) || unit.is(hidden_condition)) painter.setOpacity(0.5);
  painter.translate(piece.box.center());
  painter.rotate(piece.facing);
  const QRectF base(-QPointF(piece.footprint.width(), piece.footprint.height()) / 2, piece.footprint);
  if (ringed) paint_card(painter, base.adjusted(-3, -3, 3, 3), 3, theme.gold);
  paint_base(painter, base, unit, theme.fill(view.sides.at(unit.side)), theme);
  painter.restore();
}

void paint_plate(QPainter& painter, const Piece& piece, const View& view, bool ringed, const Theme& theme) {
  const UnitView& unit = *piece.unit;
  const double height = piece.box.height();
  const bool absent = unit.status != Status::in_play;
  const QColor colour = absent ? theme.muted : theme.readable(QColor(qs(view.sides.at(unit.side).colour)));
  const QColor paper = absent ? theme.window : theme.card;
  paint_card(painter, piece.box, height * 0.14, ringed ? theme.highlight : paper,
             ringed ? theme.gold : theme.line);
  QRectF room = piece.box.adjusted(height * 0.14, height * 0.04, -height * 0.16, -height * 0.04);
  if (!unit.figures.colour.empty()) {
    paint_card(painter, {room.left(), room.top() + (height * 0.12), height * 0.2, height * 0.68}, 1,
               QColor(qs(unit.figures.colour)), theme.muted);
    room.setLeft(room.left() + (height * 0.32));
  }
  QString number = unit.stats.empty() ? "" : QString::number(unit.stats.front().value);
  if (contains(view.situation.spent, unit.id)) number.prepend("✓ ");
  const QFont large = sans(height * 0.5, true);
  painter.setPen(absent ? theme.muted : theme.ink);
  paint_fitted(painter, room, number, large, Qt::AlignRight);
  room.setRight(room.right() - QFontMetricsF(large).horizontalAdvance(number) - (height * 0.08));
  if (unit.secret) {
    paint_lock(painter,
               {room.right() - (height * 0.34), room.top() + (height * 0.1), height * 0.32, height * 0.32},
               theme.secret);
    room.setRight(room.right() - (height * 0.36));
  }
  const QString state = state_of(unit, view);
  // A wide plate has one line, and any other has two.
  const bool wide = piece.box.width() > height * 8;
  const QFont font = sans(std::min(height * (wide ? 0.47 : 0.38), piece.box.width() * 0.075), true);
  const double named =
      std::min(QFontMetricsF(font).horizontalAdvance(qs(unit.name)) + (height * 0.3), room.width() * 0.62);
  const QRectF first(room.topLeft(),
                     wide ? QSizeF(named, room.height())
                          : QSizeF(room.width(), room.height() * (state.isEmpty() ? 1 : 0.56)));
  painter.setPen(colour);
  paint_fitted(painter, first, qs(unit.name), font, Qt::AlignLeft);
  painter.setPen(unit.stats.size() > 1 || unit.is("disordered") ? theme.bad : theme.muted);
  paint_fitted(painter, {wide ? first.topRight() : first.bottomLeft(), room.bottomRight()}, state,
               sans(font.pixelSize() * 0.85), Qt::AlignLeft);
}

}  // namespace sandtable
