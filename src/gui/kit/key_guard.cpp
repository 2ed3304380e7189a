#include "gui/kit/key_guard.hpp"

#include <QKeyEvent>

namespace sandtable::gui {

bool KeyGuard::eventFilter(QObject* /*watched*/, QEvent* event) {
  const QEvent::Type type = event->type();
  if (type != QEvent::KeyRelease && type != QEvent::KeyPress && type != QEvent::ShortcutOverride)
    return false;
  const auto* key = dynamic_cast<QKeyEvent*>(event);
  const bool acts_once =
      (key->key() >= Qt::Key_F1 && key->key() <= Qt::Key_F12) || key->key() == Qt::Key_Return;
  if (!acts_once) return false;
  if (type == QEvent::KeyRelease) {
    released_key_ = key->key();
    released_at_ = key->timestamp();
    return false;
  }
  const bool repeats =
      key->isAutoRepeat() || (key->key() == released_key_ && key->timestamp() - released_at_ <= 1);
  // Accepting the override keeps the key from any short cut.
  if (repeats) event->accept();
  return repeats;
}

}  // namespace sandtable::gui
