#include "gui/map/map_panner.hpp"

#include <QApplication>
#include <QKeyEvent>
#include <QMouseEvent>
#include <cmath>

namespace sandtable::gui {

namespace {

// Returns whether the key is one that looks over a map.
bool look_by_key(MapView& map, int key) {
  const QPointF middle = map.rect().center();
  const double stride = map.width() / 6.0;
  switch (key) {
    case Qt::Key_Plus: map.look_closer(middle, 1.5); return true;
    case Qt::Key_Minus: map.look_closer(middle, 1 / 1.5); return true;
    case Qt::Key_Left: map.slide_by({stride, 0}); return true;
    case Qt::Key_Right: map.slide_by({-stride, 0}); return true;
    case Qt::Key_Up: map.slide_by({0, stride}); return true;
    case Qt::Key_Down: map.slide_by({0, -stride}); return true;
    default: return false;
  }
}

}  // namespace

bool is_a_drag(QPointF distance) {
  return distance.manhattanLength() >= QApplication::startDragDistance() / 2.0;
}

MapPanner::MapPanner(MapView& map) : QObject(&map), map_(&map) {
  map.installEventFilter(this);
}

void MapPanner::grip(QPointF pixel) {
  gripped_at_ = pressed_at_ = pixel;
  dragged_ = false;
}

bool MapPanner::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (const auto* wheel = event->type() == QEvent::Wheel ? dynamic_cast<QWheelEvent*>(event) : nullptr) {
    map_->look_closer(wheel->position(), std::pow(1.25, wheel->angleDelta().y() / 120.0));
    return true;
  }
  if (const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr)
    return look_by_key(*map_, key->key());
  const auto* mouse = dynamic_cast<QMouseEvent*>(event);
  if (mouse == nullptr) return false;
  const bool pressed =
      event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
  if (pressed && mouse->button() != Qt::LeftButton) grip(mouse->position());
  if (event->type() == QEvent::MouseButtonRelease) gripped_at_.reset();
  if (event->type() != QEvent::MouseMove || !gripped_at_) return false;
  const QPointF from = *gripped_at_;
  gripped_at_ = mouse->position();
  dragged_ = dragged_ || is_a_drag(mouse->position() - pressed_at_);
  map_->slide_by(mouse->position() - from);
  return true;
}

}  // namespace sandtable::gui
