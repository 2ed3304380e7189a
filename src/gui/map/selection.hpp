#pragma once

#include <QObject>

#include "gui/document/game_document.hpp"
#include "view/view.hpp"

namespace sandtable::gui {

// The units that the umpire has picked up on the map, and the places that they or an argument may go to.
class Selection final : public QObject {
  Q_OBJECT

 public:
  explicit Selection(const GameDocument& document) : document_(&document) {}

  // Keeps only the units that the new view still offers something to.
  void refresh();
  void pick_up(const UnitId& unit);
  void pick_up_group(const std::vector<UnitId>& units);
  // Adds the unit to the group, or lets it go if it is there already.
  void toggle(const UnitId& unit);
  void put_down();
  // Lights these places for an argument to choose from. An empty list puts the question away.
  void ask_for(std::vector<PlaceId> places);

  // The unit that leads the group. It is empty when nothing is picked up.
  [[nodiscard]] UnitId unit() const { return units_.empty() ? UnitId() : units_.front(); }
  [[nodiscard]] const std::vector<UnitId>& units() const { return units_; }
  [[nodiscard]] std::vector<UnitId> others() const {
    return {units_.begin() + (units_.empty() ? 0 : 1), units_.end()};
  }
  [[nodiscard]] bool is_asked_for(const PlaceId& place) const;
  [[nodiscard]] bool has_offers(const UnitId& unit) const;
  [[nodiscard]] std::vector<PlaceId> open_places() const;
  // The next unit that has something left to do. It is empty if there is none.
  [[nodiscard]] UnitId next(bool backwards) const;

 Q_SIGNALS:
  // The units or the open places have changed.
  void changed();
  void picked(const sandtable::UnitId& unit);

 private:
  [[nodiscard]] const View& view() const;
  void select(std::vector<UnitId> units);

  const GameDocument* document_;
  std::vector<UnitId> units_;
  std::vector<PlaceId> asked_for_;
};

}  // namespace sandtable::gui
