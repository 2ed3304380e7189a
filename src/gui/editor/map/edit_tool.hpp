#pragma once

#include <QLineF>
#include <QObject>
#include <memory>

#include "gui/editor/map/map_canvas.hpp"

// What the mouse does on the editor's map.
namespace sandtable::gui {

class EditTool : public QObject {
 public:
  explicit EditTool(MapCanvas& canvas) : canvas_(&canvas) {}

  // What to do next, in a sentence or two.
  [[nodiscard]] virtual QString help() const = 0;
  // Its own fields, for the foot of the page. Null for none.
  virtual QWidget* make_controls() { return nullptr; }

  virtual void press(Qt::KeyboardModifiers /*held*/) {}
  virtual void press_again(Qt::KeyboardModifiers held) { press(held); }
  virtual void drag(const QLineF& /*stroke*/) {}
  virtual void release() {}
  // Returns whether it had a use for the key.
  virtual bool take_key(const QKeyEvent& /*event*/) { return false; }
  // Clicks that have not yet changed the scenario. Undo takes these back first, one at a time.
  [[nodiscard]] virtual bool has_unfinished_clicks() const { return false; }
  virtual void take_back_click() {}
  virtual void paint(QPainter& /*painter*/) const {}
  [[nodiscard]] virtual bool shows_all_borders() const { return false; }
  // How far a counter has been dragged, if it is in hand.
  [[nodiscard]] virtual std::optional<QPointF> shift_of(const UnitId& /*unit*/) const { return std::nullopt; }

 protected:
  [[nodiscard]] MapCanvas& canvas() const { return *canvas_; }
  [[nodiscard]] ScenarioDocument& document() const { return canvas_->document(); }
  [[nodiscard]] const Value& source() const { return canvas_->document().source(); }
  [[nodiscard]] const MapCanvas::Stroke& stroke() const { return canvas_->stroke(); }
  // Under the pointer, in the board's own unit.
  [[nodiscard]] Point point() const { return canvas_->point_at(stroke().now); }

 private:
  MapCanvas* canvas_;
};

using Tool = std::shared_ptr<EditTool>;

// In pixels.
constexpr double near_enough = 9;

// Chooses things, and drags a counter, a label, a corner or a whole feature.
Tool make_hand_tool(MapCanvas& canvas);

// An area, or a table's feature of this kind.
Tool make_drawing_tool(MapCanvas& canvas, const std::string& kind);
Tool make_border_tool(MapCanvas& canvas);
Tool make_terrain_brush(MapCanvas& canvas, const std::string& terrain);
Tool make_rubber(MapCanvas& canvas);
Tool make_course_tool(MapCanvas& canvas, const std::string& list);
Tool make_hexside_tool(MapCanvas& canvas, const std::string& list);
Tool make_label_tool(MapCanvas& canvas);

Tool make_placing_tool(MapCanvas& canvas);
Tool make_new_unit_tool(MapCanvas& canvas, const std::string& kind);
Tool make_arrival_tool(MapCanvas& canvas);
Tool make_command_tool(MapCanvas& canvas);
Tool make_victory_tool(MapCanvas& canvas);

Tool make_matching_tool(MapCanvas& canvas);
Tool make_sliding_tool(MapCanvas& canvas);
Tool make_cropping_tool(MapCanvas& canvas);

}  // namespace sandtable::gui
