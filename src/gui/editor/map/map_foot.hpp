#pragma once

#include <QWidget>

#include "gui/editor/map/map_canvas.hpp"

namespace sandtable::gui {

// Under the editor's map: the tool's own fields, those of whatever is chosen, and what to do next.
class MapFoot final : public QWidget {
 public:
  explicit MapFoot(MapCanvas& canvas);

 private:
  void rebuild();
  QWidget* make_name();
  void add_chosen(bool in_full);
  void turn_chosen(int degrees);

  MapCanvas* canvas_;
};

}  // namespace sandtable::gui
