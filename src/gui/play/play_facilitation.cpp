// The play screen's pages for contests, injects, objectives, and what is added in mid-game.

#include <QStackedWidget>

#include "gui/editor/map_screen.hpp"
#include "gui/play/go/go_page.hpp"
#include "gui/play/map_column.hpp"
#include "gui/play/pages/contest_page.hpp"
#include "gui/play/pages/objectives_page.hpp"
#include "gui/play/pages/waiting_page.hpp"
#include "gui/play/play_screen.hpp"
#include "gui/play/question_bar.hpp"
#include "gui/play/state_column.hpp"
#include "gui/projector/projector_window.hpp"
#include "paint/kit/strings.hpp"
#include "paint/text/story_text.hpp"

namespace sandtable::gui {

void PlayScreen::wire_up_facilitation() {
  connect(go_, &GoPage::contest_asked, this, [this] { open_contest(false); });
  connect(go_, &GoPage::objectives_asked, this, &PlayScreen::open_objectives);
  connect(state_, &StateColumn::waiting_opened, this, &PlayScreen::open_sleeve);
  connect(middle_, &MapColumn::part_shared, room_.projector, &ProjectorWindow::look_at);
}

void PlayScreen::open_add(AddPage::Thing thing) {
  auto* page = new AddPage(document_);
  connect(page, &AddPage::map_asked, this, &PlayScreen::open_map_maker);
  show_page(page);
  if (page->unsent().is_null()) page->open(thing);
}

void PlayScreen::open_map_maker() {
  auto* maker = new MapScreen;
  const auto close = [this, maker] {
    screens_->setCurrentIndex(0);
    maker->deleteLater();
    allow_play(true);
    rest_focus();
  };
  connect(maker, &MapScreen::cancelled, this, close);
  connect(&document_, &GameDocument::refused, maker,
          [maker](const Submission& /*submission*/, const Refusal& refusal) {
            maker->complain(qs(refusal.what()));
          });
  connect(maker, &MapScreen::made, this, [this, close](const Value& board) {
    if (!document_.busy()) document_.submit({Value::object({{"do", "add-map"}, {"board", board}}), close});
  });
  screens_->addWidget(maker);
  screens_->setCurrentWidget(maker);
  allow_play(false);
  maker->setFocus();
}

void PlayScreen::open_contest(bool closing) {
  // Under seal, those that wait for a rating are the likeliest to exclude each other.
  std::vector<Value> arguments;
  if (const Value in_hand = go_->argument_in_hand(); !closing && !in_hand.is_null())
    arguments.push_back(in_hand);
  const bool from_the_form = !arguments.empty();
  for (const Floor& floor : document_.view().situation.lodged) {
    if (!closing && !floor.secret && (!from_the_form || arguments.front()["by"].id<RoleId>() != floor.by))
      arguments.push_back(GoPage::argument_on(floor));
  }
  auto* page = new ContestPage(document_, arguments, closing);
  connect(page, &ContestPage::staged, this,
          [this](const Slide& slide) { stage(slide.title.isEmpty() ? std::nullopt : std::optional(slide)); });
  if (from_the_form) connect(page, &ContestPage::rolled, go_, &GoPage::drop_argument);
  show_page(page);
}

void PlayScreen::stage(const std::optional<Slide>& slide) {
  room_.projector->show_slide(slide);
  middle_->show_slide(slide);
}

void PlayScreen::open_sleeve() {
  as_umpire([this] {
    auto* page = new WaitingPage(document_);
    connect(page, &WaitingPage::new_inject_asked, this, [this] { open_add(AddPage::Thing::inject); });
    connect(page, &WaitingPage::triggered, this, [this](const Trigger& trigger) {
      show_go();
      go_->begin_trigger(trigger);
    });
    show_page(page);
  });
}

void PlayScreen::open_objectives() {
  auto* page = new ObjectivesPage(document_);
  const auto show_scores = [this, page] {
    if (pages_->currentWidget() == page)
      stage(Slide{.title = tr("Objectives"), .text = objective_runs(*document_.room_view())});
  };
  connect(&document_, &GameDocument::changed, page, show_scores);
  show_page(page);
  show_scores();
}

}  // namespace sandtable::gui
