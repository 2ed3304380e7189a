#pragma once

#include <QObject>
#include <QPointer>

class QKeyEvent;

namespace sandtable::gui {

// A held function key or a double click must act once, or it would pass every go, or flash the secrets past
// the prompt that guards them.
class RepeatGuard final : public QObject {
 public:
  using QObject::QObject;

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  bool repeats_a_key(QKeyEvent& key);

  QPointer<QObject> pressed_;
  int released_key_ = 0;
  quint64 released_at_ = 0;
};

}  // namespace sandtable::gui
