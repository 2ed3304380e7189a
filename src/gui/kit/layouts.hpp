#pragma once

#include <QBoxLayout>
#include <QLayout>
#include <QScrollArea>
#include <initializer_list>
#include <memory>
#include <vector>

namespace sandtable::gui {

// Lays widgets out like words, so that large text wraps and is never clipped. In each line, spare width
// goes to the widgets whose size policy expands.
class FlowLayout final : public QLayout {
 public:
  explicit FlowLayout(QWidget* parent = nullptr, int gap = 6);

  void addItem(QLayoutItem* item) override { items_.emplace_back(item); }
  [[nodiscard]] int count() const override { return static_cast<int>(items_.size()); }
  [[nodiscard]] QLayoutItem* itemAt(int index) const override;
  QLayoutItem* takeAt(int index) override;
  [[nodiscard]] Qt::Orientations expandingDirections() const override { return {}; }
  [[nodiscard]] bool hasHeightForWidth() const override { return true; }
  [[nodiscard]] int heightForWidth(int width) const override { return arrange({0, 0, width, 0}, false); }
  [[nodiscard]] QSize sizeHint() const override;
  [[nodiscard]] QSize minimumSize() const override;
  void setGeometry(const QRect& rect) override;

 private:
  int arrange(const QRect& rect, bool place) const;

  std::vector<std::unique_ptr<QLayoutItem>> items_;
};

// A widget that holds the others, with no margins. Null stands for a stretch.
QWidget* column_of(const std::vector<QWidget*>& widgets, int gap = 5);
QWidget* row_of(const std::vector<QWidget*>& widgets, int gap = 6);
QWidget* flow_of(const std::vector<QWidget*>& widgets, int gap = 6);
// Under a heading.
QWidget* section(const QString& heading, QWidget* content);
// Lets a widget take the spare width of its line.
QWidget* widening(QWidget* widget);
// Scrolls up and down only.
QScrollArea* scrolling(QWidget* content, int margin);
// The layout of a widget that is itself a column.
QBoxLayout* make_column(QWidget* widget, int gap);
QWidget* with_margins(QWidget* widget, const QMargins& margins);
// Its children are deleted later, since a signal from one of them may have led here.
void empty_out(QWidget& box);

void fill_with(QWidget* parent, QWidget* content, const QMargins& margins = {});

}  // namespace sandtable::gui
