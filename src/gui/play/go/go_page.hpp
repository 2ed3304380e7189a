#pragma once

#include <QElapsedTimer>
#include <QScrollArea>
#include <optional>

#include "gui/help/advice.hpp"
#include "gui/play/argument/argument_form.hpp"
#include "gui/play/go/argument_queue.hpp"
#include "gui/play/go/argument_sender.hpp"
#include "gui/play/go/checklist.hpp"
#include "gui/play/go/combat_card.hpp"
#include "gui/play/go/counter_panel.hpp"
#include "gui/play/go/fact_reminder.hpp"
#include "gui/play/go/go_ending.hpp"
#include "gui/play/go/go_reminder.hpp"
#include "gui/play/go/move_hint.hpp"
#include "gui/play/go/offer_panel.hpp"
#include "gui/play/go/order_sheet.hpp"
#include "gui/play/go/plan_panel.hpp"
#include "gui/play/go/remarks_panel.hpp"
#include "gui/play/go/special_argument.hpp"
#include "gui/play/go/waiting_words.hpp"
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
  // What would be written here is secret, and this screen may not show it yet.
  [[nodiscard]] bool is_veiled() const { return !veil_->isHidden(); }
  void unveil();
  // A rating, a vote or a verdict, by its number.
  void press_digit(int digit);
  // The umpire has pasted this role's plan, so it takes the place of whatever the form has of theirs.
  void take_new_plan(const RoleId& role);
  void argue_out_of_turn();
  // This counter has been picked up.
  void remind_of(const UnitId& unit);
  // What is in the form, with its rating, for a contest to start from. Null when it is blank.
  [[nodiscard]] Value argument_in_hand() const;
  void drop_argument();

  // Closes an argument that was opened beside the go, unless somebody has written in it.
  void put_argument_away();
  [[nodiscard]] Drafting drafting() const;

  [[nodiscard]] ArgumentForm& form() const { return *form_; }
  [[nodiscard]] CombatLine& combat_line() const { return *line_; }
  [[nodiscard]] CounterPanel& counter() const { return *counter_; }
  [[nodiscard]] GoEnding& ending() const { return *ending_; }
  [[nodiscard]] MoveHint& move_hint() const { return *move_hint_; }
  [[nodiscard]] OfferPanel& offers() const { return *offers_; }
  [[nodiscard]] GoReminder& reminder() const { return *reminder_; }
  [[nodiscard]] SpecialArgument& special() const { return *special_; }

 Q_SIGNALS:
  void resolving_asked();
  void sealed_asked();
  void contest_asked();
  // The argument is done with, so the focus can leave the form.
  void rolled();

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void connect_buttons();
  void connect_argument();
  void connect_inbox();
  void follow_inbox(bool may_take);
  void arrange();
  [[nodiscard]] bool seals_are_hidden() const;
  void show_orders();
  void show_unseen_move();
  void show_form();
  void show_veil(bool veiled);
  void show_forecast();
  // The second half of a double click, or of a double Enter, was meant for what was there before.
  [[nodiscard]] bool is_too_soon() const;
  void take_back(const Command& command);
  void cancel_argument();

  TextLabel* prompt_;
  GoReminder* reminder_;
  Banner* unseen_move_;
  CombatCard* combat_;
  CombatLine* line_;
  Checklist* checklist_;
  CounterPanel* counter_;
  OfferPanel* offers_;
  OrderSheet* orders_;
  ArgumentForm* form_;
  PlanPanel* plan_;
  MoveHint* move_hint_;
  Banner* veil_;
  FactReminder* facts_;
  CombatCard* forecast_;
  RemarksPanel* remarks_;
  SpecialArgument* special_;
  QWidget* body_;
  QScrollArea* scroll_;
  MethodPanel* method_;
  WaitingWords* waiting_words_;
  ArgumentSender sender_;
  ArgumentQueue queue_;
  QPushButton* argue_;
  GoEnding* ending_;
  QWidget* foot_;
  QWidget* buttons_;
  bool out_of_turn_ = false;
  // A plan arrived while the umpire was busy with the form, so it waits to be asked for.
  bool plan_held_ = false;
  QElapsedTimer since_last_step_;
};

}  // namespace sandtable::gui
