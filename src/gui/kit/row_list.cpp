#include "gui/kit/row_list.hpp"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include "gui/kit/look.hpp"
#include "paint/kit/cached_drawing.hpp"
#include "paint/kit/marks.hpp"

namespace sandtable::gui {
namespace {

double widest_word(const QString& text) {
  const QStringList words = text.left(60).split(' ');
  return QFontMetricsF(sans(em(1), true)).horizontalAdvance(std::ranges::max(words, {}, &QString::size));
}

class RowItem final : public QListWidgetItem {
 public:
  explicit RowItem(Row row) : row_(std::move(row)) {
    setText((row_.secret ? RowList::tr("Secret. ") : "") + plain_text(row_.runs) + " " + row_.trailing.text);
  }

  [[nodiscard]] const QString& key() const { return row_.key; }
  [[nodiscard]] bool is_lit() const { return row_.lit; }
  [[nodiscard]] bool shows(const Row& row) const {
    return row.key == row_.key && row.runs == row_.runs && row.trailing == row_.trailing &&
           row.lit == row_.lit && row.secret == row_.secret;
  }

  void measure(int width) {
    const Theme& theme = Theme::current();
    static std::uint64_t settings_so_far = 0;
    setting_ = ++settings_so_far;
    const double room = width - indent() - em(0.4);
    // It wraps before a short row's own name would.
    const double name =
        row_.trailing.text.isEmpty() || row_.runs.empty()
            ? 0
            : QFontMetricsF(sans(em(1), true)).horizontalAdvance(row_.runs.front().text.left(40));
    const double trailing_room =
        std::clamp(room - name - em(0.7), room * 0.36, std::max(room * 0.62, room * 0.36));
    trailing_.emplace(Runs{row_.trailing}, sans(em(1)), trailing_room, theme);
    const double beside = room - (trailing_->width() > 0 ? trailing_->width() + em(0.5) : 0);
    // It goes underneath before a word would be broken.
    const bool under =
        !row_.trailing.text.isEmpty() && (widest_word(row_.trailing.text) > trailing_room + 1 ||
                                          widest_word(plain_text(row_.runs)) > beside + 1);
    if (under) trailing_.emplace(Runs{row_.trailing}, sans(em(1)), room, theme);
    prose_.emplace(row_.runs, sans(em(1)), under ? room : beside, theme);
    trailing_top_ = under ? prose_->height() : 0;
    setSizeHint({1, qCeil(std::max(prose_->height(), trailing_top_ + trailing_->height())) + (2 * em(0.24))});
  }

  void paint(QPainter& painter, const QStyleOptionViewItem& option) const {
    const Theme& theme = Theme::current();
    const QRectF box = option.rect;
    painter.setRenderHint(QPainter::Antialiasing);
    const bool focused = option.state.testFlag(QStyle::State_HasFocus);
    const bool hot = option.state.testFlag(QStyle::State_MouseOver) && !row_.key.isEmpty();
    if (row_.lit || hot || focused) {
      paint_card(painter, box, em(0.4), row_.lit ? theme.highlight : theme.card,
                 focused ? theme.gold : QColor(Qt::transparent));
    }
    const QRectF bullet(box.left() + em(0.4), box.top() + em(0.52), em(0.8), em(0.8));
    if (row_.secret) {
      paint_lock(painter, bullet.adjusted(-1, -1, 1, 1), theme.secret);
    } else if (row_.mark) {
      paint_side_mark(painter, bullet, *row_.mark, theme);
    }
    paint_cached(painter, option.rect, "row/" + QString::number(setting_), [this](QPainter& on) {
      if (prose_) prose_->paint(on, QPointF(indent(), em(0.24)));
    });
    if (trailing_)
      trailing_->paint(painter,
                       {box.right() - em(0.4) - trailing_->width(), box.top() + trailing_top_ + em(0.24)});
  }

 private:
  [[nodiscard]] int indent() const { return em(row_.mark || row_.secret ? 1.65 : 0.4); }

  Row row_;
  // Tells this setting of the words from every other, for as long as it is kept as a picture.
  std::uint64_t setting_ = 0;
  std::optional<Prose> prose_;
  std::optional<Prose> trailing_;
  double trailing_top_ = 0;
};

RowItem& row_at(const QListWidget& list, int index) {
  return dynamic_cast<RowItem&>(*list.item(index));
}

class RowDelegate final : public QStyledItemDelegate {
 public:
  explicit RowDelegate(QListWidget* list) : QStyledItemDelegate(list), list_(list) {}
  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    row_at(*list_, index.row()).paint(*painter, option);
  }

