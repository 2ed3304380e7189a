#include "gui/play/reading_pages.hpp"

#include "gui/debrief/pack_panel.hpp"
#include "gui/kit/chart_view.hpp"
#include "gui/kit/copying.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/text_label.hpp"
#include "gui/play/pages/reading_page.hpp"
#include "gui/projector/projector_window.hpp"
#include "paint/kit/strings.hpp"
#include "reports/recap.hpp"

#include <QTimer>

namespace sandtable::gui {

namespace {

// Nothing until there is something to recall.
std::optional<Slide> recap_slide(const GameDocument& document) {
  constexpr std::size_t most_lines = 6;
  const std::shared_ptr<const View> room = document.room_with_its_story();
  Slide slide{.title = Console::tr("The story so far"), .panes = {{{}, room}}};
  for (const Runs& line : reports::recap_lines(*room, most_lines)) {
    slide.text.insert(slide.text.end(), line.begin(), line.end());
    slide.text.push_back({"\n"});
  }
  if (slide.text.empty() || room->turn.over) return std::nullopt;
  slide.text.push_back(
      {Console::tr("Now it is turn %1. %2").arg(room->turn.number).arg(sentence(qs(room->situation.call))),
       Tone::ink, true});
  return slide;
}

// The umpire keeps the map, unless the room is looking at this screen.
void project_recap(const Console& console, const Page& page) {
  const auto project = [&console, &page] {
    if (console.pages.currentWidget() != &page) return;
    const std::optional<Slide> slide = recap_slide(console.document);
    console.stage(console.room.privacy->is_mirrored() ? slide : std::nullopt);
    console.room.projector->show_slide(slide);
  };
  QObject::connect(console.room.privacy, &Privacy::changed, &page, project);
  QObject::connect(&console.document, &GameDocument::room_changed, &page, project);
  // The last game's screen clears the projector as it is put away.
  QTimer::singleShot(0, &page, project);
}

}  // namespace

void open_story_so_far(const Console& console) {
  const auto about = [] {
    return ReadingPage::Content{
        {{Console::tr("The projector has the latest results. The printed page has the map and "
                      "more of the story, and no secrets, for anyone who was away.")}}};
  };
  auto* page = new ReadingPage(console.document, "story-so-far", Console::tr("The story so far"), about,
                               PackPanel::for_recap(console.document));
  console.pages.show_page(page);
  project_recap(console, *page);
}

void open_recap(const Console& console, const std::vector<std::string>& notes,
                const std::function<void()>& carry_on) {
  const auto in_a_new_period = [&console, carry_on] {
    console.clocks.new_period();
    carry_on();
  };
  auto* page = new ReadingPage(console.document, "recap", Console::tr("Welcome back"), [=, &console] {
    ReadingPage::Content content{recap_text(console.document.view()), {{Console::tr("Carry on"), carry_on}}};
    if (console.clocks.period_used() > 0)
      content.answers.push_back({console.document.is_a_class() ? Console::tr("Carry on in a new period")
                                                               : Console::tr("Carry on in a new session"),
                                 in_a_new_period});
    content.answers.push_back({Console::tr("Print a recap…"), [&console] { open_story_so_far(console); }});
    for (const std::string& note : notes)
      content.text.insert(content.text.begin(), {qs(note) + "\n\n", Tone::bad});
    return content;
  });
  console.pages.show_page(page);
  project_recap(console, *page);
  console.clocks.set_paused(true);
  QObject::connect(
      &console.pages, &PageStack::leaving, page, [&console] { console.clocks.set_paused(false); },
      Qt::SingleShotConnection);
}

void open_class_pack(const Console& console) {
  const bool in_class = console.document.is_a_class();
  const auto about = [in_class] {
    const QString contents = in_class
                                 ? Console::tr("A guide for you, pages for each team, and reflection sheets.")
                                 : Console::tr("A guide for you, and a brief for each team.");
    return ReadingPage::Content{
        {{contents + " " +
          Console::tr("It shows this game as it now stands, so it can be printed for next time.")}}};
  };
  auto* page = new ReadingPage(console.document, "class-pack",
                               in_class ? Console::tr("The class pack") : Console::tr("Handouts"), about,
                               PackPanel::for_class(console.document));
  console.pages.show_page(page);
}

void open_seed(const Console& console) {
  console.pages.show_page(new ReadingPage(console.document, "seed", Console::tr("Fair dice"), [&console] {
    const Runs text = seed_text(console.document.view());
    ReadingPage::Content content{
        text, {{Console::tr("Copy"), [&console, text] { copy_text(plain_text(text), console.pages); }}}};
    if (console.document.view().next_seed_hash.empty()) {
      content.answers.push_back({Console::tr("Reveal the seed"), [&console] {
                                   console.document.submit({Value::object({{"do", "reveal-seed"}})});
                                 }});
    }
    return content;
  }));
}

void open_tables(const Console& console) {
  const RuleSystem& rules = console.document.rules();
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
  console.pages.show_page(new ReadingPage(
      console.document, "tables", Console::tr("Rules and tables"), [] { return ReadingPage::Content(); },
      all));
}

void open_table_pack(const Console& console) {
  const auto about = [&console] {
    return ReadingPage::Content{
        {{Console::tr("A play sheet, a set-up map in inches, and each side's roster, unit "
                      "labels and numbered cards.") +
          (console.document.setup().one_laptop
               ? " " + Console::tr("It has the roster only of the player who has the laptop.")
               : "")}}};
  };
  console.pages.show_page(new ReadingPage(console.document, "table-pack", Console::tr("For the table"), about,
                                          PackPanel::for_table(console.document)));
}

}  // namespace sandtable::gui
