#include "gui/editor/scenario/picture_edits.hpp"

#include <QPainter>

#include "gui/document/picture_reading.hpp"
#include "gui/editor/scenario/grid_edits.hpp"
#include "gui/editor/scenario/map_edits.hpp"
#include "gui/editor/scenario/schema.hpp"
#include "paint/kit/artwork_image.hpp"

namespace sandtable::gui {
namespace {

// From shares of a box to its own unit.
QTransform onto(const QRectF& box) {
  return {box.width(), 0, 0, box.height(), box.left(), box.top()};
}

// Every list that starts with two numbers is a point, and a third is a facing.
Value with_points_moved(const Value& value, const QTransform& move, int degrees) {
  const Value::List& items = items_in(value);
  if (items.size() >= 2 && items[0].is_number() && items[1].is_number()) {
    const QPointF to = move.map(QPointF(items[0].real(), items[1].real()));
    Value point = written_point({to.x(), to.y()});
    return items.size() > 2 && items[2].is_number()
               ? point.push((qRound(items[2].real()) + degrees + 360) % 360)
               : point;
  }
  if (value.is_list())
    return list_of(items, [&](const Value& item) { return with_points_moved(item, move, degrees); });
  if (!value.is_object()) return value;
  Value::Fields fields = value.fields();
  for (auto& [key, item] : fields) item = with_points_moved(item, move, degrees);
  return fields;
}

void move_everything(Value& source, const QTransform& move, int degrees) {
  for (const Address& part :
       {Address{"board"}, {"units"}, {"history"}, {"tables", "victory"}, {"tables", "special"}}) {
    if (const Value old = part_at(source, part); !old.is_null())
      set_part(source, part, with_points_moved(old, move, degrees));
  }
}

// `shares` takes a share of the old picture to a share of the new.
void reframe(Value& source, const Board& board, const QImage& image, const QTransform& shares, int degrees) {
  const Artwork picture = stored_picture(image);
  const QRectF was = picture_box_of(board);
  // It keeps its scale.
  QRectF now({0, 0}, shares.inverted().mapRect(QRectF(0, 0, 1, 1)).size());
  now.setSize({now.width() * was.width(), now.height() * was.height()});
  if (degrees != 0) now = now.transposed();
  if (board.free) now.setSize(QSizeF(picture.width, picture.height).scaled(1000, 1000, Qt::KeepAspectRatio));
  if (board.table) {
    now.setSize(
        (now.size() * std::max({1.0, 24 / now.width(), 24 / now.height()})).toSize().boundedTo({360, 360}));
    set_part(source, {"board", "width"}, qRound(now.width()));
    set_part(source, {"board", "depth"}, qRound(now.height()));
  }
  move_everything(source, onto(was).inverted() * shares * onto(now), degrees);
  use_picture(source, {"board", "picture"}, picture.data);
  if (!board.free && !board.table) return set_sheet(source, {0, 0}, {now.width(), now.height()});
  for (std::size_t unit = 0; unit < items_in(source["units"]).size(); ++unit) {
    const Value::List at = items_in(part_at(source, {"units", unit, "at"}));
    if (at.size() >= 2 && at[0].is_number() && at[1].is_number() && !now.contains(at[0].real(), at[1].real()))
      set_part(source, {"units", unit, "at"}, {});
  }
}

}  // namespace

QRectF picture_box_of(const Board& board) {
  if (board.table) return {0, 0, board.table->width, board.table->depth};
  return QRectF(QPointF(board.sheet.at(0).x, board.sheet.at(0).y),
                QPointF(board.sheet.at(1).x, board.sheet.at(1).y))
      .normalized();
}

void crop_picture(Value& source, const Board& board, const QRectF& part) {
  const QImage whole = image_of(board.picture, Detail::map);
  const QImage image = whole.copy(onto(whole.rect()).mapRect(part).toRect());
  if (!board.grid) return reframe(source, board, image, onto(part).inverted(), 0);
  use_picture(source, {"board", "picture"}, stored_picture(image).data);
  const QRectF sheet = onto(picture_box_of(board)).mapRect(part);
  Value fitted = source;
  cover_with_grid(fitted, board.grid->columns(), board.grid->rows(), board.picture);
  // A grid that has been lined up with the picture stays so.
  if (fitted["board"]["sheet"] == source["board"]["sheet"] && !has_map_work(source))
    return cover_with_grid(source, board.grid->columns(), 0, stored_picture(image));
  set_sheet(source, {sheet.left(), sheet.top()}, {sheet.right(), sheet.bottom()});
}

void turn_picture(Value& source, const Board& board, bool clockwise) {
  const int degrees = clockwise ? 90 : -90;
  const QImage image = image_of(board.picture, Detail::map).transformed(QTransform().rotate(degrees));
  if (board.grid) return set_map_picture(source, stored_picture(image), &board);
  reframe(source, board, image, QTransform::fromTranslate(0.5, 0.5).rotate(degrees).translate(-0.5, -0.5),
          degrees);
}

void resize_table(Value& source, const Board& board, int width, int depth) {
  if (board.picture) {
    depth = std::clamp(qRound(width * tallness(board.picture)), 24, 360);
    move_everything(source, onto(picture_box_of(board)).inverted() * onto(QRectF(0, 0, width, depth)), 0);
  }
  set_part(source, {"board", "width"}, width);
  set_part(source, {"board", "depth"}, depth);
}

void lay_matched_grid(Value& source, const Artwork& picture, const GridMatch& match) {
  set_grid(source, match.grid);
  const QTransform& to_grid = match.to_grid;
  const QRectF whole(0, 0, picture.width, picture.height);
  // Less than this is only an unsteady hand. A cell is 2 wide.
  constexpr double slant_to_mend = 0.15;
  if (std::max(std::abs(to_grid.m12()) * whole.width(), std::abs(to_grid.m21()) * whole.height()) <
      slant_to_mend) {
    const QPointF middle = to_grid.map(whole.center());
    const Point half{to_grid.m11() * whole.width() / 2, to_grid.m22() * whole.height() / 2};
    use_picture(source, {"board", "picture"}, picture.data);
    return set_sheet(source, Point{middle.x(), middle.y()} - half, Point{middle.x(), middle.y()} + half);
  }
  const QImage crooked = image_of(picture, Detail::map);
  const QRectF sheet = to_grid.mapRect(whole);
  QImage straight(crooked.size(), QImage::Format_RGB32);
  straight.fill(Qt::white);
  QPainter painter(&straight);
  painter.setRenderHint(QPainter::SmoothPixmapTransform);
  painter.setTransform(to_grid * onto(sheet).inverted() * onto(straight.rect()));
  painter.drawImage(whole, crooked);
  painter.end();
  use_picture(source, {"board", "picture"}, stored_picture(straight).data);
  set_sheet(source, {sheet.left(), sheet.top()}, {sheet.right(), sheet.bottom()});
}

}  // namespace sandtable::gui
