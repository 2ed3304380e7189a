#include "gui/kit/focus.hpp"

#include <QAbstractButton>
#include <QApplication>
#include <QLayout>
#include <QScrollArea>

namespace sandtable::gui {
namespace {

class Usher final : public QObject {
 public:
  explicit Usher(QWidget* control) : QObject(control), control_(control) {}

 protected:
  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    if (event->type() == QEvent::FocusIn) control_->setFocus();
    return false;
  }

 private:
  QWidget* control_;
};

void collect(QWidget* widget, QWidgetList& stops);

void collect(const QLayout* layout, QWidgetList& stops) {
  for (int index = 0; index < layout->count(); ++index) {
    QLayoutItem* item = layout->itemAt(index);
    if (item->widget() != nullptr) collect(item->widget(), stops);
    if (item->layout() != nullptr) collect(item->layout(), stops);
  }
}

void collect(QWidget* widget, QWidgetList& stops) {
  if (const auto* area = qobject_cast<QScrollArea*>(widget)) return collect(area->widget(), stops);
  if ((widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr) stops << widget;
  if (widget->layout() != nullptr) collect(widget->layout(), stops);
}

}  // namespace

bool is_enter(const QKeyEvent& event) {
  return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

QKeySequence short_cut(QChar key) {
  return QKeyCombination(short_cut_modifier, static_cast<Qt::Key>(key.toUpper().unicode()));
}

QString short_cut_name(QChar key) {
  return short_cut(key).toString(QKeySequence::NativeText);
}

bool click_focused_button() {
  auto* button = qobject_cast<QAbstractButton*>(QApplication::focusWidget());
  if (button == nullptr || button->isChecked()) return false;
  button->click();
  return true;
}

void scroll_into_view(QWidget& widget) {
  for (QWidget* parent = widget.parentWidget(); parent != nullptr; parent = parent->parentWidget()) {
    if (auto* area = qobject_cast<QScrollArea*>(parent)) area->ensureWidgetVisible(&widget, 0, 0);
  }
}

void start_focus_at(QWidget& screen, QWidget* control) {
  screen.installEventFilter(new Usher(control));
}

QWidgetList tab_stops(QWidget* root) {
  QWidgetList stops;
  collect(root, stops);
  return stops;
}

void chain_tab_order(QWidget* root) {
  const QWidgetList stops = tab_stops(root);
  for (qsizetype i = 1; i < stops.size(); ++i) QWidget::setTabOrder(stops[i - 1], stops[i]);
}

}  // namespace sandtable::gui
