#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "base/list_ends.hpp"
#include "view/view.hpp"

namespace sandtable::debrief {

// How one unit looked from each moment at which it changed. It has no view while it was unknown.
struct UnitHistory {
  struct Change {
    std::size_t moment = 0;
    // It has only the modifiers that come between those that it kept, since a unit may gather thousands.
    std::optional<UnitView> view;
    ListEnds modifiers_kept = {};
  };

  UnitId id;
  std::vector<Change> changes = {};
  std::vector<ModifierView> latest_modifiers = {};
  std::size_t changes_since_all_modifiers = 0;

  [[nodiscard]] std::vector<ModifierView> modifiers_at(std::size_t moment) const;
  // Null while it was unknown. Its modifiers may not be whole.
  [[nodiscard]] const UnitView* at(std::size_t moment) const;
};

// The pieces at every moment of a debrief. It keeps only what changed, so a move costs one unit and not the
// army.
class PiecesHistory {
 public:
  // Moments are given in order. Each of these returns whether anything was different.
  bool record(std::size_t moment, PiecesView pieces);
  // For a unit that was known at the moment before.
  bool record_unit(std::size_t moment, const UnitView& unit);
  // Its units are ignored.
  bool record_the_rest(std::size_t moment, PiecesView pieces);

  [[nodiscard]] PiecesView at(std::size_t moment) const;
  [[nodiscard]] const Roster<TrackView>& tracks_at(std::size_t moment) const;
  // It has no changes if the unit was never known.
  [[nodiscard]] const UnitHistory& of(const UnitId& unit) const;
  // The pieces just before the moment and at it, with only the units that changed.
  [[nodiscard]] std::pair<PiecesView, PiecesView> change_at(std::size_t moment) const;

 private:
  template <class Part>
  using Since = std::vector<std::pair<std::size_t, Part>>;

  bool set_unit(std::size_t moment, const UnitId& id, const UnitView* view);

  Roster<UnitHistory> units_;
  // The positions in `units_` of those that were known, in the order of battle.
  Since<std::vector<std::size_t>> orders_;
  Since<std::size_t> changed_;
  Since<Roster<TrackView>> tracks_;
  Since<std::vector<FactView>> markers_;
  Since<Roster<Feature>> terrain_;
};

}  // namespace sandtable::debrief
