#pragma once

#include <QPushButton>
#include <QStringList>
#include <QWidget>
#include <functional>
#include <vector>

#include "gui/kit/look.hpp"

namespace sandtable::gui {

struct Answer {
  QString label;
  std::function<void()> act;
};

// A wrapping row of buttons, of which one may be lit. Its buttons are used again, so the focus stays put.
class ChipRow final : public QWidget {
  Q_OBJECT

 public:
  explicit ChipRow(const char* name, Look look = Look::chip, QWidget* parent = nullptr);

  // With keys, each label has one of its letters underlined, and no two the same. Alt and the letter press
  // it.
  void set_labels(const QStringList& labels, bool with_keys = false);
  // Each chip does its own act, after `chosen` has been sent.
  void set_answers(std::vector<Answer> answers);
  void set_lit(int index);
  // False if there is no such chip.
  bool click(int index);
  [[nodiscard]] const QStringList& labels() const { return labels_; }
  [[nodiscard]] QPushButton* chip(int index) const { return chips_.at(static_cast<std::size_t>(index)); }

 Q_SIGNALS:
  void chosen(int index);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void choose(int index);

  Look look_;
  std::vector<Answer> answers_;
  QStringList labels_;
  std::vector<QPushButton*> chips_;
};

}  // namespace sandtable::gui
