#include "gui/play/pages/paper.hpp"

#include <QApplication>
#include <QKeyEvent>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>

#include "gui/debrief/pack_panel.hpp"
#include "gui/debrief/printing.hpp"
#include "gui/kit/copying.hpp"
#include "gui/kit/focus.hpp"
#include "gui/kit/layouts.hpp"
#include "json/names.hpp"
#include "paint/kit/strings.hpp"
#include "paint/map/counters.hpp"
#include "sandtable/error.hpp"

namespace sandtable::gui {

Paper note_paper(const NoteView& note, const View& view) {
  const QString to = qs(view.viewer_names(note.to));
  // What a scout saw may have changed since.
  const QString age =
      note.turn < view.turn.number ? PaperScreen::tr("From turn %1:").arg(note.turn) + " " : QString();
  return {note.from ? PaperScreen::tr("For %1, from %2").arg(to, qs(name_of(view.roles, note.from)))
                    : PaperScreen::tr("For %1 only").arg(to),
          age + qs(note.text)};
}

Paper briefing_paper(const View& view) {
  const RoleView& role = view.roles.at(view.viewer.role);
  QStringList paragraphs;
  for (const std::string& paragraph : role.briefing) paragraphs << qs(paragraph);
  QStringList forces;
  for (const UnitView& unit : view.units) {
    if (unit.side == role.side) forces << describe_unit(unit, view);
  }
  if (!forces.isEmpty()) paragraphs << PaperScreen::tr("Your side's forces: %1.").arg(forces.join("; "));
  if (paragraphs.isEmpty()) paragraphs << PaperScreen::tr("When you are up, say what happens and why.");
  return {qs(joined({role.name, role.commands}, ": ")), paragraphs.join("\n\n")};
}

reports::Document document_of(const Paper& paper) {
  return {paper.title, {{{reports::title(paper.title), reports::paragraph(paper.text)}, true}}};
}

PaperScreen::PaperScreen()
    : title_(TextLabel::title({}, 2.4)),
      short_text_(TextLabel::title({}, 3.4)),
      long_text_(TextLabel::title({}, 1.7)),
      sheet_(column_of({nullptr, title_, short_text_, long_text_, nullptr}, 18)),
      buttons_(new ChipRow("paper-answers", Look::plain)),
      trouble_(new Banner("print-trouble")) {
  setObjectName("paper");
  setFocusPolicy(Qt::StrongFocus);
  QPushButton* print_it = make_button(tr("Print…"), "print", this, &PaperScreen::print);
  QPushButton* copy = make_button(tr("Copy"), "copy");
  QPushButton* back = make_button(tr("Back to the console"), "back", this, &PaperScreen::closed);
  QWidget* foot = flow_of(
      {buttons_, print_it, copy, widening(new QWidget),
       new TextLabel({{tr("Wait until they have left. The console shows secrets."), Tone::muted}}), back});
  fill_with(this, column_of({scrolling(sheet_, 0), trouble_, foot}), {24, 16, 24, 18});
  connect(copy, &QPushButton::clicked, this,
          [this] { copy_text(paper_.title + "\n\n" + paper_.text, *this); });
  connect(buttons_, &ChipRow::chosen, this, &PaperScreen::closed);
}

void PaperScreen::show_paper(Paper paper, std::vector<Answer> answers) {
  paper_ = std::move(paper);
  buttons_->set_answers(std::move(answers));
  trouble_->hide();
  const bool is_short = paper_.text.size() < 200;
  title_->set_runs({{paper_.title, Tone::secret}});
  short_text_->set_runs({{is_short ? paper_.text : QString()}});
  long_text_->set_runs({{is_short ? QString() : paper_.text}});
  if (!buttons_->labels().isEmpty()) set_look(buttons_->chip(0), Look::primary);
}

void PaperScreen::print() {
  QPrinter printer(QPrinter::HighResolution);
  printer.setPageSize(QPageSize(chosen_paper()));
  if (QPrintDialog(&printer, this).exec() != QDialog::Accepted) return;
  trouble_->hide();
  try {
    print_to(printer, document_of(paper_), [](double /*done*/) {});
  } catch (const Error& error) {
    trouble_->say(Banner::Mood::trouble, {{qs(error.what())}});
  }
}

void PaperScreen::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape) Q_EMIT closed();
  if (is_enter(*event) && !click_focused_button()) buttons_->click(0);
}

void PaperScreen::resizeEvent(QResizeEvent* /*event*/) {
  const int margin = std::max(0, (width() - em(72)) / 2);
  sheet_->setContentsMargins(margin, 0, margin, 0);
}

}  // namespace sandtable::gui
