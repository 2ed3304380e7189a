#include "gui/play/argument/reasons_editor.hpp"

#include <QKeyEvent>

#include "base/text.hpp"
#include "gui/document/choosers.hpp"
#include "gui/kit/focus.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/sizes.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {

ReasonsEditor::ReasonsEditor(bool against) : against_(against) {
  make_column(this, 4);
  add_line();
}

void ReasonsEditor::add_line() {
  const QString first = against_ ? tr("But…") : tr("Because…");
  const QString more = against_ ? tr("Add a reason against") : tr("Add a reason");
  const std::size_t index = entries_.size();
  const Entry& entry =
      entries_.emplace_back(Entry{make_line(against_ ? "con" : "reason", index == 0 ? first : more),
                                  make_button({}, against_ ? "con-weight" : "weight")});
  entry.button->setToolTip(tr("What it counts for. Click for 1, 2 or 0"));
  fix_width(entry.button, 3.2);
  QWidget* row = row_of({entry.line, entry.button}, 4);
  layout()->addWidget(row);
  // At once, since a quick Tab or Enter may come before the layout gets round to it.
  row->show();
  connect(entry.line, &QLineEdit::textEdited, this, &ReasonsEditor::edited);
  connect(entry.line, &QLineEdit::textChanged, this, [this] {
    if (!entries_.back().line->text().isEmpty()) add_line();
    show_buttons();
  });
  connect(entry.button, &QPushButton::clicked, this, [this, index] {
    entries_[index].weight = next_weight(entries_[index].weight);
    show_buttons();
    Q_EMIT edited();
  });
  show_buttons();
}

void ReasonsEditor::keyPressEvent(QKeyEvent* event) {
  const auto typed =
      std::ranges::find_if(entries_, [](const Entry& entry) { return entry.line->hasFocus(); });
  if (!is_enter(*event) || typed == entries_.end() || typed->line->text().trimmed().isEmpty())
    return event->ignore();
  QLineEdit* next = std::next(typed)->line;
  next->setFocus();
  next->end(false);
  scroll_into_view(*next);
}

void ReasonsEditor::show_buttons() {
  for (const Entry& entry : entries_) {
    entry.button->setText(entry.weight == 0 ? "0" : qs(with_sign(against_ ? -entry.weight : entry.weight)));
    entry.button->setVisible(weighed_ && !entry.line->text().isEmpty());
  }
}

void ReasonsEditor::show_weights(bool shown) {
  weighed_ = shown;
  show_buttons();
}

void ReasonsEditor::set_reasons(const std::vector<std::string>& reasons, const std::vector<int>& weights) {
  for (; entries_.size() > 1; entries_.pop_back()) delete entries_.back().line->parentWidget();
  entries_.front().weight = 1;
  wipe(*entries_.front().line);
  for (std::size_t index = 0; index < reasons.size(); ++index) {
    entries_.back().weight = index < weights.size() ? weights[index] : 1;
    QLineEdit* line = entries_.back().line;
    line->setText(qs(reasons[index]));
    line->setCursorPosition(0);
  }
}

std::vector<std::string> ReasonsEditor::reasons() const {
  std::vector<std::string> all;
  for (const Entry& entry : entries_) {
    if (!entry.line->text().trimmed().isEmpty()) all.push_back(entry.line->text().trimmed().toStdString());
  }
  return all;
}

Value ReasonsEditor::weights() const {
  Value::List all;
  for (const Entry& entry : entries_) {
    if (!entry.line->text().trimmed().isEmpty()) all.emplace_back(entry.weight);
  }
  return weighed_ && std::ranges::count(all, Value(1)) < std::ssize(all) ? Value(all) : Value();
}

}  // namespace sandtable::gui
