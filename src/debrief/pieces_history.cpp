#include "debrief/pieces_history.hpp"

#include <algorithm>

namespace sandtable::debrief {
namespace {

template <class Part>
const Part& part_at(const std::vector<std::pair<std::size_t, Part>>& history, std::size_t moment) {
  return std::prev(std::ranges::upper_bound(history, moment, {}, &std::pair<std::size_t, Part>::first))
      ->second;
}

template <class Part>
bool add_if_new(std::vector<std::pair<std::size_t, Part>>& history, std::size_t moment, Part part) {
  if (!history.empty() && history.back().second == part) return false;
  history.emplace_back(moment, std::move(part));
  return true;
}

}  // namespace

const UnitView* UnitHistory::at(std::size_t moment) const {
  const auto next = std::ranges::upper_bound(changes, moment, {}, &Change::moment);
  if (next == changes.begin()) return nullptr;
  const std::optional<UnitView>& view = std::prev(next)->view;
  return view ? &*view : nullptr;
}

std::vector<ModifierView> UnitHistory::modifiers_at(std::size_t moment) const {
  const auto end = std::ranges::upper_bound(changes, moment, {}, &Change::moment);
  // It starts from the latest change that kept nothing.
  auto change = end;
  while (change != changes.begin()) {
    --change;
    if (change->modifiers_kept.size() == 0) break;
  }
  std::vector<const ModifierView*> all;
  for (; change != end; ++change) {
    if (const std::optional<UnitView>& view = change->view)
      replace_middle(all, change->modifiers_kept,
                     mapped(view->modifiers, [](const ModifierView& each) { return &each; }));
  }
  return mapped(all, [](const ModifierView* each) { return *each; });
}

bool PiecesHistory::set_unit(std::size_t moment, const UnitId& id, const UnitView* view) {
  const std::size_t index = units_.index_of(id);
  if (index == units_.size()) units_.append({id});
  UnitHistory& history = units_.at(id);
  const UnitView* was = history.at(moment);
  if (was == nullptr && view == nullptr) return false;
  UnitHistory::Change change{moment, view != nullptr ? std::optional(*view) : std::nullopt};
  std::vector<ModifierView> modifiers;
  if (change.view) {
    // All else is compared with the earlier modifiers in place.
    modifiers =
        std::exchange(change.view->modifiers, was != nullptr ? was->modifiers : std::vector<ModifierView>());
    if (was != nullptr && *was == *change.view && modifiers == history.latest_modifiers) return false;
    // Now and then it keeps nothing, so that no moment is far from a whole list.
    if (++history.changes_since_all_modifiers > modifiers.size() / 4) history.changes_since_all_modifiers = 0;
    if (history.changes_since_all_modifiers > 0)
      change.modifiers_kept = ends_in_common(modifiers, history.latest_modifiers);
    change.view->modifiers = middle_of(modifiers, change.modifiers_kept);
  }
  history.latest_modifiers = std::move(modifiers);
  history.changes.push_back(std::move(change));
  changed_.emplace_back(moment, index);
  return true;
}

bool PiecesHistory::record(std::size_t moment, PiecesView pieces) {
  bool changed = false;
  for (const UnitHistory& known : units_) {
    if (pieces.units.find(known.id) == nullptr) changed = set_unit(moment, known.id, nullptr) || changed;
  }
  std::vector<std::size_t> order;
  for (const UnitView& unit : pieces.units) {
    changed = set_unit(moment, unit.id, &unit) || changed;
    order.push_back(units_.index_of(unit.id));
  }
  changed = add_if_new(orders_, moment, std::move(order)) || changed;
  return record_the_rest(moment, std::move(pieces)) || changed;
}

bool PiecesHistory::record_unit(std::size_t moment, const UnitView& unit) {
  return set_unit(moment, unit.id, &unit);
}

bool PiecesHistory::record_the_rest(std::size_t moment, PiecesView pieces) {
  const bool tracks = add_if_new(tracks_, moment, std::move(pieces.tracks));
  const bool markers = add_if_new(markers_, moment, std::move(pieces.markers));
  return add_if_new(terrain_, moment, std::move(pieces.terrain)) || tracks || markers;
}

PiecesView PiecesHistory::at(std::size_t moment) const {
  PiecesView pieces{{}, tracks_at(moment), part_at(markers_, moment), part_at(terrain_, moment)};
  for (const std::size_t index : part_at(orders_, moment)) {
    UnitView unit = *units_[index].at(moment);
    unit.modifiers = units_[index].modifiers_at(moment);
    pieces.units.append(std::move(unit));
  }
  return pieces;
}

const Roster<TrackView>& PiecesHistory::tracks_at(std::size_t moment) const {
  return part_at(tracks_, moment);
}

const UnitHistory& PiecesHistory::of(const UnitId& unit) const {
  static const UnitHistory unknown;
  const UnitHistory* history = units_.find(unit);
  return history != nullptr ? *history : unknown;
}

std::pair<PiecesView, PiecesView> PiecesHistory::change_at(std::size_t moment) const {
  PiecesView before{{}, tracks_at(moment - 1), {}, {}};
  PiecesView after{{}, tracks_at(moment), {}, {}};
  for (const auto& [when, index] :
       std::ranges::equal_range(changed_, moment, {}, &std::pair<std::size_t, std::size_t>::first)) {
    if (const UnitView* was = units_[index].at(moment - 1)) before.units.append(*was);
    if (const UnitView* now = units_[index].at(moment)) after.units.append(*now);
  }
  return {std::move(before), std::move(after)};
}

}  // namespace sandtable::debrief
