// What the play screen's right-hand column can be turned to.

#include <QApplication>
#include <QShortcut>
#include <QStackedWidget>

#include "gui/debrief/debrief_screen.hpp"
#include "gui/debrief/pack_panel.hpp"
#include "gui/email/dispatch_page.hpp"
#include "gui/email/reply_page.hpp"
#include "gui/kit/copying.hpp"
#include "gui/map/play_map.hpp"
#include "gui/play/go/go_page.hpp"
#include "gui/play/map_column.hpp"
#include "gui/play/pages/notes_page.hpp"
#include "gui/play/pages/reading_page.hpp"
#include "gui/play/pages/ruling_page.hpp"
#include "gui/play/pages/step_page.hpp"
#include "gui/play/play_screen.hpp"
#include "gui/play/question_bar.hpp"
#include "gui/projector/projector_window.hpp"
#include "paint/kit/strings.hpp"
#include "reports/class_pack.hpp"

namespace sandtable::gui {

// The go and the ruling keep what is half-written in them. Any other page is made when it is wanted.
void PlayScreen::show_page(Page* page) {
  QWidget* old = pages_->currentWidget();
  if (pages_->indexOf(page) < 0) {
    pages_->addWidget(page);
    connect(page, &Page::finished, this, &PlayScreen::show_go);
    connect(page, &Page::complaint, questions_, &QuestionBar::complain);
  }
  if (old == page) return rest_focus();
  if (old->objectName() == "recap") clocks_.set_paused(false);
  if (debrief_ == nullptr) room_.projector->show_slide({});
  middle_->show_slide({});
  pages_->setCurrentWidget(page);
  if (old != go_ && old != ruling_) {
    room_.privacy->cancel();
    pages_->removeWidget(old);
    old->deleteLater();
  }
  rest_focus();
  page->refresh();
  if (pages_->currentWidget() == page) restore_words_to(*page);
}

void PlayScreen::show_go() {
  show_page(go_);
}

void PlayScreen::as_umpire(const std::function<void()>& act) {
  const auto look = [this, act] {
    room_.privacy->with_secrets([this, act] {
      if (!document_.view().viewer.is_umpire()) document_.look_through(Viewer::umpire());
      act();
    });
  };
  if (document_.own_eyes().is_umpire() || document_.view().viewer.is_umpire()) return look();
  questions_->ask(tr("That shows the bots' secrets."), {{tr("Show them"), look}});
}

void PlayScreen::open_ruling() {
  if (ruling_->holds_secret()) return as_umpire([this] { show_page(ruling_); });
  show_page(ruling_);
}

void PlayScreen::open_step(StepId step) {
  auto* page = new StepPage(document_);
  page->open(step);
  connect(page, &StepPage::saving_asked, this, [this](StepId success) {
    show_go();
    go_->begin_saving(success);
  });
  show_page(page);
}

void PlayScreen::open_notes() {
  as_umpire([this] {
    auto* page = new NotesPage(document_);
    connect(page, &NotesPage::note_opened, this, &PlayScreen::open_note);
    show_page(page);
  });
}

void PlayScreen::show_paper(Paper paper, std::vector<Answer> answers) {
  paper_->show_paper(std::move(paper), std::move(answers));
  screens_->setCurrentWidget(paper_);
  rest_focus();
}

void PlayScreen::open_note(const NoteId& id) {
  as_umpire([this, id] {
    const auto note = std::ranges::find(document_.view().notes, id, &NoteView::id);
    if (note == document_.view().notes.end()) return;
    const Value deliver = Value::object({{"do", "deliver"}, {"note", id}});
    std::vector<Answer> answers;
    if (!note->delivered)
      answers.push_back({tr("Delivered"), [this, deliver] { document_.submit({deliver}); }});
    if (!note->delivered && !note->held) {
      answers.push_back({tr("Hold until their go"),
                         [this, deliver] { document_.submit({Value(deliver).set("hold", true)}); }});
    }
    show_paper(note_paper(*note, document_.view()), std::move(answers));
  });
}

void PlayScreen::open_briefing(const RoleId& role) {
  as_umpire([this, role] { show_paper(briefing_paper(document_.game(), role), {}); });
}

void PlayScreen::open_recap(const std::vector<std::string>& notes) {
  show_page(new ReadingPage(document_, "recap", tr("Welcome back"), [this, notes] {
    ReadingPage::Content content{recap_text(document_.view()), {{tr("Carry on"), [this] { carry_on(); }}}};
    if (clocks_.period_used() > 0) {
      content.answers.push_back({tr("Carry on in a new period"), [this] {
                                   clocks_.new_period();
                                   carry_on();
                                 }});
    }
    for (const std::string& note : notes)
      content.text.insert(content.text.begin(), {qs(note) + "\n\n", Tone::bad});
    return content;
  }));
  clocks_.set_paused(true);
}

void PlayScreen::open_how_to_play() {
  screen_ = 0;
  auto* page = new ReadingPage(document_, "how-to-play", tr("How to play"), [this] {
    const std::shared_ptr<const View> room = document_.room_view();
    const std::vector<Passage> screens = reports::how_to_play(document_.game().scenario(), *room);
    const Passage& now = screens.at(screen_);
    Slide slide{.title = qs(now.heading), .text = {{qs(now.text)}}};
    if (screen_ + 1 == screens.size()) slide.panes.push_back({{}, room});
    stage(slide);
    const auto turn_to = [this, count = screens.size()](std::size_t screen) {
      return [this, screen, count] {
        if (screen == count) return show_go();
        screen_ = screen;
        qobject_cast<Page*>(pages_->currentWidget())->refresh();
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
  const auto bind = [page](const QList<QKeySequence>& keys, std::size_t answer) {
    auto* shortcut = new QShortcut(page);
    shortcut->setKeys(keys);
    shortcut->setAutoRepeat(false);
    connect(shortcut, &QShortcut::activated, page, [page, answer] { page->give(answer); });
  };
  bind({Qt::Key_PageDown, Qt::Key_Right}, 0);
  bind({Qt::Key_PageUp, Qt::Key_Left}, 1);
  show_page(page);
}

void PlayScreen::open_class_pack() {
  auto* page = new ReadingPage(
      document_, "class-pack", tr("The class pack"),
      [] {
        return ReadingPage::Content{
            {{tr("A guide for you, two pages for each team, and reflection sheets. It shows this game as it "
                 "now stands, so it can be printed for the next period.")}}};
      },
      new PackPanel([this] { return reports::class_pack(document_.game(), false); }));
  show_page(page);
}

void PlayScreen::open_debrief() {
  if (debrief_ != nullptr) return;
  show_go();
  debrief_ = new DebriefScreen(document_);
  connect(debrief_, &DebriefScreen::staged, room_.projector,
          [this](const Slide& slide) { room_.projector->show_slide(slide); });
  // Queued, since it may come from within a step that the screen is still waiting on.
  connect(debrief_, &DebriefScreen::closed, this, &PlayScreen::close_debrief, Qt::QueuedConnection);
  screens_->addWidget(debrief_);
  screens_->setCurrentWidget(debrief_);
  allow_play(false);
  debrief_->open(DebriefScreen::Chapter::replay);
  debrief_->return_to(bookmark_);
}

void PlayScreen::close_debrief() {
  if (debrief_ == nullptr) return;
  if (!document_.idle()) return QTimer::singleShot(10, this, &PlayScreen::close_debrief);
  screens_->setCurrentIndex(0);
  bookmark_ = debrief_->bookmark();
  delete std::exchange(debrief_, nullptr);
  room_.projector->show_slide({});
  allow_play(true);
  rest_focus();
}

void PlayScreen::open_dispatches() {
  as_umpire([this] {
    auto* page = new DispatchPage(document_);
    connect(page, &DispatchPage::replies_asked, this, [this] { open_replies(); });
    show_page(page);
  });
}

void PlayScreen::open_replies() {
  as_umpire([this] {
    auto* page = new ReplyPage(document_);
    connect(page, &ReplyPage::to_rate, this, [this](const RoleId& role, const std::vector<Value>& arguments) {
      show_go();
      arguments.empty() ? go_->rate(role) : go_->queue(arguments);
    });
    show_page(page);
    if (page->unsent().is_null()) page->take_paste();
  });
}

void PlayScreen::open_seed() {
  show_page(new ReadingPage(document_, "seed", tr("Fair dice"), [this] {
    const Runs text = seed_text(document_.view());
    ReadingPage::Content content{text, {{tr("Copy"), [this, text] { copy_text(plain_text(text), *this); }}}};
    if (!document_.game().seed_just_revealed()) {
      content.answers.push_back(
          {tr("Reveal the seed"), [this] { document_.submit({Value::object({{"do", "reveal-seed"}})}); }});
    }
    return content;
  }));
}

}  // namespace sandtable::gui
