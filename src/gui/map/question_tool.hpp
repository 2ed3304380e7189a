#pragma once

#include <QMouseEvent>

#include "gui/document/map_question.hpp"
#include "gui/map/map_tool.hpp"

namespace sandtable::gui {

// Gives a click to whichever part of the console has asked for one. It must be the map's first tool.
class QuestionTool final : public MapTool {
 public:
  QuestionTool(MapView& map, const MapQuestion& question) : MapTool(map), question_(&question) {}

  bool press(const QMouseEvent& event) override {
    if (event.button() != Qt::LeftButton || !question_->is_open()) return false;
    const UnitView* unit = map().unit_at(pointer().at);
    const PlaceId ground =
        view().on_a_table() ? place_of({map().point_at(pointer().at)}) : map().place_at(pointer().at);
    const PlaceId place = unit != nullptr && unit->at ? unit->at : ground;
    if (place)
      question_->answer(
          {unit != nullptr ? unit->id : UnitId(), place, event.modifiers().testFlag(Qt::ShiftModifier)});
    return true;
  }

 private:
  const MapQuestion* question_;
};

}  // namespace sandtable::gui
