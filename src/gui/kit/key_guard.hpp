#pragma once

#include <QObject>

namespace sandtable::gui {

// Holding down a function key must act once, or it would pass every go, or flash the secrets past the
// prompt that guards them. X11 often sends such repeats as fresh presses, at the instant of a release.
class KeyGuard final : public QObject {
 public:
  using QObject::QObject;

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  int released_key_ = 0;
  quint64 released_at_ = 0;
};

}  // namespace sandtable::gui
