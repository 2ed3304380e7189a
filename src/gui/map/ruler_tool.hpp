#pragma once

#include "gui/map/map_tool.hpp"

namespace sandtable::gui {

// Measures a drag across a table. With Ctrl held, it does so whichever tool is chosen.
class RulerTool final : public MapTool {
  Q_OBJECT

 public:
  using MapTool::MapTool;

  bool press(const QMouseEvent& event) override;
  void move() override;
  void release() override;
  void paint(QPainter& painter, bool over) const override;

 private:
  bool measuring_ = false;
};

}  // namespace sandtable::gui
