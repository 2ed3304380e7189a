#pragma once

#include <cstdint>

#include "gui/map/play_map.hpp"

namespace sandtable::gui {

// The console's map of a measured table. It shows what a move would cost before it is made, moves groups,
// and has a ruler. On a real table it is the rosters, and a click names a unit.
class MeasuredMap final : public PlayMap {
  Q_OBJECT

 public:
  enum class Tool : std::uint8_t { hand, ruler, terrain };

  explicit MeasuredMap(GameDocument& document);

  void refresh() override;
  void pick_up(const UnitId& unit) override;
  [[nodiscard]] std::vector<UnitId> others_in_hand() const override { return others_; }
  [[nodiscard]] std::vector<PlaceId> open_places() const override { return {}; }

  // Or lets it go, if it is in hand already.
  void add_to_hand(const UnitId& unit);
  void use(Tool tool);
  // Turns what is in hand on the spot.
  void wheel(int degrees);
  // About the unit in hand, or else the middle. At 0 it shows the whole table.
  void zoom(double times);
  // What the tape says now.
  [[nodiscard]] const QString& reading() const { return reading_; }

 Q_SIGNALS:
  // On a real table.
  void named(const sandtable::UnitId& unit);
  void complaint(const QString& message);

 protected:
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void leaveEvent(QEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void paint_measures(QPainter& painter, bool over) const override;
  void look_closer_and_slide(QPointF pixel, double times, QPointF shift) override;
  [[nodiscard]] QRect board_box() const override;
  [[nodiscard]] bool is_ringed(const UnitView& unit) const override;

 private:
  enum class Drag : std::uint8_t { none, units, lasso, ruler, terrain, view };

  [[nodiscard]] Point inches(QPointF pixel) const;
  [[nodiscard]] const UnitView* unit_at(QPointF pixel) const;
  [[nodiscard]] Spot held_spot() const;
  [[nodiscard]] bool can_march() const;
  [[nodiscard]] bool may_move(const UnitId& unit) const;
  void hold(const std::vector<UnitId>& units);
  [[nodiscard]] Value move_to(const Spot& to) const;
  // What letting go here would do. Null for nothing.
  [[nodiscard]] Value command_at(QPointF pixel, bool dragged) const;
  [[nodiscard]] const Feature* feature_at(Point point) const;
  void press_on(const UnitView& unit, bool adds);
  void lasso(const QRectF& box);
  void measure();
  void forget_measures();
  void send(const Value& command);

  void show_window();

  Tool tool_ = Tool::hand;
  std::vector<UnitId> others_;
  Drag drag_ = Drag::none;
  bool dragged_ = false;
  QPointF pressed_;
  QPointF pointer_;
  // From the pointer to the middle of what it holds.
  Point grip_;
  FeatureId feature_;
  std::vector<March> marches_;
  QString reading_;
  bool barred_ = false;
  double zoom_ = 1;
  QPointF corner_;
};

}  // namespace sandtable::gui
