#include "gui/play/private_messages.hpp"

#include "gui/document/game_document.hpp"
#include "gui/email/dispatch_page.hpp"
#include "gui/email/reply_page.hpp"
#include "gui/play/go/go_page.hpp"
#include "gui/play/page_stack.hpp"
#include "gui/play/pages/notes_page.hpp"
#include "gui/play/question_bar.hpp"
#include "gui/play/screen_stack.hpp"

namespace sandtable::gui {

PrivateMessages::PrivateMessages(GameDocument& document, PageStack& pages, ScreenStack& screens,
                                 QuestionBar& questions)
    : document_(&document),
      pages_(&pages),
      screens_(&screens),
      questions_(&questions),
      paper_(new PaperScreen),
      forms_(document, pages, questions) {
  screens.addWidget(paper_);

  connect(paper_, &PaperScreen::closed, this, [this] {
    screens_->show_console();
    pages_->go().refresh();
  });
  connect(&pages.go().reminder(), &GoReminder::notes_asked, this, [this] {
    if (const Note* note = document_->note_due()) open_note(note->id);
  });
  connect(document_, &GameDocument::undone, this, [this] {
    if (document_->has_overtaken_a_dispatch())
      questions_->complain(tr("A dispatch has already gone out that tells of what you have undone."));
  });
}

void PrivateMessages::hide_secrets() {
  if (screens_->currentWidget() == paper_) screens_->setCurrentIndex(0);
}

void PrivateMessages::show_paper(Paper paper, std::vector<Answer> answers) {
  paper_->show_paper(std::move(paper), std::move(answers));
  screens_->show_in_play(paper_);
}

void PrivateMessages::open_notes() {
  questions_->as_umpire([this] {
    auto* page = new NotesPage(*document_);
    connect(page, &NotesPage::note_opened, this, &PrivateMessages::open_note);
    pages_->show_page(page);
  });
}

void PrivateMessages::open_note(const NoteId& id) {
  questions_->as_umpire([this, id] {
    const auto note = std::ranges::find(document_->view().notes, id, &NoteView::id);
    if (note == document_->view().notes.end()) return;
    const Value deliver = Value::object({{"do", "deliver"}, {"note", id}});
    std::vector<Answer> answers;
    if (!note->delivered)
      answers.push_back({tr("Delivered"), [this, deliver] { document_->submit({deliver}); }});
    if (!note->delivered && !note->held) {
      answers.push_back({tr("Hold until their go"),
                         [this, deliver] { document_->submit({Value(deliver).set("hold", true)}); }});
    }
    show_paper(note_paper(*note, document_->view()), std::move(answers));
  });
}

void PrivateMessages::open_briefing(const RoleId& role) {
  questions_->as_umpire([this, role] { show_paper(briefing_paper(document_->view_for(role)), {}); });
}

void PrivateMessages::open_dispatches() {
  questions_->as_umpire([this] {
    auto* page = new DispatchPage(*document_);
    connect(page, &DispatchPage::replies_asked, this, &PrivateMessages::paste);
    pages_->show_page(page);
  });
}

void PrivateMessages::paste() {
  if (!forms_.take_clipboard()) open_replies();
}

void PrivateMessages::open_replies() {
  questions_->as_umpire([this] {
    auto* page = new ReplyPage(*document_);
    connect(page, &ReplyPage::to_rate, this, [this](const RoleId& role) {
      pages_->show_go();
      pages_->go().take_new_plan(role);
    });
    pages_->show_page(page);
    if (page->unsent().is_null()) page->take_paste();
  });
}

}  // namespace sandtable::gui
