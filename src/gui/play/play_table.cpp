// The pages of a game on a measured table.

#include <QStackedWidget>

#include "gui/army/army_builder.hpp"
#include "gui/debrief/pack_panel.hpp"
#include "gui/kit/chart_view.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/text_label.hpp"
#include "gui/play/pages/reading_page.hpp"
#include "gui/play/play_screen.hpp"
#include "paint/kit/strings.hpp"
#include "reports/table_pack.hpp"

namespace sandtable::gui {

void PlayScreen::open_tables() {
  const RuleSystem& rules = *document_.game().book().rules;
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
  show_page(new ReadingPage(
      document_, "tables", tr("Rules and tables"), [] { return ReadingPage::Content(); }, all));
}

void PlayScreen::open_table_pack() {
  const auto sides = [this] {
    std::vector<SideId> all;
    for (const Side& side : document_.view().sides) {
      if (!document_.game().setup().one_laptop || document_.may_see(side.id)) all.push_back(side.id);
    }
    return all;
  };
  const auto about = [this] {
    return ReadingPage::Content{{{tr("A play sheet, a set-up map in inches, and each side's roster, unit "
                                     "labels and numbered cards.") +
                                  (document_.game().setup().one_laptop
                                       ? " " + tr("It has the roster only of the player who has the laptop.")
                                       : "")}}};
  };
  show_page(
      new ReadingPage(document_, "table-pack", tr("For the table"), about,
                      new PackPanel([this, sides] { return reports::table_pack(document_.game(), sides()); },
                                    tr("Print them…"))));
}

void PlayScreen::open_army(const SideId& side) {
  document_.ask_to_see(side, [this, side] {
    const std::optional<Recruiting>& recruiting = document_.view().situation.recruiting;
    if (army_ != nullptr || !recruiting) return;
    army_ = new ArmyBuilder(document_, document_.view().sides.at(side), *recruiting);
    connect(army_, &ArmyBuilder::closed, this, &PlayScreen::close_army, Qt::QueuedConnection);
    screens_->addWidget(army_);
    screens_->setCurrentWidget(army_);
    rest_focus();
  });
}

void PlayScreen::close_army() {
  if (army_ == nullptr) return;
  if (screens_->currentWidget() == army_) screens_->setCurrentIndex(0);
  screens_->removeWidget(army_);
  std::exchange(army_, nullptr)->deleteLater();
  rest_focus();
}

}  // namespace sandtable::gui
