#include "paint/map/table_layout.hpp"

#include <QFontMetricsF>
#include <cmath>

#include "base/text.hpp"
#include "paint/kit/strings.hpp"
#include "paint/kit/theme.hpp"

namespace sandtable {
namespace {

double area_of(const QRectF& box) {
  return box.width() * box.height();
}

// Behind it for choice, and otherwise wherever it covers the least of the other figures and labels.
QRectF place_label(const Piece& piece, QSizeF size, const QRectF& sheet, const std::vector<QRectF>& taken) {
  const QRectF near =
      piece.box.adjusted(-size.width() * 2, -size.height() * 4, size.width() * 2, size.height() * 4);
  std::vector<QRectF> neighbours;
  std::ranges::copy_if(taken, std::back_inserter(neighbours),
                       [&near](const QRectF& box) { return box.intersects(near); });
  QRectF best;
  double least = 0;
  for (const double out : {0.0, 1.0, 2.0}) {
    for (const int turn : {180, 0, 90, 270, 135, 225, 45, 315}) {
      const Point way = heading(piece.facing + turn);
      // As far along that way as it takes to clear the figures' own box.
      const double across = (piece.box.width() + size.width() + 3) / 2 / std::max(std::abs(way.x), 0.01);
      const double down = (piece.box.height() + size.height() + 3) / 2 / std::max(std::abs(way.y), 0.01);
      QRectF box({}, size);
      box.moveCenter(piece.box.center() +
                     QPointF(way.x, way.y) * (std::min(across, down) + (out * (size.height() + 1))));
      box.moveTopLeft(box.topLeft().toPoint());
      double hidden = (area_of(box) - area_of(box & sheet)) + (out * size.height() * 3) +
                      (turn % 90 == 0 ? 0 : size.height());
      for (const QRectF& other : neighbours) hidden += area_of(box & other) * 2;
      if (!best.isNull() && hidden >= least) continue;
      best = box;
      least = hidden;
      if (least < 1) return best;
    }
  }
  return best;
}

Piece figures_at(const BoardLayout& layout, const UnitView& unit, const Spot& spot) {
  // One that was only last seen has no known size.
  const QSizeF inches =
      unit.figures.front > 0 ? QSizeF(unit.figures.front, unit.figures.depth) : QSizeF(2, 1);
  Piece piece{.unit = &unit, .footprint = inches * layout.scale(), .facing = spot.facing.value_or(0)};
  piece.box = QRectF(layout.at(spot.at).toPoint(), QSizeF());
  piece.box = piece.outline().boundingRect();
  return piece;
}

}  // namespace

QString mark_for(const std::string& condition) {
  // A unit that is as it should be needs no mark, and nor does what its figures show.
  if (contains(std::array{"fresh", "dismounted", "limbered"}, condition)) return {};
  if (condition == "exceptional") return "★";
  QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, qs(condition));
  return condition == last_seen_condition ? "?" : qs(condition).left(letters.toNextBoundary()).toUpper();
}

Label label_of(const UnitView& unit, const View& view, const QFont& font, double room) {
  const bool whole =
      unit.figures.label.empty() || QFontMetricsF(font).horizontalAdvance(qs(unit.name)) < room;
  Label label{qs(whole ? unit.name : unit.figures.label), {}, {}};
  QStringList hidden;
  for (const UnitView& other : view.units) {
    if (other.secret && other.figures.carrier == unit.id) hidden << qs(other.figures.label);
  }
  if (!hidden.isEmpty()) label.name += ": " + hidden.join(", ");
  for (const StatView& stat : unit.stats) {
    // A battery is one stand, or it is gone.
    if (unit.traits.symbol == Symbol::guns && stat.id == StatId("stands") && stat.value == 1) break;
    if (label.strength.isEmpty()) {
      label.strength = QString::number(stat.value);
    } else if (stat.value != 0) {
      label.marks += qs(with_sign(-stat.value));
    }
  }
  for (const std::string& condition : unit.conditions) label.marks += mark_for(condition);
  if (!unit.modifiers.empty()) label.marks += "±";
  if (contains(view.situation.started, unit.id))
    label.marks += contains(view.situation.spent, unit.id) ? "✓" : "›";
  return label;
}

