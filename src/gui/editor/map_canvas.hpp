#pragma once

#include "gui/editor/scenario_document.hpp"
#include "gui/map/map_panner.hpp"
#include "gui/map/map_view.hpp"

namespace sandtable::gui {

// The scenario's map as a game would open on it, to be drawn on.
class MapCanvas final : public MapView {
  Q_OBJECT

 public:
  enum class Tool : std::uint8_t {
    // Drags a counter, a corner or a whole feature.
    hand,
    // An area, or a feature of the kind in the brush.
    draw,
    borders,
    // A cell gets the terrain in the brush.
    terrain,
    // Through cells, to the list in the brush. With none, it rubs them out.
    course,
    slide,
    // The unit in the brush goes where it is clicked.
    place,
  };

  explicit MapCanvas(ScenarioDocument& document);

  void use(Tool tool, std::string brush = {});
  void show_layout(std::size_t layout);
  // Null when there is no map that can be drawn.
  [[nodiscard]] const Board* board() const { return view() != nullptr ? view()->board.get() : nullptr; }
  // The area or feature that was last drawn or clicked. Empty for none.
  [[nodiscard]] Address chosen() const;
  void remove_chosen();

 Q_SIGNALS:
  void choice_changed();
  // A new shape wants a name.
  void drawn();
  void placed();

 protected:
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void paint_measures(QPainter& painter, bool over) const override;
  [[nodiscard]] std::optional<QPointF> held_at(const UnitId& unit) const override {
    return unit == unit_ && dragged_ ? std::optional(pointer_) : std::nullopt;
  }

 private:
  // map_canvas.cpp
  void refresh();
  [[nodiscard]] const BoardLayout& placing() const;
  [[nodiscard]] Address shapes() const;
  [[nodiscard]] std::optional<std::size_t> shape_at(QPointF pixel) const;
  // To a corner or an edge that is near, so that neighbours meet.
  [[nodiscard]] Point snapped(QPointF pixel) const;
  [[nodiscard]] double slack() const;
  void paint_borders(QPainter& painter) const;
  void choose(std::optional<std::size_t> shape);

  // map_tools.cpp
  void grasp(QPointF pixel);
  void let_go();
  void add_corner(QPointF pixel);
  void finish_drawing();
  void brush_over(QPointF pixel);
  void put_unit(const UnitId& unit, QPointF pixel);
  [[nodiscard]] bool draws_a_line() const { return brush_ == "road" || brush_ == "stream"; }

  ScenarioDocument* document_;
  MapPanner* panner_;
  Tool tool_ = Tool::hand;
  std::string brush_;
  std::size_t layout_index_ = 0;
  std::optional<std::size_t> chosen_;
  // The shape being drawn or reshaped, and the cells of a road being laid.
  Line sketch_;
  std::vector<PlaceId> cells_;
  // What the hand holds: a counter, a corner of the sketch, or else all of the sketch.
  UnitId unit_;
  std::optional<std::size_t> corner_;
  QPointF pressed_;
  QPointF pointer_;
  bool is_down_ = false;
  bool dragged_ = false;
};

}  // namespace sandtable::gui
