#include "gui/kit/chip_row.hpp"

#include <QEvent>

#include "gui/kit/focus.hpp"
#include "gui/kit/layouts.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {
namespace {

// Initials are the easiest to remember, so they are given out before any other letter.
std::vector<qsizetype> choose_keys(const QStringList& labels) {
  std::vector<qsizetype> positions(static_cast<std::size_t>(labels.size()), -1);
  QString taken;
  for (int pass = 0; pass < 3; ++pass) {
    for (std::size_t i = 0; i < positions.size(); ++i) {
      const QString label = labels[static_cast<qsizetype>(i)].toLower();
      for (qsizetype at = 0; at < label.size() && positions[i] < 0; ++at) {
        const bool in_this_pass = at == 0 || pass == 2 || (pass == 1 && label[at - 1] == ' ');
        if (!in_this_pass || !label[at].isLetter() || taken.contains(label[at])) continue;
        positions[i] = at;
        taken += label[at];
      }
    }
  }
  return positions;
}

}  // namespace

ChipRow::ChipRow(const char* name, Look look, QWidget* parent) : QWidget(parent), look_(look) {
  setObjectName(name);
  new FlowLayout(this, 4);
}

void ChipRow::set_labels(const QStringList& labels, bool with_keys) {
  if (labels == labels_) return;
  labels_ = labels;
  while (std::ssize(chips_) < labels.size()) {
    const auto index = static_cast<int>(chips_.size());
    QPushButton* added = make_button({}, "chip", look_, this);
    connect(added, &QPushButton::clicked, this, [this, index] { choose(index); });
    if (with_keys) added->installEventFilter(this);
    layout()->addWidget(added);
    chips_.push_back(added);
  }
  const std::vector<qsizetype> keys = choose_keys(with_keys ? labels : QStringList());
  for (std::size_t i = 0; i < chips_.size(); ++i) {
    const QString label = labels.value(static_cast<qsizetype>(i));
    const qsizetype key = i < keys.size() ? keys[i] : -1;
    chips_[i]->setText(key < 0 ? for_button(label)
                               : for_button(label.left(key)) + '&' + for_button(label.mid(key)));
    if (with_keys) {
      chips_[i]->setShortcut(key < 0 ? QKeySequence() : short_cut(label[key]));
      chips_[i]->setToolTip(key < 0 ? QString() : tr("Key: %1").arg(short_cut_name(label[key])));
    }
    chips_[i]->setAccessibleName(label);
    chips_[i]->setVisible(std::cmp_less(i, labels.size()));
  }
}

void ChipRow::set_answers(std::vector<Answer> answers) {
  answers_ = std::move(answers);
  QStringList labels;
  for (const Answer& answer : answers_) labels << answer.label;
  set_labels(labels);
}

bool ChipRow::click(int index) {
  if (index < 0 || index >= labels_.size()) return false;
  chip(index)->click();
  return true;
}

void ChipRow::choose(int index) {
  // This is a copy, since answering may well put other answers here.
  const Answer answer = answers_.empty() ? Answer() : answers_.at(static_cast<std::size_t>(index));
  Q_EMIT chosen(index);
  if (answer.act) answer.act();
}

void ChipRow::set_lit(int index) {
  for (std::size_t i = 0; i < chips_.size(); ++i) {
    chips_[i]->setCheckable(true);
    chips_[i]->setChecked(std::cmp_equal(i, index));
  }
}

// Qt would show the chip held down, which tells the room which it was, and click it only after the next key.
bool ChipRow::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() != QEvent::Shortcut) return false;
  choose(static_cast<int>(std::ranges::find(chips_, watched) - chips_.begin()));
  return true;
}

}  // namespace sandtable::gui
