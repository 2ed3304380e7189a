#include "gui/play/first_run_help.hpp"

#include <QShortcut>

#include "gui/help/keys.hpp"
#include "gui/play/pages/notes_page.hpp"
#include "gui/play/pages/reading_page.hpp"
#include "paint/kit/strings.hpp"
#include "reports/pack.hpp"

namespace sandtable::gui {

FirstRunHelp::FirstRunHelp(const Console& console, QWidget& screen)
    : console_(console),
      guide_(new Guide(screen, [&document = console.document, &pages = console.pages,
                                practice = console.room.occasion == Occasion::practice] {
        return Scene{.view = &document.view(),
                     .examples = practice ? &document.scenario().lesson : nullptr,
                     .drafting = pages.go().argument().drafting(),
                     .claim = pages.go().argument().form().claim().text(),
                     .on_the_go_page = pages.shows_go(),
                     .note_is_due = !notes_due(document).isEmpty(),
                     .must_wait = document.privacy().state() == Privacy::State::unasked,
                     .a_plan_waits = std::ranges::any_of(document.inbox(), std::not_fn(&SentView::returned)),
                     .busy = !document.idle()};
      })) {
  connect(guide_, &Guide::manual_asked, this, &FirstRunHelp::open_manual);
  connect(guide_, &Guide::commanded, this, [this](const Value& command) {
    console_.pages.go().argument().drop();
    console_.document.submit({command});
  });
}

void FirstRunHelp::open_help() {
  // F1 again goes on to the manual.
  if (console_.pages.shows("help")) return open_manual();
  const auto guide = [this] {
    console_.pages.show_go();
    guide_->start();
  };
  console_.pages.show_page(new ReadingPage(console_.document, "help", tr("How to play"), [this, guide] {
    return ReadingPage::Content{
        help_text(console_.document.scenario(), console_.document.view()),
        {{tr("Guide me through a turn"), guide}, {tr("The manual (F1)"), [this] { open_manual(); }}}};
  }));
}

void FirstRunHelp::open_manual() {
  Q_EMIT manual_asked(manual_page_for(console_.document.scenario(), console_.document.view()));
}

void FirstRunHelp::open_how_to_play() {
  screen_ = 0;
  auto* page = new ReadingPage(console_.document, "how-to-play", tr("How to play"), [this] {
    const std::shared_ptr<const View> room = console_.document.room_view();
    const std::vector<Passage> screens = reports::how_to_play(console_.document.scenario(), *room);
    const Passage& now = screens.at(screen_);
    Slide slide{.title = qs(now.heading), .text = {{qs(now.text)}}};
    if (screen_ + 1 == screens.size()) slide.panes.push_back({{}, room});
    console_.stage(slide);
    const auto turn_to = [this, count = screens.size()](std::size_t screen) {
      return [this, screen, count] {
        if (screen == count) return console_.pages.show_go();
        screen_ = screen;
        console_.pages.current().refresh();
      };
    };
    ReadingPage::Content content{
        {{tr("Screen %1 of %2. Enter or Page Down goes on.").arg(screen_ + 1).arg(screens.size()),
          Tone::muted}},
        {{screen_ + 1 < screens.size() ? tr("Next") : tr("Start playing"), turn_to(screen_ + 1)}}};
    if (screen_ > 0) content.answers.push_back({tr("Previous"), turn_to(screen_ - 1)});
    return content;
  });
  // A clicker sends one pair of these keys.
  const auto bind = [page](const QList<QKeySequence>& keys, int answer) {
    auto* shortcut = new QShortcut(page);
    shortcut->setKeys(keys);
    shortcut->setAutoRepeat(false);
    connect(shortcut, &QShortcut::activated, page, [page, answer] { page->give(answer); });
  };
  bind({Qt::Key_PageDown, Qt::Key_Right}, 0);
  bind({Qt::Key_PageUp, Qt::Key_Left}, 1);
  console_.pages.show_page(page);
}

}  // namespace sandtable::gui
