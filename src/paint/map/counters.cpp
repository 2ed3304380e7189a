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
#include "paint/map/grid_counter.hpp"
#include "paint/map/table_pieces.hpp"
#include "paint/map/tokens.hpp"
#include "paint/map/troops.hpp"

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

// A counter of several lines has the ends of one.
QPainterPath outline_of(const Side& side, const QRectF& box, double line) {
  if (box.height() <= line * 1.05) return side_shape(side, box);
  QPainterPath shape = side_shape(side, {box.topLeft(), QSizeF(box.width(), line)});
  for (int index = 0; index < shape.elementCount(); ++index) {
    const QPainterPath::Element point = shape.elementAt(index);
    if (point.y > box.top() + (line / 2) + 0.01)
      shape.setElementPositionAt(index, point.x, point.y + box.height() - line);
  }
  return shape;
}

void paint_face(QPainter& painter, const QPainterPath& shape, const UnitView& unit, const Side& side,
                double line, const Theme& theme) {
  const bool faint = unit.is(last_seen_condition) || unit.is(hidden_condition);
  const QColor colour = theme.fill(side);
  const QColor ink = side.id ? theme.readable(colour) : theme.map_ink;
  if (faint) {
    painter.fillPath(shape, blend(theme.land, colour, 0.2));
    painter.strokePath(shape, QPen(ink, line * 0.06, Qt::DashLine));
  } else if (unit.is(flipped_condition)) {
    painter.fillPath(shape, theme.card);
    painter.strokePath(shape, QPen(ink, line * 0.1));
  } else {
    painter.fillPath(shape, colour);
    painter.strokePath(shape, QPen(side.id ? with_alpha(Qt::white, 215) : Theme::light().ink, 1));
  }
  painter.setPen(faint || unit.is(flipped_condition) ? ink : ink_on(colour));
}

