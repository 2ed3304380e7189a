#pragma once

#include <QLineEdit>
#include <QPushButton>
#include <QWidget>

#include "json/value.hpp"

namespace sandtable::gui {

// A line for each reason, and always a spare one.
class ReasonsEditor final : public QWidget {
  Q_OBJECT

 public:
  explicit ReasonsEditor(bool against = false);

  // Any that has no weight counts 1.
  void set_reasons(const std::vector<std::string>& reasons, const std::vector<int>& weights = {});
  [[nodiscard]] std::vector<std::string> reasons() const;
  // Null while every one counts 1.
  [[nodiscard]] Value weights() const;
  // Puts a button beside each, which makes it count 1, 2 or 0.
  void show_weights(bool shown);

  [[nodiscard]] QLineEdit& spare_line() const { return *entries_.back().line; }

 Q_SIGNALS:
  void edited();

 protected:
  // Enter after a reason goes on to the next. In an empty line it is left to the page.
  void keyPressEvent(QKeyEvent* event) override;

 private:
  struct Entry {
    QLineEdit* line;
    QPushButton* button;
    int weight = 1;
  };

  void add_line();
  void show_buttons();

  bool against_;
  bool weighed_ = false;
  std::vector<Entry> entries_;
};

// 1, then 2, then 0.
constexpr int next_weight(int weight) {
  return (weight + 1) % 3;
}

}  // namespace sandtable::gui
