#pragma once

#include <QLineEdit>
#include <QSpinBox>
#include <QWidget>

#include "model/army.hpp"

class QPushButton;

namespace sandtable::gui {

// One regiment or gun in the army builder.
class RegimentRow final : public QWidget {
  Q_OBJECT

 public:
  // `part` says where it belongs: "1st Brigade", "Cavalry".
  RegimentRow(const Regiment& regiment, const Arm& arm, const QString& part);

  [[nodiscard]] Regiment regiment() const;
  // What the rules would give it, shown wherever the player has chosen nothing.
  void show_defaults(const Regiment& dealt);

 Q_SIGNALS:
  void edited();
  void dismissed();

 private:
  Regiment regiment_;
  QColor shown_colour_;
  QSpinBox* men_;
  QSpinBox* number_;
  QLineEdit* state_;
  QLineEdit* name_;
  QPushButton* colour_;
};

}  // namespace sandtable::gui
