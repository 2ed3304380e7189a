#include "gui/editor/forms/sheet_page.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QTableWidget>

#include "base/text.hpp"
#include "gui/document/choosers.hpp"
#include "gui/editor/scenario/pasting.hpp"
#include "gui/kit/focus.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/text_label.hpp"
#include "paint/kit/strings.hpp"
#include "paint/kit/theme.hpp"
#include "sheets/cell_reading.hpp"

namespace sandtable::gui {

using sheets::Listing;
using sheets::Meaning;

// The table's first row has the columns' meanings, and its first column says what each row becomes.
SheetPage::SheetPage(ScenarioDocument& document, sheets::Sheet sheet)
    : document_(&document),
      book_(document.book()),
      sheet_(std::move(sheet)),
      table_(with_name("pasted", new QTableWidget(static_cast<int>(sheet_.rows.size()) + 1,
                                                  static_cast<int>(sheet_.columns.size()) + 1))),
      summary_(with_name("paste-summary", new TextLabel)),
      next_doubt_(make_button(tr("Next red cell"), "next-doubt", this, &SheetPage::go_to_next_doubt)),
      add_(make_button({}, "add-pasted", this, &SheetPage::add, Look::primary)) {
  setObjectName("sheet-page");
  QPushButton* cancel = make_button(tr("Cancel"), "cancel-paste", this, [this] { Q_EMIT finished({}); });
  QWidget* all = column_of(
      {TextLabel::title(tr("Check what was pasted"), 1.6), row_of({widening(summary_), next_doubt_})}, 6);
  qobject_cast<QBoxLayout*>(all->layout())->addWidget(table_, 1);
  all->layout()->addWidget(row_of({widening(make_choices()), cancel, add_}, 8));
  fill_with(this, all, {12, 10, 12, 10});
  fill_table();
  read_again();
  fit_columns();
  connect(table_, &QTableWidget::itemChanged, this, &SheetPage::take_change);
  start_focus_at(*this, add_);
}

QWidget* SheetPage::make_choices() {
  const auto labelled = [](const QString& label, QWidget* input) {
    return row_of({new TextLabel({{label}}, {.one_line = true}), input});
  };
  auto* side = new Chooser("usual-side", tr("Side"));
  side->offer(mapped(book_->scenario.sides,
                     [](const Side& each) { return Named{qs(each.name), cut_short(qs(each.name), 20)}; }));
  connect(side, &Chooser::activated, this, [this, side] {
    choices_.side = side->id();
    read_again();
  });
  usual_side_ = labelled(tr("Side"), side);

  const QString measure =
      sheets::strength_stat(*book_) == "stands" ? tr("Men to a stand") : tr("Men to a point of combat");
  QSpinBox* men = make_spin("men-each", measure, 1, 100'000, sheets::usual_men_each(*book_));
  men->setSingleStep(50);
  men->setKeyboardTracking(false);
  connect(men, &QSpinBox::valueChanged, this, [this](int count) {
    choices_.men_each = count;
    read_again();
  });
  men_each_ = labelled(measure, men);

  constexpr std::array lists{"units", "roles", "injects"};
  const std::size_t there =
      items_in(document_->source()[lists.at(static_cast<std::size_t>(sheet_.lists))]).size();
  QWidget* choices = flow_of({usual_side_, men_each_}, 14);
  if (there == 0) return choices;
  auto* replace = with_name("replace", new QCheckBox(tr("Replace the %1 already here").arg(there)));
  connect(replace, &QCheckBox::toggled, this, [this](bool on) {
    choices_.replace = on;
    read_again();
  });
  choices->layout()->addWidget(replace);
  return choices;
}

void SheetPage::add_meanings(std::size_t column) {
  const sheets::Column& now = sheet_.columns[column];
  const std::vector<sheets::Column> meanings = sheets::meanings_for(now, sheet_.lists, *book_);
  auto* chooser = new Chooser(("meaning-" + std::to_string(column + 1)).c_str(),
                              tr("What column %1 means").arg(column + 1));
  chooser->offer(mapped(meanings, [](const sheets::Column& each) {
    return Named{qs(each.heading), cut_short(qs(each.heading), 24)};
  }));
  if (const auto* chosen = first_that(meanings, [&now](const sheets::Column& each) {
        return each.meaning == now.meaning && slug(each.stat) == slug(now.stat);
      }))
    chooser->choose(chosen->heading);
  connect(chooser, &Chooser::activated, this, [this, column, meanings](int index) {
    give_meaning(column, meanings.at(static_cast<std::size_t>(index)));
  });
  // It is as narrow as its column, and its list is not.
  chooser->view()->setMinimumWidth(em(14));
  table_->setCellWidget(0, static_cast<int>(column) + 1, chooser);
}

void SheetPage::give_meaning(std::size_t column, const sheets::Column& chosen) {
  const auto chooser_of = [this](std::size_t index) {
    return qobject_cast<QComboBox*>(table_->cellWidget(0, static_cast<int>(index) + 1));
  };
  // The arrow keys pass through other columns' meanings, and must not take them for good.
  if (const std::optional<Displaced> last = std::exchange(displaced_, {}); last && last->by == column) {
    sheet_.columns[last->column] = last->meaning;
    chooser_of(last->column)->setCurrentIndex(last->choice);
  }
  // Only one column can have the names, say, so the one that had them gives them up.
  const bool repeats =
      contains(std::array{Meaning::nothing, Meaning::briefing, Meaning::objectives}, chosen.meaning);
  for (std::size_t other = 0; other < sheet_.columns.size() && !repeats; ++other) {
    sheets::Column& rival = sheet_.columns[other];
    if (other == column || rival.meaning != chosen.meaning || rival.stat != chosen.stat) continue;
    displaced_ = {other, column, std::exchange(rival, {rival.heading}), chooser_of(other)->currentIndex()};
    chooser_of(other)->setCurrentIndex(0);
  }
  sheet_.columns[column] = {sheet_.columns[column].heading, chosen.meaning, chosen.stat};
  read_again();
  fit_columns();
}

void SheetPage::fill_table() {
  table_->setAccessibleName(tr("The rows that were pasted"));
  table_->setSelectionMode(QAbstractItemView::SingleSelection);
  table_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed |
                          QAbstractItemView::AnyKeyPressed);
  table_->setTabKeyNavigation(false);
  table_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
  table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
  table_->horizontalHeader()->setStretchLastSection(true);
  QStringList headings{tr("What it becomes")};
  QStringList numbers{QString()};
  for (std::size_t column = 0; column < sheet_.columns.size(); ++column) {
    headings << cut_short(qs(sheet_.columns[column].heading), 24);
    add_meanings(column);
  }
  table_->setItem(0, 0, new QTableWidgetItem(tr("Each column is read as:")));
  table_->item(0, 0)->setFlags(Qt::ItemIsEnabled);
  table_->item(0, 0)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
  for (const sheets::Row& row : sheet_.rows) {
    const auto at = static_cast<int>(numbers.size());
    numbers << QString::number(row.number);
    table_->setItem(at, 0, new QTableWidgetItem);
    table_->item(at, 0)->setFlags(Qt::ItemIsEnabled | Qt::ItemIsUserCheckable | Qt::ItemIsSelectable);
    int column = 0;
    for (const std::string& cell : row.cells) table_->setItem(at, ++column, new QTableWidgetItem(qs(cell)));
  }
  table_->setHorizontalHeaderLabels(headings);
  table_->setVerticalHeaderLabels(numbers);
}

void SheetPage::take_change(const QTableWidgetItem* item) {
  sheets::Row& row = sheet_.rows.at(static_cast<std::size_t>(item->row()) - 1);
  if (item->column() == 0) {
    row.wanted = item->checkState() == Qt::Checked;
  } else {
    const std::string text = item->text().trimmed().toStdString();
    row.cells.at(static_cast<std::size_t>(item->column()) - 1) =
        sheet_.lists == Listing::units ? sheets::tidy_cell(text) : text;
  }
  read_again();
}

void SheetPage::show_row(std::size_t row) {
  const Theme& theme = Theme::current();
  const sheets::Entry& entry = reading_.entries[row];
  const auto at = static_cast<int>(row) + 1;
  QTableWidgetItem* outcome = table_->item(at, 0);
  const bool says_why = entry.item.is_null() || entry.doubts.empty();
  outcome->setText(qs(says_why ? entry.words : entry.doubts.begin()->second + '\n' + entry.words));
  outcome->setToolTip(for_tooltip(outcome->text()));
  outcome->setCheckState(entry.item.is_null() ? Qt::Unchecked : Qt::Checked);
  for (std::size_t column = 0; column <= sheet_.columns.size(); ++column) {
    QTableWidgetItem* cell = table_->item(at, static_cast<int>(column));
    const auto doubt = column > 0 ? entry.doubts.find(column - 1) : entry.doubts.end();
    const bool is_unused =
        entry.item.is_null() || (column > 0 && sheet_.columns[column - 1].meaning == Meaning::nothing);
    cell->setForeground(is_unused ? theme.muted : theme.ink);
    cell->setBackground(doubt != entry.doubts.end() ? QBrush(blend(theme.card, theme.bad, 0.25)) : QBrush());
    if (column > 0)
      cell->setToolTip(doubt != entry.doubts.end() ? for_tooltip(qs(doubt->second)) : QString());
  }
  if (!entry.doubts.empty()) outcome->setForeground(theme.bad);
  table_->setRowHeight(at, em(says_why ? 1.9 : 3.2));
}

void SheetPage::read_again() {
  reading_ = sheets::read_entries(sheet_, *book_, choices_);
  {
    const QSignalBlocker quiet(table_);
    for (std::size_t row = 0; row < sheet_.rows.size(); ++row) show_row(row);
  }
  const auto count = std::ranges::count_if(reading_.entries,
                                           [](const sheets::Entry& entry) { return !entry.item.is_null(); });
  const auto doubts = std::ranges::count_if(reading_.entries,
                                            [](const sheets::Entry& entry) { return !entry.doubts.empty(); });
  Runs runs;
  if (doubts > 0)
    runs.push_back(
        {(doubts == 1 ? tr("1 row has a cell in red.") : tr("%1 rows have a cell in red.").arg(doubts)) +
             tr(" Double-click it to mend it, or go on without it. "),
         Tone::bad, true});
  if (!reading_.new_sides.empty())
    runs.push_back({tr("New sides: %1. ").arg(cut_short(qs(listed(reading_.new_sides)), 200))});
  if (const std::optional<TurnClock>& clock = reading_.clock) {
    Scenario timed;
    timed.clock = clock;
    runs.push_back({tr("Turn 1 will be at %1, with %2 minutes to a turn. ")
                        .arg(qs(timed.time_of(1)))
                        .arg(clock->each_turn)});
  }
  runs.push_back({tr("Nothing is added until you say so."), Tone::muted});
  summary_->set_runs(runs);
  add_->setText(count == 1 ? tr("Add 1 row") : tr("Add %1 rows").arg(count));
  add_->setEnabled(count > 0);
  next_doubt_->setVisible(doubts > 0);
  usual_side_->setVisible(sheet_.lists == Listing::units && !sheet_.column_for(Meaning::side) &&
                          reading_.new_sides.empty());
  men_each_->setVisible(sheet_.column_for(Meaning::men).has_value());
}

void SheetPage::fit_columns() {
  const QFontMetrics metrics = table_->fontMetrics();
  for (int column = 0; column < table_->columnCount(); ++column) {
    int widest = metrics.horizontalAdvance(table_->horizontalHeaderItem(column)->text());
    if (const auto* meaning = qobject_cast<QComboBox*>(table_->cellWidget(0, column)))
      widest = std::max(widest, metrics.horizontalAdvance(meaning->currentText()) + em(2.4));
    for (int row = 1; row < table_->rowCount(); ++row)
      widest = std::max(widest, metrics.size(0, table_->item(row, column)->text().left(200)).width());
    table_->setColumnWidth(column,
                           column == 0 ? std::min(widest + em(3), em(36)) : std::min(widest + em(1), em(16)));
    if (QWidget* meaning = table_->cellWidget(0, column))
      meaning->setFixedWidth(table_->columnWidth(column) - 1);
  }
}

void SheetPage::go_to_next_doubt() {
  const std::size_t count = reading_.entries.size();
  for (std::size_t step = 0; step < count; ++step) {
    const std::size_t row = (static_cast<std::size_t>(std::max(0, table_->currentRow())) + step) % count;
    if (reading_.entries[row].doubts.empty()) continue;
    table_->setCurrentCell(static_cast<int>(row) + 1,
                           static_cast<int>(reading_.entries[row].doubts.begin()->first) + 1);
    return table_->editItem(table_->currentItem());
  }
}

void SheetPage::add() {
  // A cell that is still being typed in counts.
  add_->setFocus();
  std::string report;
  document_->edit([&](Value& source) {
    report = add_entries(source, book_->scenario, sheet_.lists, reading_, choices_.replace);
  });
  Q_EMIT finished(qs(report));
}

void SheetPage::keyPressEvent(QKeyEvent* event) {
  if (event->key() != Qt::Key_Escape) return QWidget::keyPressEvent(event);
  Q_EMIT finished({});
}

}  // namespace sandtable::gui
