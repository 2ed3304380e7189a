#pragma once

#include <QObject>
#include <optional>

namespace sandtable::gui {

// Holds off the screen saver, since a class may argue for minutes without a key being pressed.
class KeepAwake final : public QObject {
 public:
  KeepAwake() = default;
  ~KeepAwake() override;

  void set_wanted(bool wanted);

 private:
  void tell_the_system();

  bool wanted_ = false;
  // On D-Bus: the connection's name, whether an answer is awaited, and the answer.
  QString bus_;
  bool asking_ = false;
  std::optional<uint> cookie_;
};

}  // namespace sandtable::gui
