#pragma once

#include <QListWidget>
#include <optional>
#include <vector>

#include "model/scenario.hpp"
#include "paint/kit/prose.hpp"

namespace sandtable::gui {

struct Row {
  // What the row stands for, to whoever listens for `opened`.
  QString key;
  Runs runs;
  // At the right-hand end of the first line.
  Run trailing = {};
  std::optional<Side> mark = {};
  bool lit = false;
  bool secret = false;
};

// A list of wrapped, styled rows. Setting its rows touches only those that differ, so that the
// scroll position and the current row stay where they were.
class RowList final : public QListWidget {
  Q_OBJECT

 public:
  // With `most_lines`, it is just as tall as its rows, up to that many lines of text. Without, it takes what
  // room is left.
  explicit RowList(const char* name, int most_lines = 0, QWidget* parent = nullptr);

  void set_rows(const std::vector<Row>& rows);
  // Empty if no row is there.
  [[nodiscard]] QString key_at(QPoint point) const;
  [[nodiscard]] QSize sizeHint() const override;
  [[nodiscard]] QSize minimumSizeHint() const override;

 Q_SIGNALS:
  void opened(const QString& key);

 protected:
  void resizeEvent(QResizeEvent* event) override;
  void changeEvent(QEvent* event) override;
  void focusInEvent(QFocusEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void measure_all();

  int most_lines_;
  int measured_width_ = 0;
};

}  // namespace sandtable::gui
