#pragma once

#include <QStackedWidget>

namespace sandtable::gui {

// The console, and the screens that cover the whole of it for a while.
class ScreenStack final : public QStackedWidget {
  Q_OBJECT

 public:
  ScreenStack();

  // Shows a screen that is part of play, such as a briefing. The clock of the go runs on, and the keys still
  // work.
  void show_in_play(QWidget* screen);
  // Shows a screen that stops play, such as the debrief, until `resume_play`.
  void suspend_play(QWidget* screen);
  void resume_play();
  void show_console();

  [[nodiscard]] QWidget& console() const { return *widget(0); }
  [[nodiscard]] bool shows_console() const { return currentIndex() == 0; }
  [[nodiscard]] bool is_in_play() const { return currentWidget() != suspended_by_; }

 Q_SIGNALS:
  void play_allowed(bool allowed);
  void focus_released();

 private:
  const QWidget* suspended_by_ = nullptr;
};

}  // namespace sandtable::gui
