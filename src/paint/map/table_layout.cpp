#include "paint/map/table_layout.hpp"

#include <QCoreApplication>
#include <QFontMetricsF>
#include <QRegularExpression>
#include <cmath>
#include <map>
#include <ranges>

#include "base/text.hpp"
#include "paint/kit/strings.hpp"
#include "paint/kit/theme.hpp"

namespace sandtable {
namespace {

bool crosses(const QLineF& tie, const QRectF& box) {
  return tie.intersects({box.topLeft(), box.bottomRight()}) == QLineF::BoundedIntersection ||
         tie.intersects({box.topRight(), box.bottomLeft()}) == QLineF::BoundedIntersection;
}

// Behind it for choice, and otherwise the nearest room that is clear. Null if there is none.
QRectF place_label(const Piece& piece, QSizeF size, int rings, const QRectF& sheet,
                   const std::vector<QRectF>& taken, const std::vector<QRectF>& not_across = {}) {
  constexpr double step = 8;
  const QRectF near = piece.box.adjusted(-size.width(), -size.height(), size.width(), size.height())
                          .marginsAdded(QMarginsF() + ((rings + 1) * step));
  std::vector<QRectF> neighbours;
  std::ranges::copy_if(taken, std::back_inserter(neighbours),
                       [&near](const QRectF& box) { return box.intersects(near); });
  for (int out = 0; out < rings; ++out) {
    for (const int turn : {180, 0, 90, 270, 135, 225, 45, 315, 160, 200, 20, 340}) {
      const Point way = heading(piece.facing + turn);
      // As far along that way as it takes to clear the figures, whichever way they face.
      const QSizeF figures = piece.footprint.isEmpty() ? piece.box.size() : piece.footprint;
      const auto half_of = [](QSizeF whole, Point along) {
        return std::min(whole.width() / std::max(std::abs(along.x), 0.01),
                        whole.height() / std::max(std::abs(along.y), 0.01)) /
               2;
      };
      QRectF box({}, size);
      box.moveCenter(piece.box.center() + QPointF(way.x, way.y) * (half_of(figures, heading(turn)) +
                                                                   half_of(size, way) + 4 + (out * step)));
      box.moveTopLeft(box.topLeft().toPoint());
      const QPointF middle = piece.box.center();
      const QLineF tie(middle, {std::clamp(middle.x(), box.left(), box.right()),
                                std::clamp(middle.y(), box.top(), box.bottom())});
      if (sheet.contains(box) &&
          std::ranges::none_of(neighbours, [&box](const QRectF& other) { return other.intersects(box); }) &&
          std::ranges::none_of(not_across, [&tie](const QRectF& other) { return crosses(tie, other); }))
        return box;
    }
  }
  return {};
}

// The prompt says it once, and fifteen labels need not.
bool is_true_of_its_side(const std::string& condition, const UnitView& unit, const View& view) {
  int alike = 0;
  for (const UnitView& other : view.units) {
    if (other.side == unit.side && other.at && !other.is(condition)) return false;
    alike += other.side == unit.side && other.at ? 1 : 0;
  }
  return alike > 5;
}

QSizeF size_of(const Label& label, const UnitView& unit, double height) {
  const QFontMetricsF metrics(sans(height * 0.74, true));
  const double extras = (unit.secret ? 1.35 : 0.7) + (unit.figures.colour.empty() ? 0 : 0.9);
  const double name =
      std::min(metrics.horizontalAdvance((label.name + ' ' + label.strength).trimmed()), height * 12) +
      (height * extras);
  const double state =
      std::min(QFontMetricsF(sans(height * 0.66, true)).horizontalAdvance(label.state), height * 12) + 4;
  return {std::ceil(std::max(name, state)), label.state.isEmpty() ? height : std::round(height * 1.85)};
}

// A label beyond one of these would seem to be the enemy's.
std::vector<QRectF> enemies_near(const Piece& piece, const std::vector<Piece>& pieces) {
  std::vector<QRectF> boxes;
  const QRectF near = piece.box.marginsAdded(QMarginsF() + 120);
  for (const Piece& other : pieces) {
    if (other.unit == nullptr || other.unit->side == piece.unit->side || !other.box.intersects(near))
      continue;
    std::ranges::copy_if(ground_covered(other), std::back_inserter(boxes),
                         [&piece](const QRectF& box) { return !box.contains(piece.box.center()); });
  }
  return boxes;
}

// In a crowd its name gives way to its short label, and then its state is left to its stands.
void give_label(Piece& piece, const BoardLayout& layout, const View& view, std::vector<QRectF> enemies,
                std::vector<QRectF>& taken, std::vector<QRectF>& labels) {
  const Label whole = label_of(*piece.unit, view, layout.scale() > 13);
  const Label brief = label_of(*piece.unit, view, false);
  const Label least{brief.name, brief.strength, {}};
  enemies.insert(enemies.end(), labels.begin(), labels.end());
  // Troops must be named somehow, but a leader's flag can do without.
  std::vector<QRectF>* at_worst = piece.unit->traits.symbol == Symbol::leader ? &enemies : &labels;
  for (const auto& [label, rings, not_across] :
       {std::tuple(whole, 4, &enemies), {brief, 7, &enemies}, {least, 10, &enemies}, {least, 14, at_worst}}) {
    piece.caption = place_label(piece, size_of(label, *piece.unit, label_height(layout)), rings,
                                layout.sheet(), taken, *not_across);
    if (piece.caption.isNull()) continue;
    piece.name = {label.name, label.strength, label.state};
    labels.push_back(piece.caption);
    return taken.push_back(piece.caption);
  }
}

// Brigadiers cost nothing and do not fight, so they are no units. Each stands behind his regiments.
void add_generals(const BoardLayout& layout, std::vector<Piece>& pieces, std::vector<QRectF>& taken) {
  std::map<std::pair<SideId, std::string>, std::vector<Piece>> brigades;
  for (const Piece& piece : pieces) {
    const UnitView& unit = *piece.unit;
    if (!unit.figures.part_of.empty() && !unit.figures.colour.empty())
      brigades[{unit.side, unit.figures.part_of}].push_back(piece);
  }
  for (const auto& [brigade, regiments] : brigades) {
    const Piece& centre = regiments[regiments.size() / 2];
    const double size = std::clamp(layout.scale() * 1.5, 14.0, 30.0);
    const QRectF box = place_label(centre, QSizeF(size * 0.8, size).toSize(), 4, layout.sheet(), taken);
    if (box.isNull()) continue;
    taken.push_back(box);
    pieces.push_back({.box = box, .leads = centre.unit});
  }
}

Piece figures_at(const BoardLayout& layout, const UnitView& unit, const Spot& spot) {
  // One that was only last seen has no known size.
  const QSizeF inches =
      unit.figures.front > 0 ? QSizeF(unit.figures.front, unit.figures.depth) : QSizeF(2, 1);
  Piece piece{.unit = &unit, .footprint = inches * layout.scale(), .facing = spot.facing.value_or(0)};
  // A leader's flag stands upright, and is never too small to find.
  if (unit.traits.symbol == Symbol::leader)
    piece = {.unit = &unit, .footprint = QSizeF(0.8, 1) * std::clamp(layout.scale() * 1.3, 15.0, 32.0)};
  piece.box = QRectF(layout.at(spot.at).toPoint(), QSizeF());
  piece.box = piece.outline().boundingRect();
  return piece;
}

}  // namespace

Label label_of(const UnitView& unit, const View& view, bool whole) {
  const bool is_short = unit.name.size() <= 22 && unit.traits.symbol != Symbol::card;
  Label label{qs(unit.figures.label.empty() || (whole && is_short) ? unit.name : unit.figures.label), {}, {}};
  QStringList hidden;
  for (const UnitView& other : view.units) {
    if (other.secret && other.figures.carrier == unit.id) hidden << qs(other.figures.label);
  }
  if (!hidden.isEmpty()) label.name += ": " + hidden.join(", ");
  QStringList state;
  for (const StatView& stat : unit.stats) {
    // A battery is one stand, or it is gone.
    if (unit.traits.symbol == Symbol::guns && stat.id == StatId("stands") && stat.value == 1) break;
    if (label.strength.isEmpty()) {
      // A name that is a number must not run into it.
      static const QRegularExpression ends_in_a_number(R"(\d\w{0,2}$)");
      label.strength = (label.name.contains(ends_in_a_number) ? "×" : "") + QString::number(stat.value);
    } else if (stat.value != 0) {
      state << QString::number(stat.value) + " " + qs(stat.name);
    }
  }
  for (const std::string& condition : unit.conditions) {
    if (condition == "exceptional") label.name += " ★";
    if (condition == last_seen_condition) state << QCoreApplication::translate("Label", "last seen");
    // A unit that is as it should be needs no word, and nor does what its figures show.
    if (!contains(std::array<std::string_view, 6>{"fresh", "light", "dismounted", "limbered", "exceptional",
                                                  last_seen_condition},
                  condition) &&
        !is_true_of_its_side(condition, unit, view))
      state << qs(condition);
  }
  if (unit.figures.formation == "stragglers") state << qs(unit.figures.formation);
  for (const ModifierView& modifier : unit.modifiers | std::views::take(2))
    state << qs(with_sign(modifier.add) + " " + modifier.label);
  label.state = state.join(" · ");
  return label;
}

double label_height(const BoardLayout& layout) {
  return std::round(std::max(layout.cell() * 0.27, SmallestText::now() / 0.74));
}

std::vector<QRectF> ground_covered(const Piece& piece) {
  if (piece.footprint.isEmpty()) return {piece.box};
  const bool is_wide = piece.footprint.width() >= piece.footprint.height();
  const double breadth = std::min(piece.footprint.width(), piece.footprint.height());
  const double length = std::max(piece.footprint.width(), piece.footprint.height());
  const int parts = std::clamp(static_cast<int>(length / std::max(breadth, 8.0)), 1, 12);
  const QTransform turn = QTransform::fromTranslate(piece.box.center().x(), piece.box.center().y())
                              .rotate(piece.facing + (is_wide ? 0 : 90));
  std::vector<QRectF> boxes;
  boxes.reserve(static_cast<std::size_t>(parts));
  for (int part = 0; part < parts; ++part)
    boxes.push_back(
        turn.mapRect(QRectF((length * part / parts) - (length / 2), -breadth / 2, length / parts, breadth)));
  // A regiment's flag goes before it.
  if (const double flag = std::max(5.0, breadth * 0.6);
      piece.unit != nullptr && !piece.unit->figures.colour.empty() && is_wide)
    boxes.push_back(turn.mapRect(QRectF(0, (-breadth / 2) - flag, flag, flag)));
  return boxes;
}

std::vector<Piece> lay_out_figures(const BoardLayout& layout, const View& view) {
  std::vector<Piece> pieces;
  std::vector<QRectF> taken;
  // Baggage lies under the troops, and leaders stand over them.
  for (const int layer : {0, 1, 2}) {
    for (const UnitView& unit : view.units) {
      const int own = unit.figures.label == "-" ? 0 : 1 + static_cast<int>(unit.stats.empty());
      const std::optional<Spot> spot = own == layer ? spot_of(unit.at) : std::nullopt;
      if (spot)
        std::ranges::move(ground_covered(pieces.emplace_back(figures_at(layout, unit, *spot))),
                          std::back_inserter(taken));
    }
  }
  add_generals(layout, pieces, taken);
  const double height = label_height(layout);
  for (const FactView& fact : view.facts) {
    const std::optional<Spot> spot = spot_of(fact.at);
    if (!spot) continue;
    Piece marker{
        .fact = &fact,
        .box = {layout.at(spot->at) - QPointF(height * 4, height / 2), QSizeF(height * 8, height * 1.1)}};
    const bool is_clear =
        std::ranges::none_of(taken, [&marker](const QRectF& other) { return other.intersects(marker.box); });
    if (const QRectF beside = place_label({.box = {marker.box.center(), QSizeF(1, 1)}}, marker.box.size(), 14,
                                          layout.sheet(), taken);
        !is_clear && !beside.isNull())
      marker.box = beside;
    taken.push_back(pieces.emplace_back(marker).box);
  }
  std::vector<QRectF> labels;
  for (Piece& piece : pieces) {
    // Ten wagons need no names.
    if (piece.unit != nullptr && piece.unit->figures.label != "-" && layout.scale() >= 3.5 &&
        piece.box.intersects(layout.sheet()))
      give_label(piece, layout, view, enemies_near(piece, pieces), taken, labels);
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
