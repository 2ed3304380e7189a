#pragma once

#include <QObject>

#include "base/ids.hpp"
#include "gui/army/army_builder.hpp"
#include "gui/play/console.hpp"

namespace sandtable::gui {

// What a game on a measured table adds to the console: buying armies, and naming units in the rosters.
class TableActions final : public QObject {
  Q_OBJECT

 public:
  explicit TableActions(const Console& console);

  // Opens or closes the army builder to suit the view. `new_eyes` says that the console has passed to a
  // player or the room.
  void refresh(bool new_eyes);
  void close_army();

 Q_SIGNALS:
  void focus_released();

 private:
  void open_army(const SideId& side);

  const Console& console_;
  ArmyBuilder* army_ = nullptr;
};

}  // namespace sandtable::gui
