#pragma once

#include <QObject>
#include <QPointer>
#include <QScreen>
#include <QWidget>

#include "gui/document/privacy.hpp"

namespace sandtable::gui {

// Keeps the projector's window on another display than the console's, and tells Privacy whether the console
// is on one that the umpire has called their own. Which display is the primary one means nothing here.
class Displays final : public QObject {
  Q_OBJECT

 public:
  Displays(QWidget& console, QWidget& projector, Privacy& privacy);

  // Shows the console, on the umpire's own display if that is known.
  void show_console();
  // Full screen on another display. With only one, in a window.
  void toggle_projector();
  // Moves the console to the next display, and the projector's window out of its way.
  void swap();

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  // Those that do not show the console's display, starting with the next after it.
  [[nodiscard]] QList<QScreen*> other_displays() const;
  [[nodiscard]] QList<QScreen*> under_the_console() const;
  void put_console_on(QScreen* screen);
  void put_projector_on(QScreen* screen);
  void follow(QScreen* screen) const;
  void rescue_windows(const QScreen* gone);
  void review();
  void remember(bool room_can_see) const;

  QWidget* console_;
  QWidget* projector_;
  Privacy* privacy_;
  QPointer<QScreen> wall_;
  // The displays, and the console's place among them, when Privacy was last told.
  QString reviewed_;
  // Wayland says where a window is only after its first frames.
  bool place_is_known_ = true;
};

}  // namespace sandtable::gui
