#pragma once

#include <QObject>
#include <QPointF>
#include <optional>

namespace sandtable::gui {

class MapView;

// Returns whether the key is one that looks over a map.
bool look_by_key(MapView& map, int key);

// Lets a map be looked over: the wheel or + and - come closer, and the arrows or a drag slide it.
class MapPanner final : public QObject {
 public:
  explicit MapPanner(MapView& map);

  // The right and middle buttons always drag. The map calls this for a left press that it has no use for.
  void grip(QPointF pixel) { gripped_at_ = pixel; }

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  MapView* map_;
  std::optional<QPointF> gripped_at_;
};

}  // namespace sandtable::gui