void paint_counter(QPainter& painter, const Piece& piece, const Side& side, bool ringed, const Theme& theme) {
  const UnitView& unit = *piece.unit;
  const QRectF& box = piece.box;
  const auto lines = static_cast<double>(std::max<qsizetype>(1, piece.name.size()));
  const double line = box.height() / (1 + (0.62 * (lines - 1)));
  const QPainterPath shape = outline_of(side, box, line);
  if (!unit.is(last_seen_condition) && !unit.is(hidden_condition))
    painter.fillPath(shape.translated(0, line * 0.08), with_alpha(Qt::black, 55));
  if (ringed)
    painter.strokePath(shape, QPen(theme.gold, line * 0.26, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  if (piece.stacked > 1)
    paint_face(painter, shape.translated(line * 0.1, -line * 0.12), unit, side, line, theme);
  paint_face(painter, shape, unit, side, line, theme);
  const double inset = line * (side.shape == "square" ? 0.1 : 0.17);
  // In a crowd there is no caption, and the sum of its modifiers takes the counter's near end.
  const double sum_width =
      piece.caption.isNull() && !unit.modifiers.empty() ? std::min(line, box.width() * 0.19) : 0;
  const bool has_a_number = !unit.stats.empty() || piece.stacked > 1;
  const QRectF disc =
      has_a_number ? disc_for(box, piece.stacked > 1 ? StatView{.value = piece.stacked} : unit.stats.front())
                   : QRectF();
  const QRectF room =
      box.adjusted(std::max(inset, sum_width), 0, has_a_number ? disc.left() - box.right() - 1 : -inset, 0);
  const double pitch = lines > 1 ? box.height() * 0.9 / lines : box.height();
  QRectF row(room.left(), room.center().y() - (pitch * lines / 2), room.width(), pitch);
  for (const QString& words : piece.name) {
    paint_fitted(painter, row, words, counter_font(box.width(), lines > 1 ? pitch * 1.3 : line),
                 Qt::AlignHCenter);
    row.translate(0, pitch);
  }
  if (piece.stacked > 1) {
    paint_stack_count(painter, disc.center(), disc.height(), piece.stacked, theme);
  } else if (has_a_number) {
    paint_stat(painter, disc, unit.stats.front(), theme);
  }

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

}  // namespace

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

void paint_stat(QPainter& painter, const QRectF& disc, const StatView& stat, const Theme& theme) {
  const double height = disc.height();
  // In grey, purple could not be told from the counter.
  const QColor ground = stat.secret && !theme.is_paper ? theme.secret : theme.card;
  paint_card(painter, disc, height / 2, ground, theme.is_paper ? theme.ink : theme.card);
  painter.setPen(ink_on(ground));
  paint_fitted(painter, disc, figure_of(stat), sans(height * 0.76, true), Qt::AlignHCenter);
}

void paint_stack_count(QPainter& painter, QPointF centre, double size, int count, const Theme& theme) {
  size = std::max(size, SmallestText::now() * 1.2);
  QRectF disc(0, 0, size * (count > 9 ? 1.35 : 1), size);
  disc.moveCenter(centre);
  paint_card(painter, disc, size / 2, theme.ink, theme.card);
  painter.setPen(theme.card);
  paint_fitted(painter, disc, QString::number(count), sans(size * 0.72, true), Qt::AlignHCenter);
}

QFont counter_font(double width, double line) {
  return sans(std::min(line * 0.66, width * 0.19), true);
}

void paint_piece(QPainter& painter, const Piece& piece, const View& view, bool ringed, const Theme& theme) {
  if (piece.stacked == 0) return;
  if (piece.leads != nullptr) return paint_general(painter, piece, view, theme);
  if (view.board->free) return paint_token(painter, piece, view, ringed, theme);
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
  const QString setting =
      QStringLiteral("%1/%2/%3/").arg(SmallestText::now()).arg(piece.stacked).arg(piece.name.join('\n'));
  if (piece.leads != nullptr) return setting + qs("general/" + view.sides.at(piece.leads->side).colour);
  if (piece.fact != nullptr)
    return setting + qs(piece.fact->label + "/" + piece.fact->text) + (piece.fact->secret ? "/secret" : "");
  const UnitView& unit = *piece.unit;
  const Side& side = view.side_or_neutral(unit.side);
  std::string look = joined(
      {side.colour, side.shape, unit.figures.colour, unit.kind, unit.name, joined(unit.conditions, "/")},
      "/");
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
  return setting + qs(look);
}

QString describe_piece(const Piece& piece, const View& view) {
  if (piece.leads != nullptr)
    return Counter::tr("The general of the %1 %2")
        .arg(qs(view.sides.at(piece.leads->side).adjective), qs(piece.leads->figures.part_of));
  if (piece.unit == nullptr) return qs(piece.fact->text);
  return describe_unit(*piece.unit, view) +
         (piece.stacked > 1 ? Counter::tr(", on a stack of %1").arg(piece.stacked) : QString());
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
    parts << qs(modifier_in_words(modifier.add, modifier.label, modifier.applies));
  return parts.join(", ");
}

namespace {

// Above it or below it, and otherwise on it, since a commander's name may lie on either side.
QRectF beside_its_counter(QRectF tag, const Piece& piece, const std::vector<Piece>& pieces) {
  const auto is_under_it = [&](const Piece& other) {
    return other.box != piece.box && other.box.intersects(tag.adjusted(0, 2, 0, -2));
  };
  for (const double middle :
       {piece.box.top() - (tag.height() * 0.4), piece.box.bottom() + (tag.height() * 0.3)}) {
    tag.moveCenter({tag.center().x(), middle});
    if (std::ranges::none_of(pieces, is_under_it)) return tag;
  }
  tag.moveBottom(piece.box.bottom());
  return tag;
}

}  // namespace

void paint_badges(QPainter& painter, const std::vector<Piece>& pieces,
                  const std::map<UnitId, QString>& badges, double cell, const Theme& theme) {
  for (const Piece& piece : pieces) {
    const auto badge = piece.unit != nullptr ? badges.find(piece.unit->id) : badges.end();
    if (badge == badges.end() || piece.stacked == 0) continue;
    const bool barred = badge->second.isEmpty();
    const QString text = barred ? QString("×") : badge->second;
    const bool on_figures = !piece.footprint.isEmpty();
    const QFont font = sans(cell * (on_figures ? 0.19 : 0.22), true);
    QRectF tag(0, 0, QFontMetricsF(font).horizontalAdvance(text) + (cell * 0.12), font.pixelSize() * 1.27);
    tag.moveCenter(piece.box.center());
    if (!on_figures) tag = beside_its_counter(tag, piece, pieces);
    const QColor ground = barred ? theme.muted : theme.gold;
    paint_card(painter, tag, tag.height() * 0.3, ground, theme.ink);
    painter.setPen(ink_on(ground));
    paint_fitted(painter, tag, text, font, Qt::AlignHCenter);
  }
}

}  // namespace sandtable
