#pragma once

#include <QObject>
#include <QPointF>
#include <optional>

#include "gui/map/map_view.hpp"

namespace sandtable::gui {

// Whether the pointer has come far enough from a press to be dragging.
bool is_a_drag(QPointF distance);

// Lets a map be looked over: the wheel or + and - come closer, and the arrows or a drag slide it.
class MapPanner final : public QObject {
 public:
  explicit MapPanner(MapView& map);

  // The right and middle buttons always drag. The map calls this for a left press that it has no use for.
  void grip(QPointF pixel);
  // Whether the latest grip was a drag, and not just a click.
  [[nodiscard]] bool has_dragged() const { return dragged_; }

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  MapView* map_;
  std::optional<QPointF> gripped_at_;
  QPointF pressed_at_;
  bool dragged_ = false;
};

}  // namespace sandtable::gui
