#pragma once

#include "gui/map/figure_tool.hpp"
#include "gui/map/selection.hpp"

namespace sandtable::gui {

// Makes a map the console's: it shows the game on it, and gives it the selection, the keys and the tools that
// suit the board.
class MapController final : public QObject {
  Q_OBJECT

 public:
  MapController(MapView& map, GameDocument& document);

  void refresh();
  void pick_up_next(bool backwards);
  // A table zooms about the selected unit, or else about all of them. At 0 it shows the whole board.
  void zoom(double times);
  // Turns the selection on a measured table.
  void wheel(int degrees);
  [[nodiscard]] Selection& selection() { return selection_; }
  // Only a table that is played on screen has a toolbar, so it may be null. The caller lays it out.
  [[nodiscard]] QWidget* toolbar() const { return toolbar_; }

 Q_SIGNALS:
  // The umpire has pressed the map, or picked up a unit by a key.
  void touched();
  // A counter has been dropped here, and has moved if it had to.
  void arrived(const sandtable::PlaceId& place);
  // It is one of the places that the selection was asked for.
  void place_chosen(const sandtable::PlaceId& place);
  // The selected unit has been pointed at one that has a badge.
  void aimed(const sandtable::UnitId& target);
  // A right click, at this point of the map.
  void menu_asked(QPoint point);
  // Delete has been pressed with this unit in hand.
  void removal_asked(const sandtable::UnitId& unit);
  // A unit has been clicked in the rosters of a real table.
  void named(const sandtable::UnitId& unit);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void make_toolbar(MapTool& ruler, MapTool& terrain);

  MapView* map_;
  GameDocument* document_;
  Selection selection_;
  FigureTool* figures_ = nullptr;
  QWidget* toolbar_ = nullptr;
  // The right click that is under way only lets go of a counter.
  bool puts_down_ = false;
};

}  // namespace sandtable::gui
