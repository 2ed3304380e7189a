#include "gui/email/paste_page.hpp"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QPushButton>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "gui/document/saved_games.hpp"
#include "gui/kit/copying.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/text_label.hpp"
#include "mail/form_questions.hpp"
#include "paint/kit/strings.hpp"
#include "sandtable/error.hpp"

namespace sandtable::gui {
namespace {

Runs questions_to_read(const std::vector<mail::FormQuestion>& questions) {
  Runs runs;
  for (const mail::FormQuestion& question : questions) {
    const QString answer = qs(joined({question.answer, joined(question.choices, ", ")}, ": "));
    runs.insert(runs.end(),
                {{(runs.empty() ? "" : "\n") + qs(question.text), Tone::ink, true},
                 {(question.optional ? PastePage::tr(" Optional.") : "") + "\n" + answer, Tone::muted}});
  }
  return runs;
}

// A form takes a pasted list as its choices, one from each line.
QString questions_to_copy(const std::vector<mail::FormQuestion>& questions) {
  QStringList all;
  for (const mail::FormQuestion& question : questions)
    all << qs(joined({question.text, joined(question.choices, "\n")}, "\n"));
  return all.join("\n\n") + "\n";
}

}  // namespace

PastePage::PastePage(GameDocument& document, FormIntake& intake)
    : Page(document, "teams-form"), intake_(&intake) {
  const std::vector<mail::FormQuestion> questions = mail::form_questions(document.game());
  QPushButton* paste = make_button(tr("Paste the rows"), "paste-rows", Look::primary);
  QPushButton* open = make_button(tr("Open a saved sheet…"), "open-sheet");
  QPushButton* columns = make_button(tr("Its columns"), "open-columns", this, &PastePage::columns_asked);
  QPushButton* copy = make_button(tr("Copy the questions"), "copy-questions");
  auto* steps = new TextLabel({{tr(
      "Make a Google or Microsoft form with the questions below, and give the teams its link. Whenever they "
      "have answered, copy the whole of its spreadsheet and press Ctrl+V here. Only the new rows are "
      "added.")}});
  frame(tr("Plans by form"),
        column_of(
            {steps, flow_of({paste, open, columns}),
             section(tr("The questions"),
                     column_of(
                         {new TextLabel(questions_to_read(questions), {.scale = 0.92}), flow_of({copy})}, 8)),
             new TextLabel({{tr("Each team's code word is on its sheet in the class pack."), Tone::muted}},
                           {.scale = 0.92})},
            12));
  columns->setVisible(!intake.sheet().columns.empty());
  connect(paste, &QPushButton::clicked, this, &PastePage::confirm);
  connect(open, &QPushButton::clicked, this, &PastePage::open_saved_sheet);
  connect(copy, &QPushButton::clicked, this, [this, questions] {
    if (copy_text(questions_to_copy(questions), *this))
      this->document().complain(tr("The questions are on the clipboard."));
  });
}

void PastePage::take(const std::string& text, const QString& otherwise) {
  if (!intake_->take(text)) document().complain(otherwise);
}

void PastePage::confirm() {
  take(QApplication::clipboard()->text().toStdString(),
       tr("The clipboard has no rows of a form. In its spreadsheet, copy them with their headings."));
}

void PastePage::open_saved_sheet() {
  auto* dialog = new QFileDialog(this, tr("Open a form's sheet"), {}, tr("Sheets (*.csv *.tsv *.txt)"));
  dialog->setFileMode(QFileDialog::ExistingFile);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
    try {
      const std::string bytes = read_file(to_path(path), limits::reply_bytes);
      take(std::string(utf8_text(bytes, path.toStdString())),
           tr("%1 has no headings that a form's sheet would have, such as Team and What happens.").arg(path));
    } catch (const Error& error) {
      document().complain(qs(error.what()));
    }
  });
  dialog->open();
}

}  // namespace sandtable::gui
