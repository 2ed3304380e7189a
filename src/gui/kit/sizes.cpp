#include "gui/kit/sizes.hpp"

#include <QEvent>

#include "gui/kit/look.hpp"

namespace sandtable::gui {
namespace {

class SizeKeeper final : public QObject {
 public:
  using Setter = void (QWidget::*)(int);

  SizeKeeper(QWidget* widget, Setter set, double ems)
      : QObject(widget), widget_(widget), set_(set), ems_(ems) {
    apply();
  }

 protected:
  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    if (event->type() == QEvent::FontChange) apply();
    return false;
  }

 private:
  void apply() const { (widget_->*set_)(em(ems_)); }

  QWidget* widget_;
  Setter set_;
  double ems_;
};

}  // namespace

void fix_width(QWidget* widget, double ems) {
  widget->installEventFilter(new SizeKeeper(widget, &QWidget::setFixedWidth, ems));
}

void fix_height(QWidget* widget, double ems) {
  widget->installEventFilter(new SizeKeeper(widget, &QWidget::setFixedHeight, ems));
}

}  // namespace sandtable::gui
