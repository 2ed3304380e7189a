#pragma once

#include "gui/map/map_view.hpp"

namespace sandtable::gui {

class GameDocument;
class MapPanner;

// The console's map. Drag a counter, or click it and then its destination, and legal places light up.
class PlayMap : public MapView {
  Q_OBJECT

 public:
  explicit PlayMap(GameDocument& document);

  virtual void refresh();
  void put_down();
  virtual void pick_up(const UnitId& unit);
  // The next that has something left to do.
  void take_the_next(bool backwards);
  // Lights these places, and a click on one of them is then `place_chosen`. None puts the question away.
  void ask_for(std::vector<PlaceId> places);
  [[nodiscard]] const UnitId& in_hand() const { return chosen_; }
  // Those that were picked up with the one in hand.
  [[nodiscard]] virtual std::vector<UnitId> others_in_hand() const { return {}; }
  [[nodiscard]] std::vector<PlaceId> open_places() const override;

 Q_SIGNALS:
  // A counter has been dropped here, and has moved if it had to.
  void arrived(const sandtable::PlaceId& place);
  void place_chosen(const sandtable::PlaceId& place);
  void pressed();
  // Empty when nothing is in hand.
  void picked(const sandtable::UnitId& unit);
  // The counter in hand has been pointed at one that has a badge.
  void aimed(const sandtable::UnitId& target);

 protected:
  bool event(QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  [[nodiscard]] PlaceId pointed_at() const override;
  [[nodiscard]] std::optional<QPointF> held_at(const UnitId& unit) const override;
  [[nodiscard]] std::optional<QPointF> marker_held_at(const FactView& marker) const override;
  [[nodiscard]] bool is_ringed(const UnitView& unit) const override;

  [[nodiscard]] const Piece* piece_at(QPointF point) const;
  [[nodiscard]] GameDocument& document() const { return *document_; }

 private:
  void drop(const PlaceId& place);
  [[nodiscard]] bool has_more_to_do(const UnitId& unit) const;
  // Returns whether there was a target in the place.
  bool aim_at(const PlaceId& place);

  GameDocument* document_;
  // A measured table has its own way to look around.
  MapPanner* panner_;
  UnitId chosen_;
  std::vector<PlaceId> asked_for_;
  // The step of the marker that is being dragged.
  std::optional<StepId> marker_;
  std::optional<QPointF> pressed_at_;
  std::optional<QPointF> dragged_to_;
};

}  // namespace sandtable::gui
