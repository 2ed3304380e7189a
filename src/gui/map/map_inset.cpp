#include "gui/map/map_inset.hpp"

#include <QMouseEvent>
#include <QPainter>

#include "gui/map/map_view.hpp"
#include "paint/map/board_picture.hpp"
#include "paint/map/ground.hpp"

namespace sandtable::gui {

MapInset::MapInset(MapView& map) : QWidget(&map), map_(&map) {
  setObjectName("inset");
  setAccessibleName(tr("The whole map"));
  setAttribute(Qt::WA_OpaquePaintEvent);
  hide();
}

void MapInset::refresh() {
  const View* view = map_->view();
  if (view == nullptr || !view->board || map_->part_shown().isNull()) return hide();
  const QSize size = picture_size(*view->board, std::min(map_->width(), map_->height() * 3 / 2) / 6);
  const QRect room = map_->rect().adjusted(6, 6, -6, -6);
  const auto hidden = [this](const QRect& box) {
    double area = 0;
    for (const Piece& piece : map_->pieces()) {
      for (const QRectF& part : {piece.box & box, piece.caption & box}) area += part.width() * part.height();
    }
    return area;
  };
  std::vector<QRect> corners;
  for (const int top : {room.bottom() - size.height(), room.top()}) {
    for (const int left : {room.right() - size.width(), room.left()})
      corners.emplace_back(QPoint(left, top), size);
  }
  const QRect best = std::ranges::min(corners, {}, hidden);

  setGeometry(best);
  // It gives way to the troops.
  setVisible(hidden(best) < 1);
  update();
}

void MapInset::paintEvent(QPaintEvent* /*event*/) {
  const Theme& theme = Theme::current();
  const View& view = *map_->view();
  const BoardLayout layout(*view.board, rect());
  QPainter painter(this);
  painter.drawPixmap(0, 0,
                     ground_.picture(*this, [&](QPainter& on) { paint_ground(on, layout, view, theme); }));
  for (const UnitView& unit : view.units) {
    if (unit.at)
      painter.fillRect(QRectF(layout.outline(unit.at).boundingRect().center() - QPointF(2, 2), QSizeF(4, 4)),
                       theme.fill(view.side_or_neutral(unit.side)));
  }
  const QRectF& part = map_->part_shown();
  painter.setPen(QPen(theme.ink, 2));
  painter.drawRect(QRectF(layout.at({part.left(), part.top()}), layout.at({part.right(), part.bottom()})) &
                   rect().adjusted(1, 1, -1, -1));
  painter.setPen(theme.grid);
  painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

void MapInset::mousePressEvent(QMouseEvent* event) {
  const std::optional<BoardLayout>& shown = map_->board_layout();
  if (shown && map_->hasMouseTracking())
    map_->slide_by(map_->rect().center() -
                   shown->at(BoardLayout(shown->board(), rect()).point_at(event->position())));
}

// Taking it keeps the map's tools from measuring to a point under the inset.
void MapInset::mouseMoveEvent(QMouseEvent* event) {
  event->accept();
}

}  // namespace sandtable::gui
