#include "gui/kit/layouts.hpp"

#include "gui/kit/text_label.hpp"

namespace sandtable::gui {
namespace {

QWidget* box_of(QBoxLayout::Direction direction, const std::vector<QWidget*>& widgets, int gap) {
  auto* box = new QWidget;
  QBoxLayout* layout = make_column(box, gap);
  layout->setDirection(direction);
  for (QWidget* widget : widgets) {
    if (widget != nullptr) {
      layout->addWidget(widget);
    } else {
      layout->addStretch(1);
    }
  }
  return box;
}

bool fills_its_line(const QLayoutItem* item) {
  return item->widget() != nullptr &&
         item->widget()->sizePolicy().verticalPolicy() == QSizePolicy::MinimumExpanding;
}

bool widens(const QLayoutItem* item) {
  return item->widget() != nullptr &&
         item->widget()->sizePolicy().horizontalPolicy() == QSizePolicy::Expanding;
}

}  // namespace

FlowLayout::FlowLayout(QWidget* parent, int gap) : QLayout(parent) {
  setContentsMargins({});
  QLayout::setSpacing(gap);
}

QLayoutItem* FlowLayout::itemAt(int index) const {
  return index >= 0 && index < count() ? items_[static_cast<std::size_t>(index)].get() : nullptr;
}

QLayoutItem* FlowLayout::takeAt(int index) {
  if (index < 0 || index >= count()) return nullptr;
  QLayoutItem* item = items_[static_cast<std::size_t>(index)].release();
  items_.erase(items_.begin() + index);
  return item;
}

QSize FlowLayout::sizeHint() const {
  QSize size(0, 0);
  for (const auto& item : items_) {
    if (!item->isEmpty())
      size = {size.width() + item->sizeHint().width() + spacing(),
              std::max(size.height(), item->sizeHint().height())};
  }
  return size;
}

QSize FlowLayout::minimumSize() const {
  return {0, sizeHint().height()};
}

void FlowLayout::setGeometry(const QRect& rect) {
  QLayout::setGeometry(rect);
  arrange(rect, true);
}

int FlowLayout::arrange(const QRect& rect, bool place) const {
  const auto width_of = [&rect](const QLayoutItem* item) {
    return std::min(item->sizeHint().width(), rect.width());
  };
  const auto height_of = [&](const QLayoutItem* item) {
    return item->hasHeightForWidth() ? item->heightForWidth(width_of(item)) : item->sizeHint().height();
  };
  // Something that does not widen may follow them.
  const bool tiles = std::ranges::all_of(items_, [&](const auto& item) {
    return widens(item.get()) ? width_of(item.get()) == width_of(items_.front().get())
                              : &item == &items_.back();
  });
  int share = rect.width();
  int top = rect.top();
  for (auto next = items_.begin(); next != items_.end();) {
    std::vector<QLayoutItem*> line;
    int spare = rect.width() + spacing();
    int height = 0;
    for (; next != items_.end(); ++next) {
      if ((*next)->isEmpty()) continue;
      if (!line.empty() && width_of(next->get()) + spacing() > spare) break;
      line.push_back(next->get());
      spare -= width_of(line.back()) + spacing();
      height = std::max(height, height_of(line.back()));
    }
    const int sharers = std::max(1, static_cast<int>(std::ranges::count_if(line, widens)));
    // Tiles of one size stay in their columns, however few are left for the last line.
    share = tiles ? std::min(share, spare / sharers) : spare / sharers;
    int left = rect.left();
    for (QLayoutItem* item : line) {
      const int width = width_of(item) + (widens(item) ? share : 0);
      const int own = fills_its_line(item) ? height : height_of(item);
      if (place) item->setGeometry({left, top + ((height - own) / 2), width, own});
      left += width + spacing();
    }
    if (!line.empty()) top += height + spacing();
  }
  return std::max(0, top - rect.top() - spacing());
}

QWidget* column_of(const std::vector<QWidget*>& widgets, int gap) {
  return box_of(QBoxLayout::TopToBottom, widgets, gap);
}

QWidget* row_of(const std::vector<QWidget*>& widgets, int gap) {
  return box_of(QBoxLayout::LeftToRight, widgets, gap);
}

QWidget* flow_of(const std::vector<QWidget*>& widgets, int gap) {
  auto* box = new QWidget;
  auto* layout = new FlowLayout(box, gap);
  for (QWidget* widget : widgets) layout->addWidget(widget);
  return box;
}

QWidget* section(const QString& heading, QWidget* content) {
  if (content->accessibleName().isEmpty()) content->setAccessibleName(heading);
  return column_of({TextLabel::heading(heading), content}, 4);
}

QWidget* widening(QWidget* widget) {
  widget->setSizePolicy(QSizePolicy::Expanding, widget->sizePolicy().verticalPolicy());
  return widget;
}

QScrollArea* scrolling(QWidget* content, int margin) {
  auto* area = new QScrollArea;
  content->setContentsMargins(margin, margin, margin, margin);
  area->setWidget(content);
  area->setWidgetResizable(true);
  area->setFrameShape(QFrame::NoFrame);
  area->setFocusPolicy(Qt::NoFocus);
  area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  return area;
}

QBoxLayout* make_column(QWidget* widget, int gap) {
  auto* layout = new QBoxLayout(QBoxLayout::TopToBottom, widget);
  layout->setContentsMargins({});
  layout->setSpacing(gap);
  return layout;
}

QWidget* with_margins(QWidget* widget, const QMargins& margins) {
  widget->setContentsMargins(margins);
  return widget;
}

void empty_out(QWidget& box) {
  for (QWidget* old : box.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
    box.layout()->removeWidget(old);
    old->hide();
    old->setObjectName({});
    old->deleteLater();
  }
}

void fill_with(QWidget* parent, QWidget* content, const QMargins& margins) {
  auto* layout = new QVBoxLayout(parent);
  layout->setContentsMargins(margins);
  layout->addWidget(content);
}

}  // namespace sandtable::gui
