#include "gui/play/form_paste.hpp"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>

#include <QLineEdit>
#include "gui/email/columns_page.hpp"
#include "gui/email/held_rows_page.hpp"
#include "gui/email/paste_page.hpp"
#include "mail/message.hpp"

namespace sandtable::gui {

FormPaste::FormPaste(const Console& console) : console_(console), intake_(console.document) {
  connect(&intake_, &FormIntake::columns_wanted, this, &FormPaste::open_columns);
  connect(&intake_, &FormIntake::finished, this, &FormPaste::report);
  qApp->installEventFilter(this);
}

bool FormPaste::take_clipboard() {
  return intake_.take(QApplication::clipboard()->text().toStdString());
}

// A line of text that has the focus would take the whole sheet or email, and show it to the room.
bool FormPaste::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() != QEvent::ShortcutOverride ||
      !dynamic_cast<QKeyEvent&>(*event).matches(QKeySequence::Paste))
    return false;
  const auto* focus = qobject_cast<QWidget*>(watched);
  // A form's column of votes is pasted into its own line.
  if (focus == nullptr || !console_.pages.parentWidget()->isAncestorOf(focus) ||
      focus->objectName() == "votes")
    return false;
  const std::string text = QApplication::clipboard()->text().toStdString();
  return intake_.is_a_sheet(text) ||
         (qobject_cast<const QLineEdit*>(focus) != nullptr && mail::is_a_reply(text));
}

void FormPaste::open_form() {
  auto* page = new PastePage(console_.document, intake_);
  connect(page, &PastePage::columns_asked, this, &FormPaste::open_columns);
  console_.pages.show_page(page);
}

void FormPaste::open_columns() {
  console_.questions.as_umpire(
      [this] { console_.pages.show_page(new ColumnsPage(console_.document, intake_)); });
}

void FormPaste::open_held_rows() {
  console_.questions.as_umpire(
      [this] { console_.pages.show_page(new HeldRowsPage(console_.document, intake_)); });
}

void FormPaste::report(const QString& text, bool has_rows_of_another_game) {
  if (console_.pages.shows("teams-form")) console_.pages.show_go();
  std::vector<Answer> answers;
  if (!intake_.held().empty() && !console_.pages.shows("held-rows"))
    answers.push_back({tr("Decide now"), [this] { open_held_rows(); }});
  if (has_rows_of_another_game)
    answers.push_back({tr("Add those too"), [this] { intake_.add_rows_of_another_game(); }});
  answers.empty() ? console_.questions.complain(text) : console_.questions.ask(text, answers);
}

}  // namespace sandtable::gui
