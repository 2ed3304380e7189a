#pragma once

#include "gui/editor/scenario/scenario_document.hpp"
#include "gui/map/map_panner.hpp"
#include "gui/map/map_view.hpp"

namespace sandtable::gui {

class EditTool;

// The scenario's map as a game would open on it, to be drawn on with one tool at a time.
class MapCanvas final : public MapView {
  Q_OBJECT

 public:
  struct Stroke {
    QPointF pressed;
    QPointF now;
    bool is_down = false;
    bool dragged = false;
  };

  explicit MapCanvas(ScenarioDocument& document);

  void use(std::shared_ptr<EditTool> tool);
  [[nodiscard]] EditTool* tool() const { return tool_.get(); }
  void show_layout(std::size_t layout);

  [[nodiscard]] ScenarioDocument& document() const { return *document_; }
  // Null when there is no map that can be drawn.
  [[nodiscard]] const Board* board() const { return view() != nullptr ? view()->board.get() : nullptr; }
  [[nodiscard]] const BoardLayout& placing() const;
  [[nodiscard]] const Stroke& stroke() const { return stroke_; }
  void pan() { panner_->grip(stroke_.now); }

  // Items of one list: units, areas, features, labels or victory places.
  [[nodiscard]] const std::vector<Address>& chosen() const { return chosen_; }
  void choose(std::vector<Address> items);
  // The last of a list, which is new and wants a name.
  void choose_to_name(const Address& list);
  void remove_chosen();

  // The list of areas, or of the table's features.
  [[nodiscard]] Address shapes() const;
  // Each is empty when there is none there.
  [[nodiscard]] Address shape_under(QPointF pixel) const;
  [[nodiscard]] Address unit_under(QPointF pixel) const;
  [[nodiscard]] Address label_under(QPointF pixel) const;
  [[nodiscard]] Address address_of(const UnitId& unit) const;
  // Nothing for a unit that is not on the map.
  [[nodiscard]] std::optional<QPointF> middle_of_unit(const std::string& id) const;
  // On a table, it has this facing. Empty off the map.
  [[nodiscard]] PlaceId place_for(QPointF pixel, int facing) const;
  // To a corner or an edge of another area that is near, so that neighbours meet.
  [[nodiscard]] Point snapped(QPointF pixel, const Address& apart_from = {}) const;
  // How near two areas must run to share a border.
  [[nodiscard]] double slack() const;
  static void paint_sketch(QPainter& painter, const QPolygonF& shape, bool is_a_line, bool with_corners);

 Q_SIGNALS:
  // The choice, or what the tool asks for, is another.
  void asking_changed();
  void naming_asked();
  void tool_finished();
  void complaint(const QString& message);
  void news(const QString& message);

 protected:
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
  bool event(QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void paint_measures(QPainter& painter, bool over) const override;
  [[nodiscard]] std::optional<QPointF> held_at(const UnitId& unit) const override;

 private:
  void refresh();
  void ring_chosen();
  void paint_borders(QPainter& painter) const;
  void paint_commands(QPainter& painter) const;

  ScenarioDocument* document_;
  MapPanner* panner_;
  std::shared_ptr<EditTool> tool_;
  std::size_t layout_index_ = 0;
  std::vector<Address> chosen_;
  Stroke stroke_;
};

}  // namespace sandtable::gui
