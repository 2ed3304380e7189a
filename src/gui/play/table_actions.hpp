#pragma once

#include <QObject>

#include "base/ids.hpp"

namespace sandtable::gui {

class ArmyBuilder;
class GameDocument;
class MapController;
class PageStack;
class ScreenStack;

// What a game on a measured table adds to the console: its rules, its printed pack, buying armies, and naming
// units in the rosters.
class TableActions final : public QObject {
  Q_OBJECT

 public:
  TableActions(GameDocument& document, PageStack& pages, ScreenStack& screens, MapController& map);

  void open_tables();
  void open_table_pack();
  // Opens or closes the army builder to suit the view. `new_eyes` says that the console has passed to a
  // player or the room.
  void refresh(bool new_eyes);
  void close_army();

 Q_SIGNALS:
  void focus_released();

 private:
  void open_army(const SideId& side);

  GameDocument* document_;
  PageStack* pages_;
  ScreenStack* screens_;
  ArmyBuilder* army_ = nullptr;
};

}  // namespace sandtable::gui
