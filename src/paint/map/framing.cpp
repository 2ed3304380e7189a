#include "paint/map/framing.hpp"

#include <algorithm>

namespace sandtable {
namespace {

struct Fighter {
  SideId side;
  QPointF at;
};

std::vector<Fighter> fighters_in(const View& view) {
  std::vector<Fighter> all;
  for (const UnitView& unit : view.units) {
    if (!unit.at || unit.traits.symbol == Symbol::wagon) continue;
    Point at = spot_of(unit.at).value_or(Spot()).at;
    if (const Place* place = view.board->places.find(unit.at)) {
      at = {};
      for (const Point& corner : place->outline)
        at = at + (corner * (1.0 / static_cast<double>(place->outline.size())));
    }
    all.push_back({unit.side, {at.x, at.y}});
  }
  return all;
}

// Those who are near an enemy, with the friends who are near them.
QRectF fighting_among(const std::vector<Fighter>& all, double near) {
  QRectF engaged;
  for (const Fighter& one : all) {
    const auto faces_it = [&](const Fighter& other) {
      return other.side != one.side && QLineF(one.at, other.at).length() <= near;
    };
    if (std::ranges::any_of(all, faces_it)) engaged |= QRectF(one.at, QSizeF(0.01, 0.01));
  }
  QRectF fighting = engaged;
  for (const Fighter& one : all) {
    if (engaged.isNull() || engaged.marginsAdded(QMarginsF() + (near / 2)).contains(one.at))
      fighting |= QRectF(one.at, QSizeF(0.01, 0.01));
  }
  return fighting;
}

QPointF on_the_board(const BoardLayout& layout, QPointF pixel) {
  return {layout.point_at(pixel).x, layout.point_at(pixel).y};
}

QRectF whole_field(const BoardLayout& whole) {
  return {on_the_board(whole, whole.field().topLeft()), on_the_board(whole, whole.field().bottomRight())};
}

// It stops at the board's edge, or if the board is the narrower, keeps it in the middle.
QRectF part_around(QPointF centre, QSizeF size, const QRectF& field) {
  const QSizeF play = ((field.size() - size) / 2).expandedTo({0, 0});
  const QPointF stray = centre - field.center();
  QRectF part({}, size);
  part.moveCenter(field.center() + QPointF(std::clamp(stray.x(), -play.width(), play.width()),
                                           std::clamp(stray.y(), -play.height(), play.height())));
  return part;
}

}  // namespace

bool puts_the_map_first(const View& view) {
  return view.on_a_table() ? !view.on_a_real_table()
                           : view.board && view.board->grid && !view.situation.turn_track.empty();
}

QRectF frame_the_fighting(const View& view, QSizeF box, const QRectF& shown) {
  if (!view.is_a_battlefield() || view.on_a_real_table() || view.situation.recruiting || box.isEmpty())
    return {};
  const BoardLayout whole(*view.board, QRectF({}, box));
  const QRectF field = whole_field(whole);
  // A table is in inches, and a grid's cell is 2 wide.
  const double near = view.on_a_table() ? 16 : 7;
  QRectF wanted = fighting_among(fighters_in(view), near);
  if (wanted.isNull()) return {};
  wanted = wanted.marginsAdded(QMarginsF() + (near * 0.25)) & field;
  const QSizeF size =
      box.scaled(wanted.size().expandedTo(QSizeF(3, 2) * near * 0.9), Qt::KeepAspectRatioByExpanding);
  // A small gain is not worth the loss of the edges, and least of all where each cell can be read anyway.
  if (size.width() * whole.scale() > box.width() * (view.on_a_table() ? 0.88 : 0.68)) return {};
  const bool has_the_shape =
      std::abs((shown.width() * box.height()) - (shown.height() * box.width())) < shown.height();
  const bool is_close_enough = has_the_shape && shown.width() < size.width() * 1.3;
  if (is_close_enough && shown.marginsAdded(QMarginsF() + (near * 0.1)).contains(wanted)) return shown;
  // It only slides if that will do, so that the figures keep their size.
  return part_around(wanted.center(), is_close_enough && shown.width() >= size.width() ? shown.size() : size,
                     field);
}

QRectF closer_part(const BoardLayout& shown, const QRectF& box, QPointF pixel, double times, QPointF shift) {
  constexpr double closest = 16;
  const BoardLayout whole(shown.board(), box);
  const double scale = std::min(shown.scale() * times, whole.scale() * closest);
  if (scale < whole.scale() * 1.01) return {};
  return part_around(on_the_board(shown, pixel) - ((pixel + shift - box.center()) / scale),
                     box.size() / scale, whole_field(whole));
}

}  // namespace sandtable
