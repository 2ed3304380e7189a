#pragma once

#include <QScrollArea>

#include "gui/play/go/checklist.hpp"
#include "gui/play/go/combat_line.hpp"
#include "gui/play/go/counter_panel.hpp"
#include "gui/play/go/go_argument.hpp"
#include "gui/play/go/go_ending.hpp"
#include "gui/play/go/go_reminder.hpp"
#include "gui/play/go/offer_panel.hpp"
#include "gui/play/go/order_sheet.hpp"
#include "gui/play/pages/page.hpp"

namespace sandtable::gui {

// Whose go it is, and everything that they may do. The ladder and Roll stay at the foot, always in one place.
class GoPage final : public Page {
  Q_OBJECT

 public:
  explicit GoPage(GameDocument& document);

  void refresh() override;
  void confirm() override;
  [[nodiscard]] Value unsent() const override;
  void restore(const Value& unsent) override;
  QLineEdit* line_for_words() override;
  // The line that waits for dice or votes, if one does.
  [[nodiscard]] QLineEdit* line_for_numbers() const;

  // Returns a word for the map to put on each counter that this one could attack.
  std::map<UnitId, QString> pick_up(const UnitId& unit);

  [[nodiscard]] GoArgument& argument() { return argument_; }
  [[nodiscard]] CombatLine& combat_line() const { return *line_; }
  [[nodiscard]] CounterPanel& counter() const { return *counter_; }
  [[nodiscard]] GoEnding& ending() const { return *ending_; }
  [[nodiscard]] OfferPanel& offers() const { return *offers_; }
  [[nodiscard]] GoReminder& reminder() const { return *reminder_; }

 Q_SIGNALS:
  void resolving_asked();

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void arrange();
  void scroll_to_the_template();
  void make_room_for_the_argument(bool wanted);
  void show_counter_panel();
  void show_marches();
  void show_orders();
  void show_unseen_move();

  TextLabel* prompt_;
  GoReminder* reminder_;
  Banner* unseen_move_;
  CombatCard* combat_;
  CombatLine* line_;
  Checklist* checklist_;
  CounterPanel* counter_;
  OfferPanel* offers_;
  OrderSheet* orders_;
  GoArgument argument_;
  QWidget* body_;
  QScrollArea* scroll_;
  GoEnding* ending_;
  QWidget* foot_;
  QWidget* buttons_;
  bool arguing_ = false;
  UnitId held_;
};

}  // namespace sandtable::gui