std::vector<Piece> lay_out_figures(const BoardLayout& layout, const View& view) {
  std::vector<Piece> pieces;
  std::vector<QRectF> taken;
  // Baggage lies under the troops, and leaders stand over them.
  for (const int layer : {0, 1, 2}) {
    for (const UnitView& unit : view.units) {
      const int own = unit.figures.label == "-" ? 0 : 1 + static_cast<int>(unit.stats.empty());
      const std::optional<Spot> spot = own == layer ? spot_of(unit.at) : std::nullopt;
      if (spot) taken.push_back(pieces.emplace_back(figures_at(layout, unit, *spot)).box);
    }
  }
  const double height = std::round(layout.cell() * 0.255);
  const QFont font = sans(height * 0.72, true);
  const QFontMetricsF metrics(font);
  for (Piece& piece : pieces) {
    // Ten wagons need no names.
    if (piece.unit->figures.label == "-" || layout.scale() < 3.5 || !piece.box.intersects(layout.sheet()))
      continue;
    const Label label = label_of(*piece.unit, view, font, piece.footprint.width() - (height * 2));
    const double width = metrics.horizontalAdvance(
        QStringList{label.name, label.strength, label.marks}.join(' ').simplified());
    piece.caption = place_label(
        piece,
        {std::ceil(std::min(width, height * 12) + (height * (piece.unit->secret ? 1.2 : 0.55))), height},
        layout.sheet(), taken);
    taken.push_back(piece.caption);
  }
  for (const FactView& fact : view.facts) {
    if (const std::optional<Spot> spot = spot_of(fact.at))
      pieces.push_back(
          {.fact = &fact,
           .box = {layout.at(spot->at) - QPointF(height * 4, height / 2), QSizeF(height * 8, height * 1.1)}});
  }
  return pieces;
}

double roster_heading(const BoardLayout& layout) {
  return layout.cell() * 0.6;
}

QRectF roster_column(const BoardLayout& layout, const View& view, const SideId& side) {
  const double margin = layout.cell() * 0.12;
  const QRectF sheet = layout.sheet().adjusted(margin, margin, -margin, -margin);
  const double width = sheet.width() / static_cast<double>(view.sides.size());
  return QRectF(sheet.left() + (width * static_cast<double>(view.sides.index_of(side))), sheet.top(), width,
                sheet.height())
      .adjusted(margin / 2, 0, -margin / 2, 0);
}

std::vector<Piece> lay_out_rosters(const BoardLayout& layout, const View& view) {
  std::map<SideId, std::vector<const UnitView*>> lists;
  std::size_t longest = 1;
  for (const UnitView& unit : view.units) {
    // The lost keep their places, so that the rest can be found where they were.
    if ((unit.status != Status::out || !unit.stats.empty()) && unit.figures.label != "-")
      lists[unit.side].push_back(&unit);
    longest = std::max(longest, lists[unit.side].size());
  }
  std::vector<Piece> pieces;
  for (const auto& [side, units] : lists) {
    const QRectF room = roster_column(layout, view, side).adjusted(0, roster_heading(layout), 0, 0);
    std::size_t columns = 1;
    const auto rows = [&] { return (longest + columns - 1) / columns; };
    while (room.width() / static_cast<double>(columns) > 15 * room.height() / static_cast<double>(rows()) &&
           rows() > 1)
      ++columns;
    const QSizeF pitch(room.width() / static_cast<double>(columns),
                       std::min(room.height() / static_cast<double>(rows()), layout.cell() * 0.95));
    for (std::size_t index = 0; index < units.size(); ++index) {
      const std::size_t column = index / rows();
      const QPointF corner(pitch.width() * static_cast<double>(column),
                           pitch.height() * static_cast<double>(index % rows()));
      pieces.push_back({.unit = units[index],
                        .box = QRect((room.topLeft() + corner).toPoint(), (pitch - QSizeF(3, 3)).toSize())});
    }
  }
  return pieces;
}

}  // namespace sandtable
