// What the mouse and the keys do on the editor's map.

#include <QApplication>
#include <QMouseEvent>

#include "board/outline.hpp"
#include "gui/editor/map_canvas.hpp"
#include "gui/editor/map_edits.hpp"
#include "gui/kit/focus.hpp"

namespace sandtable::gui {
namespace {

// In pixels.
constexpr double near_enough = 9;

}  // namespace

void MapCanvas::grasp(QPointF pixel) {
  const Point point = placing().point_at(pixel);
  const auto is_near = [&](Point other) {
    return (other - point).length() * placing().scale() < near_enough;
  };
  Line points = chosen_ ? points_of(document_->at(chosen())) : Line();
  auto corner = std::ranges::find_if(points, is_near);
  // Dragging an edge gives it a new corner.
  for (std::size_t from = 0; from < points.size() && corner == points.end(); ++from) {
    if (is_near(nearest_on(points[from], points[(from + 1) % points.size()], point)))
      corner = points.insert(points.begin() + static_cast<std::ptrdiff_t>(from) + 1, point);
  }
  if (corner != points.end()) {
    corner_ = static_cast<std::size_t>(corner - points.begin());
    sketch_ = std::move(points);
    return;
  }
  for (const Piece& piece : pieces()) {
    if (piece.unit != nullptr && piece.box.adjusted(-3, -3, 3, 3).contains(pixel)) unit_ = piece.unit->id;
  }
  if (unit_) return;
  // An area is part of a jigsaw, so only a table's feature moves whole, and only once it is chosen.
  const std::optional<std::size_t> shape = shape_at(pixel);
  if (shape && shape == chosen_ && board()->table) sketch_ = points_of(document_->at(chosen()));
  if (sketch_.empty()) panner_->grip(pixel);
  choose(shape);
}

void MapCanvas::put_unit(const UnitId& unit, QPointF pixel) {
  PlaceId place = place_at(pixel);
  if (const UnitView* known = view()->units.find(unit); board()->table && placing().field().contains(pixel))
    place = place_of({placing().point_at(pixel),
                      spot_of(known != nullptr ? known->at : PlaceId()).value_or(Spot()).facing.value_or(0)});
  document_->edit([&](Value& source) { place_unit(source, unit, place); });
}

void MapCanvas::let_go() {
  const Line points = std::exchange(sketch_, {});
  const UnitId unit = std::exchange(unit_, {});
  corner_.reset();
  if (dragged_ && unit) put_unit(unit, pointer_);
  if (dragged_ && !points.empty())
    document_->edit([&](Value& source) { reshape(source, chosen(), points, slack()); });
}

void MapCanvas::add_corner(QPointF pixel) {
  const auto is_at = [&](Point corner) { return QLineF(placing().at(corner), pixel).length() < near_enough; };
  if (sketch_.size() > 2 && is_at(sketch_.front()) && !draws_a_line()) return finish_drawing();
  if (sketch_.empty()) choose({});
  if (sketch_.empty() || !is_at(sketch_.back())) sketch_.push_back(snapped(pixel));
}

void MapCanvas::finish_drawing() {
  const Line points = simplified(sketch_, 1.5 / placing().scale());
  if (points.size() < (draws_a_line() ? 2 : 3)) return;
  sketch_.clear();
  is_down_ = false;
  document_->edit([&](Value& source) { add_shape(source, shapes(), points, brush_, slack()); });
  choose(items_in(document_->at(shapes())).size() - 1);
  Q_EMIT drawn();
}

void MapCanvas::brush_over(QPointF pixel) {
  const std::optional<Grid> grid = board()->grid;
  const PlaceId place = place_at(pixel);
  const std::optional<Cell> cell = grid ? grid->find(place) : std::nullopt;
  if (!grid || !cell) return;
  if (tool_ == Tool::course && !brush_.empty()) {
    if (cells_.empty() || contains(board()->places.at(cells_.back()).adjacent, place))
      cells_.push_back(place);
    return;
  }
  document_->edit(
      [&](Value& source) {
        tool_ == Tool::terrain ? paint_cell(source, *grid, *cell, brush_) : erase_courses(source, place);
      },
      "brush");
  document_->check();
}

void MapCanvas::mousePressEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton || board() == nullptr) return;
  pressed_ = pointer_ = event->position();
  is_down_ = true;
  dragged_ = false;
  const std::optional<std::size_t> shape = shape_at(pointer_);
  switch (tool_) {
    case Tool::hand: grasp(pointer_); break;
    case Tool::draw: add_corner(pointer_); break;
    case Tool::borders:
      if (!chosen_ || !shape || shape == chosen_) return choose(shape == chosen_ ? std::nullopt : shape);
      document_->edit([one = *chosen_, other = *shape](Value& source) { toggle_border(source, one, other); });
      choose({});
      break;
    case Tool::terrain:
    case Tool::course: brush_over(pointer_); break;
    case Tool::place:
      put_unit(UnitId(brush_), pointer_);
      Q_EMIT placed();
      break;
    case Tool::slide: break;
  }
  update();
}

void MapCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
  if (tool_ == Tool::draw && !sketch_.empty() && board() != nullptr) return finish_drawing();
  if (tool_ != Tool::draw) mousePressEvent(event);
}

void MapCanvas::mouseMoveEvent(QMouseEvent* event) {
  if (board() == nullptr) return;
  const QPointF last = std::exchange(pointer_, event->position());
  if (tool_ == Tool::draw || is_down_) update();
  const bool was_dragged = dragged_;
  dragged_ =
      is_down_ && (dragged_ || (pointer_ - pressed_).manhattanLength() >= QApplication::startDragDistance());
  if (!dragged_) return;
  if (tool_ == Tool::draw) sketch_.push_back(snapped(pointer_));
  // A quick hand skips cells.
  const QLineF stroke(was_dragged ? last : pressed_, pointer_);
  const int steps = tool_ == Tool::terrain || tool_ == Tool::course
                        ? static_cast<int>(stroke.length() * 3 / placing().cell()) + 1
                        : 0;
  for (int step = 1; step <= steps; ++step) brush_over(stroke.pointAt(static_cast<double>(step) / steps));
  if (tool_ != Tool::hand) return;
  if (corner_) sketch_.at(*corner_) = snapped(pointer_);
  for (Point& point : std::span(sketch_).first(corner_ ? 0 : sketch_.size()))
    point = point + (placing().point_at(pointer_) - placing().point_at(stroke.p1()));
}

void MapCanvas::mouseReleaseEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton || !std::exchange(is_down_, false) || board() == nullptr) return;
  if (tool_ == Tool::hand) let_go();
  // A stroke that comes back to where the shape began closes it. Any other leaves it open for more.
  if (tool_ == Tool::draw && dragged_ &&
      (draws_a_line() || QLineF(placing().at(sketch_.front()), pointer_).length() < near_enough * 4))
    finish_drawing();
  if (tool_ == Tool::slide && dragged_)
    document_->edit([&](Value& source) {
      slide_grid(source, *board(), placing().point_at(pointer_) - placing().point_at(pressed_));
    });
  if (!cells_.empty()) document_->edit([&](Value& source) { add_course(source, brush_, cells_); });
  cells_.clear();
  dragged_ = false;
  document_->end_run();
  update();
}

void MapCanvas::keyPressEvent(QKeyEvent* event) {
  const bool rubs_out = event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace;
  const bool drawing = !sketch_.empty() && !is_down_;
  if (drawing && is_enter(*event)) {
    finish_drawing();
  } else if (drawing && (rubs_out || event->key() == Qt::Key_Escape)) {
    sketch_.resize(rubs_out ? sketch_.size() - 1 : 0);
  } else if (rubs_out && !is_down_) {
    remove_chosen();
  } else {
    return MapView::keyPressEvent(event);
  }
  update();
}

}  // namespace sandtable::gui
