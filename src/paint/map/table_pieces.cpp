#include "paint/map/table_pieces.hpp"

#include <QCoreApplication>
#include <QPainter>

#include "json/names.hpp"
#include "paint/kit/marks.hpp"
#include "paint/kit/prose.hpp"
#include "paint/kit/stands.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable {
namespace {

struct Plate {
  Q_DECLARE_TR_FUNCTIONS(Plate)
};

// A leader's has no frame, so that the brigades' stand out. One that has finished is grey.
void paint_label(QPainter& painter, const Piece& piece, const View& view, bool ringed, const Theme& theme) {
  const UnitView& unit = *piece.unit;
  const Side& side = view.sides.at(unit.side);
  const QString& state = piece.name.at(2);
  const double height = state.isEmpty() ? piece.caption.height() : std::round(piece.caption.height() / 1.85);
  const QFont font = sans(height * 0.74, unit.traits.symbol != Symbol::leader);
  const bool done = contains(view.situation.spent, unit.id);
  const QColor colour = done ? theme.muted : theme.readable(QColor(qs(side.colour)));
  const double marks = height * ((unit.secret ? 0.65 : 0) + (unit.figures.colour.empty() ? 0 : 0.9));
  QRectF frame(0, piece.caption.top(),
               std::min(piece.caption.width(), QFontMetricsF(font).horizontalAdvance(
                                                   (piece.name.at(0) + ' ' + piece.name.at(1)).trimmed()) +
                                                   marks + (height * 0.7)),
               height);
  frame.moveLeft(std::round(piece.caption.center().x() - (frame.width() / 2)));
  const QPointF middle = piece.box.center();
  painter.setPen(QPen(colour, 1.6));

  painter.drawLine(middle, QPointF(std::clamp(middle.x(), frame.left(), frame.right()),
                                   std::clamp(middle.y(), frame.top(), frame.bottom())));
  const QPainterPath shape = side_shape(side, frame.adjusted(0.5, 0.5, -0.5, -0.5));
  const bool framed = unit.traits.symbol != Symbol::leader;
  painter.fillPath(shape, ringed ? theme.highlight : with_alpha(theme.card, framed ? 245 : 190));
  if (framed)
    painter.strokePath(shape, QPen(with_alpha(colour, 200), 1,
                                   contains(view.situation.started, unit.id) ? Qt::DotLine : Qt::SolidLine));
  QRectF room = frame.adjusted(height * 0.33, 0, 0, 0);
  if (unit.secret)
    paint_lock(painter,
               {room.left() - (height * 0.05), room.top() + (height * 0.18), height * 0.62, height * 0.62},
               theme.secret);
  room.setLeft(room.left() + marks);
  if (!unit.figures.colour.empty())
    paint_card(painter,
               {room.left() - (height * 0.9), room.top() + (height * 0.23), height * 0.72, height * 0.54}, 0,
               QColor(qs(unit.figures.colour)), theme.ink);
  for (const auto& [text, ink] :
       {std::pair(piece.name.at(0), colour), {piece.name.at(1), done ? theme.muted : theme.ink}}) {
    if (text.isEmpty() || room.width() <= 0) continue;
    painter.setPen(ink);
    paint_fitted(painter, room, text, font, Qt::AlignLeft);
    room.setLeft(room.left() + QFontMetricsF(font).horizontalAdvance(text + ' '));
  }
  if (state.isEmpty()) return;
  const QFont small = sans(height * 0.66, true);
  QRectF below(0, frame.bottom(),
               std::min(piece.caption.width(), QFontMetricsF(small).horizontalAdvance(state) + 4),
               piece.caption.bottom() - frame.bottom());
  below.moveLeft(piece.caption.center().x() - (below.width() / 2));
  paint_card(painter, below, 3, with_alpha(theme.card, 205));
  painter.setPen(theme.is_dark ? theme.gold : QColor(0x7a4a00));
  paint_fitted(painter, below, state, small, Qt::AlignHCenter);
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
  paint_stands(painter, base, unit, view.sides.at(unit.side), theme);
  painter.restore();
}

void paint_general(QPainter& painter, const Piece& piece, const View& view, const Theme& theme) {
  paint_leader(painter, piece.box, theme.fill(view.sides.at(piece.leads->side)), theme);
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
