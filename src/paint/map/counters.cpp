#include "paint/map/counters.hpp"

#include <fmt/core.h>
#include <fmt/format.h>
#include <QCoreApplication>
#include <QPainter>

#include "base/text.hpp"
#include "json/names.hpp"
#include "paint/kit/artwork_image.hpp"
#include "paint/kit/marks.hpp"
#include "paint/kit/prose.hpp"
#include "paint/kit/strings.hpp"
#include "paint/kit/strokes.hpp"
#include "paint/map/grid_counter.hpp"
#include "paint/map/table_pieces.hpp"

namespace sandtable {
namespace {

struct Counter {
  Q_DECLARE_TR_FUNCTIONS(Counter)
};

std::int64_t modifier_sum(const UnitView& unit) {
  std::int64_t sum = 0;
  for (const ModifierView& modifier : unit.modifiers) sum += modifier.add;
  return sum;
}

// Those that count in different kinds of fighting cannot be added together.
QString modifiers_in_sum(const UnitView& unit) {
  std::map<std::string, std::int64_t> sums;
  for (const ModifierView& modifier : unit.modifiers) sums[modifier.applies] += modifier.add;
  QStringList parts;
  for (const auto& [applies, sum] : sums) {
    const QString narrow = applies == "fire" ? Counter::tr("%1 to fire") : Counter::tr("%1 in melee");
    parts << (applies.empty() ? Counter::tr("%1 in battle") : narrow).arg(qs(with_sign(sum)));
  }
  return parts.join(", ");
}

QString caption_for(const UnitView& unit) {
  if (unit.is(last_seen_condition)) return Counter::tr("last seen here");
  if (unit.is(hidden_condition)) return Counter::tr("Hidden");
  if (!unit.conditions.empty()) return qs(capitalised(joined(unit.conditions, ", ")));
  if (unit.modifiers.size() != 1) return modifiers_in_sum(unit);
  return qs(with_sign(unit.modifiers[0].add) + " " + unit.modifiers[0].label);
}

void paint_tag(QPainter& painter, const QRectF& room, const QString& text, bool secret, const QColor& edge,
               const Theme& theme) {
  const QFont font = sans(room.height() * 0.7, true);
  const double lock = secret ? room.height() * 0.75 : 0;
  QRectF tag(
      0, 0,
      std::min(room.width(), QFontMetricsF(font).horizontalAdvance(text) + lock + (room.height() * 0.5)),
      room.height());
  tag.moveCenter(room.center());
  paint_card(painter, tag, room.height() * 0.25, with_alpha(edge.alpha() > 0 ? theme.card : theme.land, 235),
             edge);
  tag.adjust(room.height() * 0.15, 0, -room.height() * 0.15, 0);
  if (secret)
    paint_lock(painter, {tag.left(), tag.center().y() - (lock * 0.45), lock * 0.85, lock * 0.85},
               theme.secret);
  painter.setPen(secret ? theme.secret : theme.map_ink);
  paint_fitted(painter, tag.adjusted(lock, 0, 0, 0), text, font, Qt::AlignHCenter);
}

QString figure_of(const StatView& stat) {
  return QString::number(stat.value) + (stat.as_of ? "?" : "");
}

// The first stat rides on the counter's shoulder, where it takes no room from the name.
QRectF disc_for(const QRectF& counter, const StatView& stat) {
  const double height = std::clamp(counter.width() * 0.21, 0.0, counter.height());
  const double width =
      QFontMetricsF(sans(height * 0.76, true)).horizontalAdvance(figure_of(stat)) + (height * 0.4);
  QRectF disc(0, 0, std::max(height, std::min(width, counter.width() * 0.45)), height);
  disc.moveCenter({0, counter.center().y()});
  disc.moveRight(counter.right() + (counter.width() * 0.03));
  return disc;
}

void paint_stat(QPainter& painter, const QRectF& disc, const StatView& stat, const Theme& theme) {
  const double height = disc.height();
  // In grey, purple could not be told from the counter.
  const QColor ground = stat.secret && !theme.is_paper ? theme.secret : theme.card;
  paint_card(painter, disc, height / 2, ground, theme.is_paper ? theme.ink : theme.card);
  painter.setPen(ink_on(ground));
  paint_fitted(painter, disc, figure_of(stat), sans(height * 0.76, true), Qt::AlignHCenter);
}

void paint_counter(QPainter& painter, const Piece& piece, const Side& side, bool ringed, const Theme& theme) {
  const UnitView& unit = *piece.unit;
  const QRectF& box = piece.box;
  const bool faint = unit.is(last_seen_condition) || unit.is(hidden_condition);
  const QPainterPath shape = side_shape(side, box);
  const QColor colour = theme.fill(side);
  if (!faint) painter.fillPath(shape.translated(0, box.height() * 0.08), with_alpha(Qt::black, 55));
  if (ringed)
    painter.strokePath(shape,
                       QPen(theme.gold, box.height() * 0.26, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  const bool flipped = !faint && unit.is(flipped_condition);
  const QColor ink = side.id ? theme.readable(colour) : theme.map_ink;
  const QColor ground = flipped ? theme.card : colour;
  painter.fillPath(shape, faint ? blend(theme.land, colour, 0.2) : ground);
  if (faint || flipped) {
    painter.strokePath(shape,
                       QPen(ink, box.height() * (faint ? 0.06 : 0.1), faint ? Qt::DashLine : Qt::SolidLine));
  } else {
    painter.strokePath(shape, QPen(side.id ? with_alpha(Qt::white, 215) : Theme::light().ink, 1));
  }

  const QFont font = sans(std::min(box.height() * 0.66, box.width() * 0.19), true);
  const double inset = box.height() * (side.shape == "square" ? 0.1 : 0.17);
  // In a crowd there is no caption, and the sum of its modifiers takes the counter's near end.
  const double sum_width =
      piece.caption.isNull() && !unit.modifiers.empty() ? std::min(box.height(), box.width() * 0.19) : 0;
  const QRectF disc = unit.stats.empty() ? QRectF() : disc_for(box, unit.stats.front());
  const QRectF room =
      box.adjusted(std::max(inset, sum_width), 0, unit.stats.empty() ? -inset : disc.left() - box.right(), 0);
  QString name = qs(unit.name);
  // "Richmond garrison" stands in Richmond, so its kind says enough.
  if (!unit.kind.empty() && QFontMetricsF(font).horizontalAdvance(name) > room.width() * 1.3)
    name = qs(capitalised(unit.kind));
  if (unit.is(last_seen_condition)) name += "?";
  painter.setPen(faint || flipped ? ink : ink_on(colour));
  paint_fitted(painter, room, name, font, Qt::AlignHCenter);
  if (!unit.stats.empty()) paint_stat(painter, disc, unit.stats.front(), theme);

  const bool secret = unit.is(hidden_condition) || std::ranges::any_of(unit.modifiers, &ModifierView::secret);
  if (!piece.caption.isNull())
    paint_tag(painter, piece.caption, caption_for(unit), secret, Qt::transparent, theme);
  if (sum_width > 0) {
    const QRectF tag(box.left() - 1, box.center().y() - (sum_width * 0.42), sum_width + 1, sum_width * 0.84);
    paint_card(painter, tag, sum_width * 0.2, secret ? theme.secret : theme.highlight, theme.grid);
    painter.setPen(secret ? ink_on(theme.secret) : theme.ink);
    paint_fitted(painter, tag, qs(with_sign(modifier_sum(unit))), sans(sum_width * 0.62, true),
                 Qt::AlignHCenter);
  }
}

// The picture stands on the plate, in a frame of its side's colour.
void paint_portrait(QPainter& painter, const Piece& piece, const Side& side, bool ringed,
                    const Theme& theme) {
  const UnitView& unit = *piece.unit;
  Piece plate = piece;
  plate.box.setTop(piece.box.bottom() - (piece.box.height() * 0.36));
  const QSizeF size =
      QSizeF(unit.picture.width, unit.picture.height)
          .scaled(piece.box.width() * 0.9, (piece.box.height() * 0.64) - 2, Qt::KeepAspectRatio);
  const QRectF frame({piece.box.center().x() - (size.width() / 2), plate.box.top() - size.height()}, size);
  painter.setOpacity(unit.is(last_seen_condition) || unit.is(hidden_condition) ? 0.55 : 1);
  paint_card(painter, frame.adjusted(-2, -2, 2, 4), 3, theme.fill(side));
  painter.fillRect(frame, Qt::white);
  paint_artwork(painter, frame, frame, unit.picture, Detail::counter);
  painter.setOpacity(1);
  paint_counter(painter, plate, side, ringed, theme);
}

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

// A rank of men over a plate with the unit's numbers. The rank is always as long, since strength is secret.
void paint_troops(QPainter& painter, const Piece& piece, const Side& side, bool ringed, const Theme& theme) {
  const UnitView& unit = *piece.unit;
  const QRectF plate = piece.box.adjusted(0, piece.box.height() * 0.47, 0, 0);
  const QColor colour(qs(side.colour));
  const bool faint = unit.is(last_seen_condition) || unit.is(hidden_condition);
  painter.setOpacity(faint ? 0.6 : 1);
  constexpr int men = 7;
  for (int man = 0; man < men; ++man) {
    const double stray = wobble(man, 1) * 0.08;
    paint_soldier(
        painter,
        {plate.left() + (plate.width() * (man + 1) / (men + 1)), plate.top() + (plate.height() * stray)},
        piece.box.height() * 0.46, colour.lighter(theme.is_paper ? 100 : 135), theme);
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
  if (!unit.conditions.empty() && !unit.modifiers.empty()) caption += " " + qs(with_sign(modifier_sum(unit)));
  paint_tag(painter,
            {plate.left(), plate.top() - (plate.height() * 0.36), plate.width(), plate.height() * 0.37},
            caption, unit.is(hidden_condition) || std::ranges::any_of(unit.modifiers, &ModifierView::secret),
            theme.grid, theme);
}

}  // namespace

void paint_piece(QPainter& painter, const Piece& piece, const View& view, bool ringed, const Theme& theme) {
  if (piece.fact != nullptr) {
    paint_tag(painter, piece.box,
              start_of(qs(piece.fact->label.empty() ? piece.fact->text : piece.fact->label), 80),
              piece.fact->secret, theme.grid, theme);
  } else {
    const Side* side = &view.side_or_neutral(piece.unit->side);
    if (view.on_a_table())
      return (view.on_a_real_table() ? paint_plate : paint_figures)(painter, piece, view, ringed, theme);
    if (piece.unit->picture) return paint_portrait(painter, piece, *side, ringed, theme);
    if (view.board->grid) return paint_grid_counter(painter, piece, view, ringed, theme);
    if (!view.board->night_scene) return paint_counter(painter, piece, *side, ringed, theme);
    // What the scenery shows, such as a gap, needs no caption.
    UnitView unit = *piece.unit;
    for (const Scenery& item : view.board->scenery) {
      if (item.when.unit == unit.id) std::erase(unit.conditions, item.when.condition);
    }
    paint_troops(painter, {.unit = &unit, .box = piece.box}, *side, ringed, theme);
  }
}

QString look_of(const Piece& piece, const View& view) {
  if (piece.fact != nullptr)
    return qs(piece.fact->label + "/" + piece.fact->text) + (piece.fact->secret ? "/secret" : "");
  const UnitView& unit = *piece.unit;
  const Side& side = view.side_or_neutral(unit.side);
  std::string look =
      joined({side.colour, side.shape, unit.kind, unit.name, joined(unit.conditions, "/")}, "/");
  look += fmt::format("/{}", static_cast<int>(unit.traits.symbol));
  if (unit.picture) look += fmt::format("/{}", fmt::ptr(unit.picture.data.get()));
  for (const StatView& stat : unit.stats)
    look += fmt::format("/{} {} {} {}", stat.name, stat.value, stat.secret, stat.as_of.has_value());
  if (!unit.modifiers.empty()) {
    look += fmt::format("/{} {} {}", modifier_sum(unit),
                        std::ranges::any_of(unit.modifiers, &ModifierView::secret),
                        caption_for(unit).toStdString());
  }
  if (view.on_a_table()) {
    for (const UnitView& other : view.units) look += other.figures.carrier == unit.id ? "/" + other.name : "";
    const QPoint label = (piece.caption.topLeft() - piece.box.topLeft()).toPoint();
    look += fmt::format("/{} {} {} {} {} {} {} {} {:.1f} {:.1f} {} {} {}", unit.figures.label,
                        unit.figures.formation, unit.figures.colour, unit.figures.carrier.str(),
                        unit.figures.part_of, unit.secret, static_cast<int>(unit.status), piece.facing,
                        piece.footprint.width(), piece.footprint.height(), label.x(), label.y(),
                        piece.caption.width());
  }
  if (contains(view.situation.started, unit.id))
    look += contains(view.situation.spent, unit.id) ? "/spent" : "/started";
  return qs(look);
}

QString describe_unit(const UnitView& unit, const View& view) {
  QStringList parts{qs(unit.name)};
  if (!unit.side) parts << Counter::tr("neutral");
  // A measured place says nothing that the map does not.
  if (unit.at && !view.on_a_table()) {
    parts << (unit.is(last_seen_condition) ? Counter::tr("last seen %1") : QString("%1"))
                 .arg(qs(view.where(unit.at)));
  }
  if (!unit.figures.part_of.empty()) parts << qs(unit.figures.part_of);
  if (!unit.figures.formation.empty()) parts << qs(unit.figures.formation).replace('-', ' ');
  for (const UnitView& rider : view.units) {
    if (rider.figures.carrier == unit.id)
      parts << (rider.secret ? Counter::tr("hiding %1") : Counter::tr("with %1")).arg(qs(rider.name));
  }
  if (unit.figures.carrier) {
    parts << (unit.secret ? Counter::tr("on %1") : Counter::tr("with %1"))
                 .arg(qs(name_of(view.units, unit.figures.carrier)));
  } else if (unit.status != Status::in_play) {
    parts << (unit.status == Status::out ? Counter::tr("out of the game")
                                         : Counter::tr("not on the map yet"));
  }
  for (const StatView& stat : unit.stats) {
    const QString known = qs(stat.name) + " " + QString::number(stat.value);
    parts << (stat.as_of ? Counter::tr("%1 on turn %2").arg(known, QString::number(*stat.as_of)) : known);
  }
  for (const std::string& condition : unit.conditions) {
    if (condition != last_seen_condition) parts << qs(condition);
  }
  constexpr std::size_t most_named = 8;
  if (unit.modifiers.size() > most_named) return parts.join(", ") + ", " + modifiers_in_sum(unit);
  for (const ModifierView& modifier : unit.modifiers)
    parts << qs(with_sign(modifier.add) + " " + modifier.label);
  return parts.join(", ");
}

}  // namespace sandtable
