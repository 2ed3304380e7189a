#pragma once

#include <QObject>

#include "gui/map/map_view.hpp"

namespace sandtable::gui {

// One way of using the pointer on a map. A press is offered to the map's tools in turn, and the one that
// takes it gets the moves and the release that follow. Between presses, every tool gets the moves.
class MapTool : public QObject {
 public:
  explicit MapTool(MapView& map) : QObject(&map), map_(&map) { map.add_tool(*this); }

  // Returns whether it takes the press.
  virtual bool press(const QMouseEvent& event) = 0;
  virtual void move() {}
  virtual void release() {}
  // The pointer has left the map, or another tool has taken a press.
  virtual void leave() {}
  // It is called before the pieces are painted, and again after.
  virtual void paint(QPainter& /*painter*/, bool /*over*/) const {}
  // Says whether this is the tool that the umpire has chosen in the toolbar.
  void set_chosen(bool chosen) { chosen_ = chosen; }

 protected:
  [[nodiscard]] MapView& map() const { return *map_; }
  [[nodiscard]] const View& view() const { return *map_->view(); }
  [[nodiscard]] const Pointer& pointer() const { return map_->pointer(); }
  [[nodiscard]] bool is_chosen() const { return chosen_; }

 private:
  MapView* map_;
  bool chosen_ = false;
};

}  // namespace sandtable::gui
