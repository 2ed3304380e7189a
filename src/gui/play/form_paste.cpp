#include "gui/play/form_paste.hpp"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>

#include "gui/email/columns_page.hpp"
#include "gui/email/held_rows_page.hpp"
#include "gui/email/paste_page.hpp"
#include "gui/play/page_stack.hpp"
#include "gui/play/question_bar.hpp"

namespace sandtable::gui {

FormPaste::FormPaste(GameDocument& document, PageStack& pages, QuestionBar& questions)
    : document_(&document), pages_(&pages), questions_(&questions), intake_(document) {
  connect(&intake_, &FormIntake::columns_wanted, this, &FormPaste::open_columns);
  connect(&intake_, &FormIntake::finished, this, &FormPaste::report);
  qApp->installEventFilter(this);
}

bool FormPaste::take_clipboard() {
  return intake_.take(QApplication::clipboard()->text().toStdString());
}

// A line of text that has the focus would take the whole sheet, and show it to the room.
bool FormPaste::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() != QEvent::ShortcutOverride ||
      !dynamic_cast<QKeyEvent&>(*event).matches(QKeySequence::Paste))
    return false;
  const auto* focus = qobject_cast<QWidget*>(watched);
  // A form's column of votes is pasted into its own line.
  return focus != nullptr && pages_->parentWidget()->isAncestorOf(focus) && focus->objectName() != "votes" &&
         intake_.is_a_sheet(QApplication::clipboard()->text().toStdString());
}

void FormPaste::open_form() {
  auto* page = new PastePage(*document_, intake_);
  connect(page, &PastePage::columns_asked, this, &FormPaste::open_columns);
  pages_->show_page(page);
}

void FormPaste::open_columns() {
  questions_->as_umpire([this] { pages_->show_page(new ColumnsPage(*document_, intake_)); });
}

void FormPaste::open_held_rows() {
  questions_->as_umpire([this] { pages_->show_page(new HeldRowsPage(*document_, intake_)); });
}

void FormPaste::report(const QString& text, bool has_rows_of_another_game) {
  if (pages_->shows("teams-form")) pages_->show_go();
  std::vector<Answer> answers;
  if (!intake_.held().empty() && !pages_->shows("held-rows"))
    answers.push_back({tr("Decide now"), [this] { open_held_rows(); }});
  if (has_rows_of_another_game)
    answers.push_back({tr("Add those too"), [this] { intake_.add_rows_of_another_game(); }});
  answers.empty() ? questions_->complain(text) : questions_->ask(text, answers);
}

}  // namespace sandtable::gui
