#pragma once

#include <QWidget>

namespace sandtable::gui {

// The address and the room code, large enough to read from the back of the room.
class JoinCard final : public QWidget {
  Q_OBJECT

 public:
  explicit JoinCard(QWidget* parent);

  // Returns whether they are new.
  bool set_words(const QString& address, const QString& room_code);
  [[nodiscard]] bool is_empty() const { return address_.isEmpty(); }

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QString address_;
  QString room_code_;
};

}  // namespace sandtable::gui
