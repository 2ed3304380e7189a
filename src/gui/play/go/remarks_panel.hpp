#pragma once

#include <QLineEdit>
#include <QWidget>

#include "gui/document/choosers.hpp"
#include "gui/kit/chip_row.hpp"
#include "json/value.hpp"

namespace sandtable::gui {

// Takes down what others say for or against the argument that the room is being shown.
class RemarksPanel final : public QWidget {
  Q_OBJECT

 public:
  explicit RemarksPanel(GameDocument& document);

  // Only pros and cons give each remark a weight.
  void show_weights(bool weighed);
  // False unless the focus is in the remark.
  bool go_on_to_the_speaker();
  [[nodiscard]] QLineEdit& line() const { return *line_; }

 Q_SIGNALS:
  void reweighed(const sandtable::Value& weights);

 private:
  void send(bool against);
  void reweigh(int index);

  GameDocument* document_;
  Chooser* speaker_;
  QLineEdit* line_;
  ChipRow* weights_;
  // The go and the role of the latest argument that was before the room.
  std::string about_;
};

}  // namespace sandtable::gui
