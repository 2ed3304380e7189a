#pragma once

#include <QElapsedTimer>

#include "gui/help/advice.hpp"
#include "gui/play/go/argument_queue.hpp"
#include "gui/play/go/argument_sender.hpp"
#include "gui/play/go/combat_card.hpp"
#include "gui/play/go/fact_reminder.hpp"
#include "gui/play/go/remarks_panel.hpp"
#include "gui/play/go/waiting_words.hpp"

namespace sandtable::gui {

// Orders are being given under seal, and the console is not showing the view of whoever gives them.
bool seals_are_hidden(const GameDocument& document);

// The argument that the umpire has in hand. It decides whether the form is open, veiled or put away, and
// whose words are in it. The page lays out its widgets.
class GoArgument final : public QObject {
  Q_OBJECT

 public:
  GoArgument(GameDocument& document, const QWidget& page);

  // Called once its widgets are on the page. It takes up any argument that is before the room.
  void start();
  void refresh();
  // Returns whether Enter was wanted for something that comes before the roll.
  bool confirm();
  // Asks first if a remark from the room has been typed and not added.
  void roll();
  QLineEdit* line_for_words();
  // Those that could be waiting for a die or for votes. Some may be null.
  [[nodiscard]] std::vector<QLineEdit*> lines_for_numbers() const;
  // A rating, a vote or a verdict, by its number.
  void press_digit(int digit);
  [[nodiscard]] Value unsent() const;
  void restore(const Value& unsent);

  // What would be written here is secret, and this screen may not show it yet.
  [[nodiscard]] bool is_veiled() const { return !veil_->isHidden(); }
  void unveil();
  // The umpire has pasted this role's plan, so it takes the place of whatever the form has of theirs.
  void take_new_plan(const RoleId& role);
  void argue_out_of_turn();
  void stop_arguing_out_of_turn() { out_of_turn_ = false; }
  // This counter has been picked up.
  void remind_of(const UnitId& unit);
  // What is in the form, with its rating, for a contest to start from. Null when it is blank.
  [[nodiscard]] Value in_hand() const;
  void drop();
  // Closes an argument that was opened beside the go, unless somebody has written in it.
  void put_away();
  [[nodiscard]] Drafting drafting() const;
  // The second half of a double click, or of a double Enter, was meant for what was there before.
  [[nodiscard]] bool is_too_soon() const;

  // The widgets that scroll with the form, and those that stay above Roll, each from the top down.
  [[nodiscard]] std::vector<QWidget*> body() const {
    return {plan_, special_, form_, veil_, facts_, forecast_, remarks_};
  }
  [[nodiscard]] std::vector<QWidget*> foot(QWidget* reminder) const {
    return {waiting_words_, plan_->notice(), reminder, move_hint_, method_};
  }
  [[nodiscard]] Banner* veil() const { return veil_; }
  [[nodiscard]] QPushButton* argue_button() const { return argue_; }
  [[nodiscard]] const ArgumentSender& controls() const { return sender_; }
  [[nodiscard]] const PlanPanel& plan() const { return *plan_; }
  [[nodiscard]] ArgumentForm& form() const { return *form_; }
  [[nodiscard]] MoveHint& move_hint() const { return *move_hint_; }
  [[nodiscard]] SpecialArgument& special() const { return *special_; }

 Q_SIGNALS:
  // Its widgets have been shown or hidden. An argument that is wanted may still be veiled.
  void shown(bool wanted);
  // The whole page must be refreshed.
  void outdated();
  void sealed_asked();
  void contest_asked();
  // The argument has been rolled or shown to the room, so the focus can leave the form.
  void focus_released();

 private:
  [[nodiscard]] const View& view() const { return document_->view(); }
  void connect_buttons();
  void connect_form();
  void connect_inbox();
  void follow_inbox(bool may_take);
  void show();
  void show_veil(bool veiled);
  void show_forecast();
  void take_back(const Command& command);
  void cancel();

  GameDocument* document_;
  const QWidget* page_;
  ArgumentForm* form_;
  PlanPanel* plan_;
  MoveHint* move_hint_;
  Banner* veil_;
  FactReminder* facts_;
  CombatCard* forecast_;
  RemarksPanel* remarks_;
  SpecialArgument* special_;
  MethodPanel* method_;
  WaitingWords* waiting_words_;
  QPushButton* argue_;
  ArgumentSender sender_;
  ArgumentQueue queue_;
  // The half-written argument that a special one has interrupted, as `unsent` gave it.
  Value set_aside_;
  bool out_of_turn_ = false;
  // A plan arrived while the umpire was busy with the form, so it waits to be asked for.
  bool plan_held_ = false;
  QElapsedTimer since_last_step_;
};

}  // namespace sandtable::gui
