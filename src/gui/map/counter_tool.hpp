#pragma once

#include "gui/document/game_document.hpp"
#include "gui/map/map_panner.hpp"
#include "gui/map/map_tool.hpp"
#include "gui/map/selection.hpp"

namespace sandtable::gui {

// Moves counters and markers on a map of areas or cells. Drag a counter, or click it and then its
// destination.
class CounterTool final : public MapTool {
  Q_OBJECT

 public:
  CounterTool(MapView& map, GameDocument& document, Selection& selection, MapPanner& panner);

  bool press(const QMouseEvent& event) override;
  void move() override;
  void release() override;

 Q_SIGNALS:
  void arrived(const sandtable::PlaceId& place);
  void place_chosen(const sandtable::PlaceId& place);
  void aimed(const sandtable::UnitId& target);

 private:
  void press_left();
  void drop(const PlaceId& place);
  // Returns whether there was a target in the place.
  bool aim_at(const PlaceId& place);

  GameDocument* document_;
  Selection* selection_;
  MapPanner* panner_;
  // What the press took hold of, and whether it has left its place.
  std::optional<DraggedPiece> held_;
  bool lifted_ = false;
};

}  // namespace sandtable::gui
