#include "gui/play/facilitation.hpp"

#include "gui/document/game_document.hpp"
#include "gui/editor/map_screen.hpp"
#include "gui/play/go/go_page.hpp"
#include "gui/play/page_stack.hpp"
#include "gui/play/pages/contest_page.hpp"
#include "gui/play/pages/objectives_page.hpp"
#include "gui/play/pages/ruling_page.hpp"
#include "gui/play/pages/step_page.hpp"
#include "gui/play/pages/waiting_page.hpp"
#include "gui/play/question_bar.hpp"
#include "gui/play/screen_stack.hpp"
#include "paint/kit/strings.hpp"
#include "paint/text/story_text.hpp"

namespace sandtable::gui {

Facilitation::Facilitation(GameDocument& document, PageStack& pages, ScreenStack& screens,
                           QuestionBar& questions)
    : document_(&document), pages_(&pages), screens_(&screens), questions_(&questions) {
  connect(&pages.go(), &GoPage::contest_asked, this, [this] { open_contest(false); });
  connect(&pages.go().reminder(), &GoReminder::objectives_asked, this, &Facilitation::open_objectives);
}

void Facilitation::open_ruling() {
  if (pages_->ruling().holds_secret())
    return questions_->as_umpire([this] { pages_->show_page(&pages_->ruling()); });
  pages_->show_page(&pages_->ruling());
}

void Facilitation::open_step(StepId step) {
  auto* page = new StepPage(*document_);
  page->open(step);
  connect(page, &StepPage::saving_asked, this, [this](StepId success) {
    pages_->show_go();
    pages_->go().special().begin_saving(success);
  });
  pages_->show_page(page);
}

void Facilitation::open_add(AddPage::Thing thing) {
  auto* page = new AddPage(*document_);
  connect(page, &AddPage::map_asked, this, &Facilitation::open_map_maker);
  pages_->show_page(page);
  if (page->unsent().is_null()) page->open(thing);
}

void Facilitation::open_map_maker() {
  auto* maker = new MapScreen;
  const auto close = [this, maker] {
    screens_->resume_play();
    maker->deleteLater();
  };
  connect(maker, &MapScreen::cancelled, this, close);
  connect(document_, &GameDocument::refused, maker,
          [maker](const Submission& /*submission*/, const Refusal& refusal) {
            maker->complain(qs(refusal.what()));
          });
  connect(maker, &MapScreen::made, this, [this, close](const Value& board) {
    if (!document_->busy()) document_->submit({Value::object({{"do", "add-map"}, {"board", board}}), close});
  });
  screens_->suspend_play(maker);
  maker->setFocus();
}

void Facilitation::open_contest(bool closing) {
  // Under seal, those that wait for a rating are the likeliest to exclude each other.
  std::vector<Value> arguments;
  if (const Value in_hand = pages_->go().argument_in_hand(); !closing && !in_hand.is_null())
    arguments.push_back(in_hand);
  const bool from_the_form = !arguments.empty();
  for (const Floor& floor : document_->view().situation.lodged) {
    if (!closing && !floor.secret && (!from_the_form || arguments.front()["by"].id<RoleId>() != floor.by))
      arguments.push_back(ArgumentQueue::argument_on(floor));
  }
  auto* page = new ContestPage(*document_, arguments, closing);
  connect(page, &ContestPage::staged, this, [this](const Slide& slide) {
    Q_EMIT staged(slide.title.isEmpty() ? std::nullopt : std::optional(slide));
  });
  if (from_the_form) connect(page, &ContestPage::rolled, &pages_->go(), &GoPage::drop_argument);
  pages_->show_page(page);
}

void Facilitation::open_waiting() {
  questions_->as_umpire([this] {
    auto* page = new WaitingPage(*document_);
    connect(page, &WaitingPage::new_inject_asked, this, [this] { open_add(AddPage::Thing::inject); });
    connect(page, &WaitingPage::triggered, this, [this](const Trigger& trigger) {
      pages_->show_go();
      pages_->go().special().begin_trigger(trigger);
    });
    pages_->show_page(page);
  });
}

void Facilitation::open_objectives() {
  auto* page = new ObjectivesPage(*document_);
  const auto show_scores = [this, page] {
    if (pages_->currentWidget() == page)
      Q_EMIT staged(Slide{.title = tr("Objectives"), .text = objective_runs(*document_->room_view())});
  };
  connect(document_, &GameDocument::changed, page, show_scores);
  pages_->show_page(page);
  show_scores();
}

}  // namespace sandtable::gui
