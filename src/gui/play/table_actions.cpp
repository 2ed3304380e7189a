#include "gui/play/table_actions.hpp"

#include "gui/map/map_controller.hpp"
#include "gui/play/go/combat_line.hpp"
#include "gui/play/go/offer_panel.hpp"

namespace sandtable::gui {

TableActions::TableActions(const Console& console) : console_(console) {
  if (!console_.document.view().on_a_table()) return;
  MapController& map = console.middle.controller();
  Selection* selection = &map.selection();
  CombatLine* line = &console_.pages.go().combat_line();
  console_.pages.go().counter().hold_with([selection] { return selection->others(); });
  connect(&console_.pages.go().offers(), &OfferPanel::army_asked, this, &TableActions::open_army);
  connect(&map, &MapController::named, this, [this, selection, line](const UnitId& unit) {
    console_.pages.show_go();
    line->isVisible() ? line->name(unit) : selection->toggle(unit);
  });
  connect(line, &CombatLine::subject_changed, selection, &Selection::pick_up);
}

void TableActions::refresh(bool new_eyes) {
  const std::optional<Recruiting>& recruiting = console_.document.view().situation.recruiting;
  if (!recruiting) return close_army();
  // A player who takes the laptop with no army has come to buy one.
  const SideId side = console_.document.view().viewer.side;
  if (new_eyes && console_.document.setup().one_laptop && side && !recruiting->armies.contains(side))
    open_army(side);
}

void TableActions::open_army(const SideId& side) {
  console_.document.ask_to_see(side, [this, side] {
    const std::optional<Recruiting>& recruiting = console_.document.view().situation.recruiting;
    if (army_ != nullptr || !recruiting) return;
    army_ = new ArmyBuilder(console_.document, console_.document.view().sides.at(side), *recruiting);
    connect(army_, &ArmyBuilder::closed, this, &TableActions::close_army, Qt::QueuedConnection);
    console_.screens.show_in_play(army_);
  });
}

void TableActions::close_army() {
  if (army_ == nullptr) return;
  if (console_.screens.currentWidget() == army_) console_.screens.setCurrentIndex(0);
  console_.screens.removeWidget(army_);
  std::exchange(army_, nullptr)->deleteLater();
  Q_EMIT focus_released();
}

}  // namespace sandtable::gui
