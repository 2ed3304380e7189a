#include "gui/email/columns_page.hpp"

#include <QPushButton>
#include <ranges>

#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/sizes.hpp"
#include "gui/kit/text_label.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {
namespace {

// In the order of `mail::Meaning`.
std::vector<Named> column_meanings() {
  std::vector<Named> all;
  for (const QString& name :
       {ColumnsPage::tr("Leave it out"), ColumnsPage::tr("When it was sent"), ColumnsPage::tr("The team"),
        ColumnsPage::tr("The code word"), ColumnsPage::tr("The turn"), ColumnsPage::tr("The move or order"),
        ColumnsPage::tr("Kind of argument"), ColumnsPage::tr("What happens"), ColumnsPage::tr("Reasons"),
        ColumnsPage::tr("Reasons against"), ColumnsPage::tr("Secret or not"),
        ColumnsPage::tr("A note for you")})
    all.push_back({QString::number(all.size()), name});
  return all;
}

QString latest_answer(const mail::FormSheet& sheet, std::size_t column) {
  for (const mail::FormSheet::Row& row : std::views::reverse(sheet.rows)) {
    if (!row.cells[column].empty()) return cut_short(qs(row.cells[column]).simplified(), 44);
  }
  return {};
}

}  // namespace

ColumnsPage::ColumnsPage(GameDocument& document, FormIntake& intake)
    : Page(document, "form-columns"), intake_(&intake), columns_(intake.sheet().columns) {
  QWidget* list = column_of({}, 8);
  for (std::size_t at = 0; at < columns_.size(); ++at) {
    const QString written = cut_short(qs(columns_[at].heading).simplified(), 100);
    const QString heading = written.isEmpty() ? tr("Column %1").arg(at + 1) : written;
    const QString answer = latest_answer(intake.sheet(), at);
    auto* meaning = new Chooser("meaning", heading);
    meaning->offer(column_meanings());
    meaning->setCurrentIndex(static_cast<int>(columns_[at].meaning));
    meaning->setMaxVisibleItems(meaning->count());
    fix_width(meaning, 12);
    meanings_.push_back(meaning);
    auto* label = new TextLabel(
        {{heading, Tone::ink, true}, {answer.isEmpty() ? "" : "\n" + answer, Tone::muted}}, {.scale = 0.92});
    QWidget* row = row_of({widening(label), meaning});
    row->setObjectName(QString("column-%1").arg(at + 1));
    list->layout()->addWidget(row);
  }
  QPushButton* add = make_button(intake.sheet().rows.empty() ? tr("Keep these") : tr("Add the rows"),
                                 "confirm-columns", Look::primary);
  connect(add, &QPushButton::clicked, this, &ColumnsPage::confirm);
  frame(tr("The form's columns"),
        column_of({new TextLabel({{tr("Check these once. From then on, paste the sheet whenever it grows. A "
                                      "column that is left out is not kept."),
                                   Tone::muted}}),
                   add, list},
                  10));
}

void ColumnsPage::confirm() {
  for (std::size_t at = 0; at < columns_.size(); ++at)
    columns_[at].meaning = static_cast<mail::Meaning>(meanings_[at]->currentIndex());
  const auto holds_a_plan = [](const mail::FormColumn& column) {
    using enum mail::Meaning;
    return column.meaning == claim || column.meaning == move || column.meaning == kind;
  };
  if (std::ranges::none_of(columns_, holds_a_plan))
    return document().complain(tr("Say which column has what happens, or the move."));
  Q_EMIT finished();
  intake_->match(columns_);
}

}  // namespace sandtable::gui
