#include "gui/play/facilitation.hpp"

#include "gui/editor/map/map_screen.hpp"
#include "gui/play/pages/contest_page.hpp"
#include "gui/play/pages/objectives_page.hpp"
#include "gui/play/pages/step_page.hpp"
#include "gui/play/pages/waiting_page.hpp"
#include "paint/kit/strings.hpp"
#include "paint/text/story_text.hpp"

namespace sandtable::gui {

namespace {

void open_map_maker(const Console& console) {
  auto* maker = new MapScreen;
  const auto close = [&console, maker] {
    console.screens.resume_play();
    maker->deleteLater();
  };
  QObject::connect(maker, &MapScreen::cancelled, maker, close);
  QObject::connect(&console.document, &GameDocument::refused, maker,
                   [maker](const Submission& /*submission*/, const Refusal& refusal) {
                     maker->complain(qs(refusal.what()));
                   });
  QObject::connect(maker, &MapScreen::made, &console.screens, [&console, close](const Value& board) {
    if (!console.document.busy())
      console.document.submit({Value::object({{"do", "add-map"}, {"board", board}}), close});
  });
  console.screens.suspend_play(maker);
  maker->setFocus();
}

}  // namespace

void open_ruling(const Console& console) {
  const auto show = [&console] { console.pages.show_page(&console.pages.ruling()); };
  console.pages.ruling().holds_secret() ? console.questions.as_umpire(show) : show();
}

void open_step(const Console& console, StepId step) {
  auto* page = new StepPage(console.document);
  page->open(step);
  QObject::connect(page, &StepPage::saving_asked, &console.screens, [&console](StepId success) {
    console.pages.show_go();
    console.pages.go().argument().special().begin_saving(success);
  });
  console.pages.show_page(page);
}

void open_add(const Console& console, AddPage::Thing thing) {
  auto* page = new AddPage(console.document);
  QObject::connect(page, &AddPage::map_asked, page, [&console] { open_map_maker(console); });
  console.pages.show_page(page);
  if (page->unsent().is_null()) page->open(thing);
}

void open_contest(const Console& console, bool closing) {
  // Under seal, those that wait for a rating are the likeliest to exclude each other.
  std::vector<Value> arguments;
  if (const Value in_hand = console.pages.go().argument().in_hand(); !closing && !in_hand.is_null())
    arguments.push_back(in_hand);
  const bool from_the_form = !arguments.empty();
  for (const Floor& floor : console.document.view().situation.lodged) {
    if (!closing && !floor.secret && (!from_the_form || arguments.front()["by"].id<RoleId>() != floor.by))
      arguments.push_back(ArgumentQueue::argument_on(floor));
  }
  auto* page = new ContestPage(console.document, arguments, closing);
  QObject::connect(page, &ContestPage::staged, &console.screens, [&console](const Slide& slide) {
    console.stage(slide.title.isEmpty() ? std::nullopt : std::optional(slide));
  });
  if (from_the_form)
    QObject::connect(page, &ContestPage::rolled, &console.pages.go().argument(), &GoArgument::drop);
  console.pages.show_page(page);
}

void open_waiting(const Console& console) {
  console.questions.as_umpire([&console] {
    auto* page = new WaitingPage(console.document);
    QObject::connect(page, &WaitingPage::new_inject_asked, &console.screens,
                     [&console] { open_add(console, AddPage::Thing::inject); });
    QObject::connect(page, &WaitingPage::triggered, &console.screens, [&console](const Trigger& trigger) {
      console.pages.show_go();
      console.pages.go().argument().special().begin_trigger(trigger);
    });
    console.pages.show_page(page);
  });
}

void open_objectives(const Console& console) {
  auto* page = new ObjectivesPage(console.document);
  const auto show_scores = [&console, page] {
    const std::shared_ptr<const View> room = console.document.room_view();
    if (console.pages.currentWidget() != page) return;
    console.stage(room->situation.placings.empty()
                      ? Slide{.title = Console::tr("Objectives"), .text = objective_runs(*room)}
                      : placings_slide(room));
  };
  QObject::connect(&console.document, &GameDocument::changed, page, show_scores);
  console.pages.show_page(page);
  show_scores();
}

}  // namespace sandtable::gui
