#pragma once

#include <QLineEdit>
#include <QWidget>

#include "gui/document/game_document.hpp"
#include "gui/kit/chip_row.hpp"
#include "gui/kit/row_list.hpp"

namespace sandtable::gui {

// The counter in hand: what it may do, the odds on each target, and why any other is barred.
// It is made from offers, and knows no rule by name.
class CounterPanel final : public QWidget {
  Q_OBJECT

 public:
  explicit CounterPanel(GameDocument& document);

  // Returns a badge for each target, which is empty for one that is barred.
  std::map<UnitId, QString> show_counter(const UnitId& unit);
  // Says which others are in hand, for a deed that takes more than one.
  void hold_with(std::function<std::vector<UnitId>()> others) { others_ = std::move(others); }
  void attack(const UnitId& target);
  [[nodiscard]] bool holds_a_counter() const { return static_cast<bool>(held_); }
  [[nodiscard]] QLineEdit* dice_line() const { return dice_; }

 private:
  struct Action {
    Value command;
    Offer offer;
  };
  struct Attack {
    UnitId target;
    Action deed;
    Combat combat;
  };

  void add_deeds(const Offer& offer, std::vector<Answer>& deeds);
  void add_attacks(const Offer& offer);
  void show_reminders();
  [[nodiscard]] std::vector<Row> target_rows(std::map<UnitId, QString>& badges) const;
  void roll(Action deed);

  GameDocument* document_;
  UnitId held_;
  TextLabel* name_;
  ChipRow* deeds_;
  RowList* targets_;
  QLineEdit* dice_;
  std::function<std::vector<UnitId>()> others_;

  std::vector<Attack> attacks_;
  std::vector<Barred> barred_;
};

}  // namespace sandtable::gui
