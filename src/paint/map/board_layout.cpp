#include "paint/map/board_layout.hpp"
#include "paint/map/table_layout.hpp"

#include <cmath>
#include <map>
#include <ranges>

namespace sandtable {
namespace {

constexpr double caption_share = 0.62;

QPolygonF raw_polygon(const Line& line) {
  QPolygonF polygon;
  polygon.reserve(static_cast<qsizetype>(line.size()));
  for (const Point& point : line) polygon << QPointF(point.x, point.y);
  return polygon;
}

bool wants_caption(const Piece& piece) {
  return piece.unit != nullptr && (!piece.unit->conditions.empty() || !piece.unit->modifiers.empty());
}

double rows_of_counter(const Piece& piece) {
  return piece.unit->picture ? 2.6 : 1;
}

double rows_for(const Piece& piece, bool captions) {
  if (piece.unit == nullptr) return caption_share + 0.1;
  return rows_of_counter(piece) + (captions && wants_caption(piece) ? caption_share : 0);
}

double towns_hidden(const BoardLayout& layout, const QRectF& stack) {
  const double margin = layout.cell() * 0.12;
  double hidden = 0;
  for (const Scenery& town : layout.board().scenery) {
    if (town.kind != Scenery::Kind::town) continue;
    const QPointF at = layout.at(town.lines[0][0]);
    if (stack.adjusted(0, -margin, 0, margin).contains(at)) hidden += town.side ? 3 : 1;
    if (stack.contains(at)) hidden += 1;
  }
  return hidden;
}

void stack_in(const BoardLayout& layout, const Place& place, std::vector<Piece>& pieces) {
  QRectF room = layout.room_in(place);
  room.setTop(layout.name_strip(place).bottom());
  room.adjust(room.width() * 0.035, 0, -room.width() * 0.035, -layout.cell() * 0.02);
  const auto rows = [&pieces](bool captions) {
    double sum = 0;
    for (const Piece& piece : pieces) sum += rows_for(piece, captions);
    return sum;
  };
  const double full = std::min(layout.cell() * (place.clearance > 0 ? 0.29 : 0.335), room.width() * 0.36);
  const bool captions = rows(true) * full * 0.8 <= room.height();
  const double pitch = std::min(full, room.height() / rows(captions));
  const double width = std::min(room.width(), full * 4);

  const QSizeF size(width, pitch * rows(captions));
  QRectF best;
  for (const double share : {place.clearance > 0 ? 0.0 : 0.5, 0.75, 0.25, 1.0, 0.0}) {
    const QRectF stack(
        {room.center().x() - (width / 2), room.top() + ((room.height() - size.height()) * share)}, size);
    if (best.isNull() || towns_hidden(layout, stack) < towns_hidden(layout, best)) best = stack;
  }
  double top = best.top();
  for (Piece& piece : pieces) {
    piece.box = {best.left(), top, width,
                 pitch * (piece.unit != nullptr ? rows_of_counter(piece) - 0.12 : caption_share)};
    if (captions && wants_caption(piece))
      piece.caption = {best.left(), piece.box.bottom() + (pitch * 0.04), width, pitch * caption_share};
    // On whole pixels, so that a counter looks the same wherever it stands.
    for (QRectF* part : {&piece.box, &piece.caption})
      *part = QRect(part->topLeft().toPoint(), part->size().toSize());
    top += pitch * rows_for(piece, captions);
  }
}

void stack_at(const BoardLayout& layout, const Spot& spot, std::vector<Piece>& pieces) {
  const double pitch = layout.cell() * 0.29;
  const auto height_of = [pitch](const Piece& piece) {
    return pitch * (piece.unit != nullptr ? rows_of_counter(piece) - 0.12 : 0.8);
  };
  QPointF corner = layout.at(spot.at) - QPointF(layout.cell() / 2, height_of(pieces.front()) / 2);
  for (Piece& piece : pieces) {
    const double spread = piece.unit != nullptr ? 0 : layout.cell() * 0.3;
    piece.box =
        QRectF(corner, QSizeF(layout.cell(), height_of(piece))).adjusted(-spread, 0, spread, 0).toRect();
    if (wants_caption(piece))
      piece.caption =
          QRectF(piece.box.bottomLeft() + QPointF(0, 1), QSizeF(layout.cell(), pitch * caption_share))
              .toRect();
    corner.setY((piece.box | piece.caption).bottom() + 2);
  }
}

// A cell holds one counter. Leaders and markers, which have no numbers, lie along its foot.
void place_in_cell(const BoardLayout& layout, const Place& place, std::vector<Piece>& pieces) {
  const QPointF centre = layout.polygon(place.outline).boundingRect().center();
  const double cell = layout.cell();
  const auto is_counter = [](const Piece& piece) {
    return piece.unit != nullptr &&
           (!piece.unit->stats.empty() || piece.unit->picture || piece.unit->kind.empty());
  };
  std::vector<Piece> rest;
  std::ranges::remove_copy_if(pieces, std::back_inserter(rest), is_counter);
  std::erase_if(pieces, std::not_fn(is_counter));
  pieces.insert(pieces.end(), rest.begin(), rest.end());
  const bool has_counter = is_counter(pieces.front());
  double counters = 0;
  double tags = 0;
  for (Piece& piece : pieces) {
    const QRectF box = is_counter(piece)
                           ? QRectF(-0.42, -0.33, 0.84, 0.64).translated(QPointF(0.06, -0.06) * counters++)
                           : QRectF(-0.38, (has_counter ? 0.28 : -0.12) + (0.2 * tags++), 0.76, 0.22);
    piece.box = QRect((centre + box.topLeft() * cell).toPoint(), (box.size() * cell).toSize());
  }
}

// Troops stand side by side, and markers at their feet.
void line_up_in(const BoardLayout& layout, const Place& place, std::vector<Piece>& pieces) {
  const QRectF room = layout.polygon(place.outline).boundingRect();
  const double pitch = std::min(room.width() / static_cast<double>(pieces.size()), layout.cell() * 1.85);
  const double height = std::min(room.height(), layout.cell()) * 0.96;
  double left = room.center().x() - (pitch * static_cast<double>(pieces.size()) / 2);
  for (Piece& piece : pieces) {
    const double tall = piece.unit != nullptr ? height : height * 0.24;
    piece.box = QRectF(left + (pitch * 0.02), room.bottom() - tall, pitch * 0.96, tall).toRect();
    left += pitch;
  }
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

std::vector<Piece> lay_out_pieces(const BoardLayout& layout, const View& view) {
  if (view.on_a_table())
    return view.on_a_real_table() ? lay_out_rosters(layout, view) : lay_out_figures(layout, view);
  std::map<PlaceId, std::vector<Piece>> stacks;
  for (const Side& side : view.sides) {
    for (const UnitView& unit : view.units) {
      if (unit.at && unit.side == side.id) stacks[unit.at].push_back({.unit = &unit});
    }
  }
  for (const UnitView& unit : view.units) {
    if (unit.at && !unit.side) stacks[unit.at].push_back({.unit = &unit});
  }
  for (const FactView& fact : view.facts) {
    if (fact.at) stacks[fact.at].push_back({.fact = &fact});
  }
  std::vector<Piece> pieces;
  for (auto& [id, stack] : stacks) {
    const Place* place = layout.board().places.find(id);
    if (place == nullptr && !layout.board().free) continue;
    const auto in_area = layout.board().night_scene ? line_up_in : stack_in;
    if (place != nullptr) (layout.board().grid ? place_in_cell : in_area)(layout, *place, stack);
    if (place == nullptr) stack_at(layout, spot_of(id).value_or(Spot()), stack);
    pieces.insert(pieces.end(), stack.begin(), stack.end());
  }
  return pieces;
}

}  // namespace sandtable
