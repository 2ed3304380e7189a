#include "gui/map/counter_tool.hpp"

#include <QApplication>
#include <QMouseEvent>

#include "shorthand/shorthand.hpp"

namespace sandtable::gui {

CounterTool::CounterTool(MapView& map, GameDocument& document, Selection& selection, MapPanner& panner)
    : MapTool(map), document_(&document), selection_(&selection), panner_(&panner) {
  connect(selection_, &Selection::picked, this, [this, &map] {
    held_.reset();
    lifted_ = false;
    map.show_dragged({});
  });
}

bool CounterTool::press(const QMouseEvent& event) {
  event.button() == Qt::LeftButton ? press_left() : selection_->put_down();
  return true;
}

void CounterTool::press_left() {
  const Piece* piece = map().piece_at(pointer().at);
  const UnitView* unit = piece != nullptr ? piece->unit : nullptr;
  const UnitView* chosen = view().units.find(selection_->unit());
  const PlaceId place = map().place_at(pointer().at);
  if (chosen == nullptr && selection_->is_asked_for(place)) {
    Q_EMIT place_chosen(place);
    return;
  }
  if (aim_at(place)) return;
  // One that has moved is let go by a click on bare ground.
  const std::vector<PlaceId> open = selection_->open_places();
  if (unit == nullptr && selection_->has_offers(selection_->unit()) && open.empty())
    return selection_->put_down();
  // A counter in hand goes where it may, or onto an enemy. Otherwise a click on a counter picks that one up.
  if (chosen != nullptr &&
      (unit == nullptr || contains(open, place) || (unit->side != chosen->side && unit->at == chosen->at)))
    return drop(place);
  if (piece == nullptr) return panner_->grip(pointer().at);
  if (piece->fact != nullptr) held_ = DraggedPiece{.marker = piece->fact->step};
  if (unit == nullptr) return;
  if ((unit->is(last_seen_condition) || view().situation.sealed) && !document_->privacy().allows_secrets())
    return document_->privacy().with_secrets([this, id = unit->id] { selection_->pick_up(id); });
  selection_->pick_up(unit->id);
  held_ = DraggedPiece{.unit = selection_->unit()};
}

void CounterTool::move() {
  map().setCursor(map().unit_at(pointer().at) != nullptr ? Qt::OpenHandCursor : Qt::ArrowCursor);
  if (!held_) return;
  lifted_ =
      lifted_ || (pointer().at - pointer().pressed_at).manhattanLength() >= QApplication::startDragDistance();
  if (!lifted_) return;
  map().setCursor(Qt::ClosedHandCursor);
  held_->at = pointer().at;
  map().show_dragged(held_);
}

void CounterTool::release() {
  const std::optional<StepId> step = std::exchange(held_, {}).value_or(DraggedPiece()).marker;
  const PlaceId place = lifted_ ? map().place_at(pointer().at) : PlaceId();
  if (const auto marker = std::ranges::find(view().facts, step, &FactView::step);
      step && marker != view().facts.end()) {
    if (place)
      document_->submit(
          {Value::object({{"do", "pin"}, {"step", *step}, {"to", place}}).set_some("label", marker->label)});
    return selection_->put_down();
  }
  if (lifted_ && !aim_at(place)) drop(place);
}

bool CounterTool::aim_at(const PlaceId& place) {
  const auto target = std::ranges::find_if(
      map().badges(), [&](const auto& badge) { return view().units.at(badge.first).at == place; });
  if (target == map().badges().end()) return false;
  const UnitId id = target->first;
  selection_->pick_up(selection_->unit());
  Q_EMIT aimed(id);
  return true;
}

void CounterTool::drop(const PlaceId& place) {
  const UnitId unit = selection_->unit();
  // A counter that has had its move is taken to a lit place only to say where the argument sends it.
  const bool may_move = std::ranges::any_of(view().offers, [&unit](const Offer& offer) {
    return offer.field("unit") != nullptr && contains(offer.field("unit")->choices, unit.str());
  });
  if (!may_move && selection_->is_asked_for(place)) {
    selection_->put_down();
    Q_EMIT place_chosen(place);
    return;
  }
  (place && selection_->has_offers(unit)) ? selection_->pick_up(unit) : selection_->put_down();
  if (!place || !unit || document_->busy()) return;
  if (place == view().units.at(unit).at) {
    Q_EMIT arrived(place);
    return;
  }
  document_->submit({.command = shorthand::march_command(unit, place, view()),
                     .done = [this, place](const Receipt& receipt) {
                       if (receipt.played()) Q_EMIT arrived(place);
                     }});
}

}  // namespace sandtable::gui
