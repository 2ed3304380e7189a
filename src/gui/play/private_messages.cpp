#include "gui/play/private_messages.hpp"

#include "gui/email/dispatch_page.hpp"
#include "gui/email/reply_page.hpp"
#include "gui/play/pages/notes_page.hpp"

namespace sandtable::gui {

PrivateMessages::PrivateMessages(const Console& console)
    : console_(console), paper_(new PaperScreen), forms_(console) {
  console_.screens.addWidget(paper_);

  connect(paper_, &PaperScreen::closed, this, [this] {
    console_.screens.show_console();
    console_.pages.go().refresh();
  });
  connect(&console_.pages.go().reminder(), &GoReminder::notes_asked, this, [this] {
    if (const Note* note = console_.document.note_due()) open_note(note->id);
  });
  connect(&console_.document, &GameDocument::undone, this, [this] {
    if (console_.document.has_overtaken_a_dispatch())
      console_.questions.complain(tr("A dispatch has already gone out that tells of what you have undone."));
  });
}

void PrivateMessages::hide_secrets() {
  if (console_.screens.currentWidget() == paper_) console_.screens.setCurrentIndex(0);
}

void PrivateMessages::show_paper(Paper paper, std::vector<Answer> answers) {
  paper_->show_paper(std::move(paper), std::move(answers));
  console_.screens.show_in_play(paper_);
}

void PrivateMessages::open_notes() {
  console_.questions.as_umpire([this] {
    auto* page = new NotesPage(console_.document);
    connect(page, &NotesPage::note_opened, this, &PrivateMessages::open_note);
    console_.pages.show_page(page);
  });
}

void PrivateMessages::open_note(const NoteId& id) {
  const auto show = [this, id] {
    const std::shared_ptr<const View> view = console_.document.host().umpires_view();
    const NoteView* note = find_by(view->notes, id, &NoteView::id);
    if (note == nullptr) return;
    const Value deliver = Value::object({{"do", "deliver"}, {"note", id}});
    std::vector<Answer> answers;
    if (!note->delivered)
      answers.push_back({tr("Delivered"), [this, deliver] { console_.document.submit({deliver}); }});
    if (!note->delivered && !note->held) {
      answers.push_back({tr("Hold until their go"),
                         [this, deliver] { console_.document.submit({Value(deliver).set("hold", true)}); }});
    }
    show_paper(note_paper(*note, *view), std::move(answers));
  };
  if (console_.document.is_for_the_player(id)) return console_.document.privacy().with_secrets(show);
  console_.questions.as_umpire(show);
}

void PrivateMessages::open_briefing(const RoleId& role) {
  console_.questions.as_umpire(
      [this, role] { show_paper(briefing_paper(console_.document.view_for(role)), {}); });
}

void PrivateMessages::open_dispatches() {
  console_.questions.as_umpire([this] {
    auto* page = new DispatchPage(console_.document);
    connect(page, &DispatchPage::replies_asked, this, &PrivateMessages::paste);
    console_.pages.show_page(page);
  });
}

void PrivateMessages::paste() {
  if (!forms_.take_clipboard()) open_replies();
}

void PrivateMessages::open_replies() {
  console_.questions.as_umpire([this] {
    auto* page = new ReplyPage(console_.document);
    connect(page, &ReplyPage::to_rate, this, [this](const RoleId& role) {
      console_.pages.show_go();
      console_.pages.go().argument().take_new_plan(role);
    });
    console_.pages.show_page(page);
    if (page->unsent().is_null()) page->take_paste();
  });
}

}  // namespace sandtable::gui
