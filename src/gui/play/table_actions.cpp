#include "gui/play/table_actions.hpp"

#include "gui/army/army_builder.hpp"
#include "gui/debrief/pack_panel.hpp"
#include "gui/document/game_document.hpp"
#include "gui/kit/chart_view.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/text_label.hpp"
#include "gui/map/map_controller.hpp"
#include "gui/play/go/combat_line.hpp"
#include "gui/play/go/counter_panel.hpp"
#include "gui/play/go/go_page.hpp"
#include "gui/play/go/offer_panel.hpp"
#include "gui/play/page_stack.hpp"
#include "gui/play/pages/reading_page.hpp"
#include "gui/play/screen_stack.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {

TableActions::TableActions(GameDocument& document, PageStack& pages, ScreenStack& screens, MapController& map)
    : document_(&document), pages_(&pages), screens_(&screens) {
  if (!document.view().on_a_table()) return;
  Selection* selection = &map.selection();
  CombatLine* line = &pages.go().combat_line();
  pages.go().counter().hold_with([selection] { return selection->others(); });
  connect(&pages.go().offers(), &OfferPanel::army_asked, this, &TableActions::open_army);
  connect(&map, &MapController::named, this, [this, selection, line](const UnitId& unit) {
    pages_->show_go();
    line->isVisible() ? line->name(unit) : selection->toggle(unit);
  });
  connect(line, &CombatLine::subject_changed, selection, &Selection::pick_up);
}

void TableActions::refresh(bool new_eyes) {
  const std::optional<Recruiting>& recruiting = document_->view().situation.recruiting;
  if (!recruiting) return close_army();
  // A player who takes the laptop with no army has come to buy one.
  const SideId side = document_->view().viewer.side;
  if (new_eyes && document_->setup().one_laptop && side && !recruiting->armies.contains(side))
    open_army(side);
}

void TableActions::open_tables() {
  const RuleSystem& rules = document_->rules();
  QWidget* all = column_of({}, 8);
  for (const auto& chart : rules.charts()) {
    // Its key may be long, so it goes where it can wrap.
    Chart bare = *chart;
    bare.key.clear();
    auto* shown = new ChartView;
    all->layout()->addWidget(
        section(qs(chart->title),
                column_of({shown, new TextLabel({{qs(chart->key), Tone::muted}}, {.scale = 0.9})})));
    shown->show_reading(ChartReading{std::make_shared<const Chart>(std::move(bare))});
  }
  for (const Passage& passage : rules.play_sheet())
    all->layout()->addWidget(
        new TextLabel({{sentence(qs(passage.heading)) + " ", Tone::ink, true}, {qs(passage.text)}}));
  pages_->show_page(new ReadingPage(
      *document_, "tables", tr("Rules and tables"), [] { return ReadingPage::Content(); }, all));
}

void TableActions::open_table_pack() {
  const auto about = [this] {
    return ReadingPage::Content{{{tr("A play sheet, a set-up map in inches, and each side's roster, unit "
                                     "labels and numbered cards.") +
                                  (document_->setup().one_laptop
                                       ? " " + tr("It has the roster only of the player who has the laptop.")
                                       : "")}}};
  };
  pages_->show_page(new ReadingPage(*document_, "table-pack", tr("For the table"), about,
                                    PackPanel::for_table(*document_)));
}

void TableActions::open_army(const SideId& side) {
  document_->ask_to_see(side, [this, side] {
    const std::optional<Recruiting>& recruiting = document_->view().situation.recruiting;
    if (army_ != nullptr || !recruiting) return;
    army_ = new ArmyBuilder(*document_, document_->view().sides.at(side), *recruiting);
    connect(army_, &ArmyBuilder::closed, this, &TableActions::close_army, Qt::QueuedConnection);
    screens_->show_in_play(army_);
  });
}

void TableActions::close_army() {
  if (army_ == nullptr) return;
  if (screens_->currentWidget() == army_) screens_->setCurrentIndex(0);
  screens_->removeWidget(army_);
  std::exchange(army_, nullptr)->deleteLater();
  Q_EMIT focus_released();
}

}  // namespace sandtable::gui
