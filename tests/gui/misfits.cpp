#include "gui/misfits.hpp"

#include <QAbstractButton>
#include <QLabel>
#include <QLayout>
#include <QScrollArea>
#include <QTest>

namespace sandtable::test {
namespace {

QString name_of(const QWidget& widget) {
  if (const auto* button = qobject_cast<const QAbstractButton*>(&widget);
      button != nullptr && !button->text().isEmpty())
    return button->text();
  const auto* label = qobject_cast<const QLabel*>(&widget);
  return label != nullptr ? label->text().left(40) : widget.accessibleName().left(40);
}

bool is_a_control(const QWidget& widget) {
  return (widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr;
}

bool is_in_sight(const QWidget& widget) {
  QRect box = widget.rect();
  for (const QWidget* inner = &widget; !inner->isWindow(); inner = inner->parentWidget())
    box = box.translated(inner->pos()) & inner->parentWidget()->rect();
  return !box.isEmpty();
}

bool is_cut_off(const QWidget& widget) {
  QRect box = widget.rect();
  for (const QWidget* inner = &widget; !inner->isWindow(); inner = inner->parentWidget()) {
    box.translate(inner->pos());
    const QWidget& outer = *inner->parentWidget();
    // What is above or below can be scrolled to.
    if (qobject_cast<const QScrollArea*>(outer.parentWidget()) != nullptr)
      box.setRect(box.x(), 0, box.width(), 1);
    if (!outer.rect().adjusted(-1, -1, 1, 1).contains(box)) return true;
  }
  return false;
}

bool is_too_small(const QWidget& widget) {
  if (const auto* button = qobject_cast<const QAbstractButton*>(&widget);
      button != nullptr && !button->text().isEmpty()) {
    const QSize words = button->fontMetrics().size(Qt::TextShowMnemonic, button->text());
    return button->width() < words.width() || button->height() < words.height();
  }
  return qobject_cast<const QLabel*>(&widget) != nullptr &&
         widget.heightForWidth(widget.width()) > widget.height() + 2;
}

bool overlaps_a_neighbour(const QWidget& widget) {
  const QLayout* layout = widget.parentWidget()->layout();
  if (layout == nullptr || layout->indexOf(&widget) < 0) return false;
  for (int index = 0; index < layout->count(); ++index) {
    const QWidget* other = layout->itemAt(index)->widget();
    if (other != nullptr && other != &widget && other->isVisible() &&
        other->geometry().intersects(widget.geometry()))
      return true;
  }
  return false;
}

}  // namespace

std::string misfits_in(const QWidget& window) {
  QString lines;
  for (const QWidget* widget : window.findChildren<QWidget*>()) {
    if (!widget->isVisible() || widget->isWindow() || widget->window() != &window) continue;

    const QString name = name_of(*widget);
    const auto note = [&](bool wrong, const char* words) {
      if (wrong) lines += QString("%1 [%2] %3\n").arg(name, widget->objectName(), words);
    };
    note(overlaps_a_neighbour(*widget), "overlaps a neighbour");
    if (!is_a_control(*widget) && (qobject_cast<const QLabel*>(widget) == nullptr || name.isEmpty()))
      continue;
    note(name.isEmpty(), "has no name");
    note(is_cut_off(*widget), "is cut off");
    note(is_too_small(*widget), "is too small for its words");
  }
  return lines.toStdString();
}

std::string missed_by_tab(QWidget& window) {
  QWidget* start = window.focusWidget();
  QWidgetList missed = window.findChildren<QWidget*>();
  missed.removeIf([](const QWidget* widget) {
    return !widget->isVisible() || !widget->isEnabled() || !is_a_control(*widget);
  });
  missed.removeAll(start);
  // With some to spare for the links on a page.
  for (qsizetype presses = (2 * missed.size()) + 40; presses > 0 && !missed.isEmpty(); --presses) {
    QTest::keyClick(window.windowHandle(), Qt::Key_Tab);
    if (is_in_sight(*window.focusWidget())) missed.removeAll(window.focusWidget());
  }
  start->setFocus(Qt::TabFocusReason);
  QString lines;
  for (const QWidget* widget : missed)
    lines += QString("%1 [%2]\n").arg(name_of(*widget), widget->objectName());
  return lines.toStdString();
}

}  // namespace sandtable::test
