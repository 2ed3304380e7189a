#pragma once

#include <QWidget>

#include "gui/kit/kept_picture.hpp"

namespace sandtable::gui {

class MapView;

// The whole board in small, in the emptiest corner of a map that shows only a part. A click looks there.
class MapInset final : public QWidget {
  Q_OBJECT

 public:
  explicit MapInset(MapView& map);

  void refresh();
  void mark_stale() { ground_.mark_stale(); }

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;

 private:
  MapView* map_;
  KeptPicture ground_;
};

}  // namespace sandtable::gui
