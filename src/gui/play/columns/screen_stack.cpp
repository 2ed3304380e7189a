#include "gui/play/columns/screen_stack.hpp"

#include "gui/kit/layouts.hpp"

namespace sandtable::gui {

ScreenStack::ScreenStack() {
  addWidget(column_of({}, 0));
}

void ScreenStack::show_in_play(QWidget* screen) {
  if (indexOf(screen) < 0) addWidget(screen);
  setCurrentWidget(screen);
  Q_EMIT focus_released();
}

void ScreenStack::suspend_play(QWidget* screen) {
  suspended_by_ = screen;
  addWidget(screen);
  setCurrentWidget(screen);
  Q_EMIT play_allowed(false);
}

void ScreenStack::resume_play() {
  suspended_by_ = nullptr;
  show_console();
  Q_EMIT play_allowed(true);
}

void ScreenStack::show_console() {
  setCurrentIndex(0);
  Q_EMIT focus_released();
}

}  // namespace sandtable::gui
