#include "gui/kit/repeat_guard.hpp"

#include <QAbstractButton>
#include <QKeyEvent>

namespace sandtable::gui {

bool RepeatGuard::eventFilter(QObject* watched, QEvent* event) {
  const QEvent::Type type = event->type();
  if (type == QEvent::KeyRelease || type == QEvent::KeyPress || type == QEvent::ShortcutOverride)
    return repeats_a_key(dynamic_cast<QKeyEvent&>(*event));
  if (type == QEvent::MouseButtonPress && watched->isWidgetType()) pressed_ = watched;
  // The second click is not for a button that the first has put under the pointer.
  return type == QEvent::MouseButtonDblClick && watched != pressed_ &&
         qobject_cast<QAbstractButton*>(watched) != nullptr;
}

// X11 often sends repeats as fresh presses, at the instant of a release.
bool RepeatGuard::repeats_a_key(QKeyEvent& key) {
  const bool acts_once = (key.key() >= Qt::Key_F1 && key.key() <= Qt::Key_F12) || key.key() == Qt::Key_Return;
  if (!acts_once) return false;
  if (key.type() == QEvent::KeyRelease) {
    released_key_ = key.key();
    released_at_ = key.timestamp();
    return false;
  }
  const bool repeats =
      key.isAutoRepeat() || (key.key() == released_key_ && key.timestamp() - released_at_ <= 1);
  // Accepting the override keeps the key from any short cut.
  if (repeats) key.accept();
  return repeats;
}

}  // namespace sandtable::gui
