#include "paint/map/board_layout.hpp"
#include "paint/map/stacks.hpp"
#include "paint/map/table_layout.hpp"
#include "paint/map/tokens.hpp"

#include <cmath>
#include <ranges>

namespace sandtable {
namespace {

QPolygonF raw_polygon(const Line& line) {
  QPolygonF polygon;
  polygon.reserve(static_cast<qsizetype>(line.size()));
  for (const Point& point : line) polygon << QPointF(point.x, point.y);
  return polygon;
}

}  // namespace

BoardLayout::BoardLayout(const Board& board, const QRectF& box, const QRectF& window) : board_(&board) {
  QRectF frame;
  if (board.table) frame = QRectF(-1.5, -1.5, board.table->width + 3, board.table->depth + 3);
  double widths = 0;
  for (const Place& place : board.places) {
    const QRectF bounds = raw_polygon(place.outline).boundingRect();
    frame |= bounds;
    widths += std::min(bounds.width(), bounds.height());
  }
  // A scene is shown whole, sky and all, and runs on to fill any box.
  if (board.night_scene || board.picture || board.free || board.shows_whole_sheet)
    frame |= raw_polygon(board.sheet).boundingRect();
  if (frame.isEmpty()) frame.setSize({1, 1});
  const double margin = board.table || board.picture ? 0 : std::max(frame.width(), frame.height()) * 0.012;
  frame.adjust(-margin, -margin, margin, margin);
  const QRectF whole = frame;
  if (!window.isNull()) frame = window;
  const double scale = std::min(box.width() / frame.width(), box.height() / frame.height());
  transform_.translate(box.center().x(), box.center().y())
      .scale(scale, scale)
      .translate(-frame.center().x(), -frame.center().y());
  cell_ = std::clamp(scale * widths / static_cast<double>(std::max<std::size_t>(1, board.places.size())), 1.0,
                     std::max(1.0, box.height() / (board.picture && !board.grid ? 7 : 5)));
  if (board.free) cell_ = std::max(1.0, std::min(box.width(), box.height() * 1.3) / 7.5);
  // Type stays the same size however close the table is looked at.
  if (board.table) cell_ = std::max(1.0, std::sqrt(std::min(box.width(), box.height() * 2.4) * 4));
  sheet_ = board.sheet.empty() || board.night_scene
               ? box
               : transform_.mapRect(raw_polygon(board.sheet).boundingRect() | whole) & box;
}

QPolygonF BoardLayout::polygon(const Line& line) const {
  return transform_.map(raw_polygon(line));
}

QPolygonF BoardLayout::outline(const PlaceId& place) const {
  if (!board_->table && !board_->free) return polygon(board_->places.at(place).outline);
  return polygon(footprint(spot_of(place).value_or(Spot()).at, 0, 8, 8));
}

Point BoardLayout::point_at(QPointF pixel) const {
  const QPointF point = transform_.inverted().map(pixel);
  return {point.x(), point.y()};
}

QRectF BoardLayout::field() const {
  if (board_->table) return transform_.mapRect(QRectF(0, 0, board_->table->width, board_->table->depth));
  QRectF all = board_->picture || board_->free || board_->shows_whole_sheet ? picture_box() : QRectF();
  for (const Place& place : board_->places) all |= polygon(place.outline).boundingRect();
  return all;
}

QPolygonF Piece::outline() const {
  if (footprint.isEmpty()) return box;
  return QTransform::fromTranslate(box.center().x(), box.center().y())
      .rotate(facing)
      .map(QPolygonF(QRectF(-QPointF(footprint.width(), footprint.height()) / 2, footprint)));
}

QRectF BoardLayout::picture_box() const {
  return board_->table ? field() : polygon(board_->sheet).boundingRect();
}

QRectF BoardLayout::room_in(const Place& place) const {
  if (place.clearance == 0) return polygon(place.outline).boundingRect();
  const double across = place.clearance * scale() * 2;
  QRectF room(0, 0, std::clamp(across * 1.1, cell_ * 0.9, cell_ * 1.3),
              std::clamp(across, cell_ * 0.75, cell_ * 1.4));
  room.moveCenter(at(place.heart));
  return room;
}

PlaceId BoardLayout::place_at(QPointF point) const {
  if (board_->free)
    return picture_box().adjusted(1, 1, -1, -1).contains(point) ? place_of({point_at(point)}) : PlaceId();
  // One that is drawn inside another is drawn later.
  for (const Place& place : board_->places | std::views::reverse) {
    if (polygon(place.outline).containsPoint(point, Qt::OddEvenFill)) return place.id;
  }
  return {};
}

QRectF BoardLayout::name_strip(const Place& place) const {
  const QRectF bounds = room_in(place);
  return {bounds.left() + (cell_ * 0.06), bounds.top() + (cell_ * 0.02), bounds.width() - (cell_ * 0.1),
          cell_ * 0.25};
}

std::vector<Piece> lay_out_pieces(const BoardLayout& layout, const View& view, const CounterStyle& style) {
  if (view.on_a_table())
    return view.on_a_real_table() ? lay_out_rosters(layout, view) : lay_out_figures(layout, view);
  return (layout.board().free ? lay_out_tokens : lay_out_in_places)(layout, view, style);
}

const Piece* piece_at(const std::vector<Piece>& pieces, QPointF point) {
  // The last is on top. Figures are thin, so a near miss will do, and so will their label.
  for (const bool near : {false, true}) {
    const Piece* found = first_that(std::views::reverse(pieces), [point, near](const Piece& piece) {
      if (piece.stacked == 0) return false;
      if (piece.footprint.isEmpty())
        return piece.box.contains(point) || (near && !piece.name.isEmpty() && piece.caption.contains(point));
      Piece grown = piece;
      grown.footprint += near ? QSizeF(8, 8) : QSizeF(0, 0);
      return grown.outline().containsPoint(point, Qt::OddEvenFill) || (near && piece.caption.contains(point));
    });
    if (found != nullptr) return found;
  }
  return nullptr;
}

}  // namespace sandtable
