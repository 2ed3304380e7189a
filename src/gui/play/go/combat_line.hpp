#pragma once

#include <QLineEdit>
#include <QWidget>

#include "gui/document/game_document.hpp"
#include "gui/kit/chip_row.hpp"
#include "shorthand/shorthand.hpp"

namespace sandtable::gui {

// For a real table: who fights whom and what the tape says, typed in a few keys or clicked, with the working
// and the odds shown as it is typed.
class CombatLine final : public QWidget {
  Q_OBJECT

 public:
  explicit CombatLine(GameDocument& document);

  void refresh();
  [[nodiscard]] QLineEdit* line() const { return line_; }
  void name(const UnitId& unit);
  // False when the line is empty.
  bool confirm();
  void clear();
  [[nodiscard]] bool holds_a_combat() const;

 Q_SIGNALS:
  void subject_changed(const sandtable::UnitId& unit);

 private:
  [[nodiscard]] shorthand::Line read() const;
  void show_ticks(const shorthand::Line& line);
  void tick(const QString& word);

  GameDocument* document_;
  QLineEdit* line_;
  QPushButton* roll_;
  ChipRow* ticks_;
  TextLabel* working_;
  QStringList tick_words_;
  UnitId subject_;
};

}  // namespace sandtable::gui