 private:
  QListWidget* list_;
};

}  // namespace

RowList::RowList(const char* name, int most_lines, QWidget* parent)
    : QListWidget(parent), most_lines_(most_lines) {
  setObjectName(name);
  setItemDelegate(new RowDelegate(this));
  setFrameShape(QFrame::NoFrame);
  setFocusPolicy(Qt::TabFocus);
  setSelectionMode(NoSelection);
  setVerticalScrollMode(ScrollPerPixel);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  viewport()->setBackgroundRole(QPalette::Window);
  viewport()->setAttribute(Qt::WA_Hover);
  if (most_lines > 0) setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  connect(this, &QListWidget::clicked, this, [this](const QModelIndex& index) {
    // A copy, since whoever listens may replace the row.
    if (const QString key = row_at(*this, index.row()).key(); !key.isEmpty()) Q_EMIT opened(key);
  });
}

void RowList::set_rows(const std::vector<Row>& rows) {
  const int height_before = sizeHint().height();
  const int scrolled = verticalScrollBar()->value();
  int shift = 0;
  int top = 0;
  int index = 0;
  const auto note_change = [&](int height) { shift += top < scrolled ? height : 0; };
  for (auto wanted = rows.begin(); wanted != rows.end() || index < count();) {
    const auto shown_here = [&](const Row& row) { return row_at(*this, index).shows(row); };
    if (index < count() && std::none_of(wanted, rows.end(), shown_here)) {
      const std::unique_ptr<QListWidgetItem> gone(takeItem(index));
      note_change(-gone->sizeHint().height());
      continue;
    }
    if (index == count() || !shown_here(*wanted)) {
      auto* added = new RowItem(*wanted);
      added->measure(viewport()->width());
      insertItem(index, added);
      note_change(added->sizeHint().height());
    }
    top += item(index++)->sizeHint().height();
    ++wanted;
  }
  // Left to its timer, the list would be painted after the rest of the window, in a pass of its own.
  executeDelayedItemsLayout();
  if (shift != 0) verticalScrollBar()->setValue(scrolled + shift);
  if (sizeHint().height() != height_before) updateGeometry();
}

QString RowList::key_at(QPoint point) const {
  const QModelIndex index = indexAt(point);
  return index.isValid() ? row_at(*this, index.row()).key() : QString();
}

QSize RowList::sizeHint() const {
  if (most_lines_ == 0) return {em(10), em(7.5)};
  int height = 0;
  for (int index = 0; index < count(); ++index) height += item(index)->sizeHint().height();
  return {em(10), std::min(height, em(most_lines_ * 1.9))};
}

QSize RowList::minimumSizeHint() const {
  return {em(4), sizeHint().height()};
}

void RowList::measure_all() {
  measured_width_ = viewport()->width();
  for (int index = 0; index < count(); ++index) row_at(*this, index).measure(measured_width_);
  scheduleDelayedItemsLayout();
  updateGeometry();
}

void RowList::resizeEvent(QResizeEvent* event) {
  if (viewport()->width() != measured_width_) measure_all();
  QListWidget::resizeEvent(event);
}

void RowList::changeEvent(QEvent* event) {
  if (event->type() == QEvent::FontChange || event->type() == QEvent::PaletteChange) measure_all();
  QListWidget::changeEvent(event);
}

// The arrows go on from the row that is lit.
void RowList::focusInEvent(QFocusEvent* event) {
  for (int index = count(); event->reason() == Qt::TabFocusReason && index-- > 0;) {
    if (row_at(*this, index).is_lit()) setCurrentRow(index);
  }
  QListWidget::focusInEvent(event);
}

void RowList::keyPressEvent(QKeyEvent* event) {
  const bool opens =
      event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space;
  if (opens && currentIndex().isValid()) {
    Q_EMIT clicked(currentIndex());
  } else if (event->text().isEmpty()) {
    QListWidget::keyPressEvent(event);
  } else {
    // Qt would search the rows for the letter, and would keep Esc from the screen.
    event->ignore();
  }
}

}  // namespace sandtable::gui
