#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <optional>

#include "gui/help/advice.hpp"
#include "gui/kit/banner.hpp"
#include "gui/play/go/turn_resolver.hpp"
#include "gui/play/pages/page.hpp"

class QLineEdit;
class QPushButton;
class QScrollArea;

namespace sandtable::gui {

class ArgumentForm;

class Chooser;
class Checklist;
class CombatLine;
class CombatCard;
class CounterPanel;
class OfferPanel;
class OrderSheet;
class MethodPanel;
class ChipRow;
class TextLabel;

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
  // Answers `places_wanted`.
  void choose_place(const PlaceId& place);
  void end_go();
  // Opens the orders, and rolls everything that is left in the turn.
  void resolve_turn(std::chrono::milliseconds pause);
  // Arguments from a player's reply, to be rated one after another in this go.
  void queue(std::vector<Value> arguments);
  // Puts this role's sealed argument in the form, ahead of any others.
  void rate(const RoleId& role);
  void argue_out_of_turn();
  // These lend the form to an argument that is nobody's go. Without a step, it is against the latest success.
  void begin_saving(std::optional<StepId> success);
  void begin_trigger(const Trigger& trigger);
  // What is in the form, with its rating, for a contest to start from. Null when it is blank.
  [[nodiscard]] Value argument_in_hand() const;
  void drop_argument();
  static Value argument_on(const Floor& floor);
  // Closes an argument that was opened beside the go, unless somebody has written in it.
  void put_argument_away();
  void suggest_attack(const PlaceId& place);
  [[nodiscard]] Drafting drafting() const;
  [[nodiscard]] QString claim() const;
  [[nodiscard]] CounterPanel& counter() const { return *counter_; }
  [[nodiscard]] CombatLine& combat_line() const { return *line_; }

 Q_SIGNALS:
  void notes_asked();
  void army_asked(const sandtable::SideId& side);
  void resolving_asked();
  void sealed_asked();
  void question(const QString& message, const std::vector<sandtable::gui::Answer>& answers);
  void debrief_asked();
  void contest_asked();
  void objectives_asked();
  void same_again_asked();
  // The argument waits for a click on one of these places. Empty when it does not.
  void places_wanted(const std::vector<sandtable::PlaceId>& places);
  // The argument is done with, so the focus can leave the form.
  void rolled();

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  QWidget* make_remarks();
  void arrange();
  // The go is played with counters, and an argument is the exception.
  [[nodiscard]] bool arguing_is_aside() const;
  void show_reminders();
  void show_form();
  void show_veil(bool veiled);
  void show_ways_to_end(bool arguing);
  void show_forecast();

  // go_actions.cpp
  void connect_buttons();
  // The second half of a double click, or of a double Enter, was meant for what was there before.
  [[nodiscard]] bool is_too_soon() const;
  void take_back(const Command& command);
  // Asks for whatever the argument still lacks, and otherwise sends it.
  void roll();
  void send_argument();
  void propose();
  void remark(bool against);
  void pass();

  // go_moves.cpp
  void show_move_hint(bool arguing);
  bool offer_to_take_back_a_move();

  // go_sealed.cpp
  void show_orders();
  void take_unrated();
  [[nodiscard]] bool seals_are_hidden() const;
  // Does it now, unless an argument would be left unrated, and then asks first.
  void close_orders(const std::function<void()>& close);

  // go_methods.cpp
  void connect_methods();
  void show_odds();
  void show_remarks();
  void lend_form(const QString& why, Value command, const Value& argument);
  bool offer_reroll();

  TextLabel* prompt_;
  Banner* reminder_;
  Banner* move_hint_;
  Banner* unseen_move_;
  CombatCard* combat_;
  CombatLine* line_;
  Checklist* checklist_;
  CounterPanel* counter_;
  OfferPanel* offers_;
  OrderSheet* orders_;
  ArgumentForm* form_;
  Banner* veil_;
  CombatCard* forecast_;
  Chooser* speaker_;
  QLineEdit* remark_;
  ChipRow* weighed_remarks_;
  QWidget* remarks_;
  Banner* purpose_;
  QWidget* body_;
  QScrollArea* scroll_;
  MethodPanel* method_;
  QPushButton* roll_;
  QLineEdit* die_;
  QPushButton* propose_;
  QPushButton* end_;
  QPushButton* argue_;
  QPushButton* resolve_;
  QWidget* closing_;
  QWidget* foot_;
  QWidget* buttons_;
  // Roll was pressed, and only the place is still to be chosen.
  bool rolls_when_placed_ = false;
  bool out_of_turn_ = false;
  // The command that Roll sends, when that is not `argue`, and the go in which the form was lent to it.
  Value lent_to_;
  std::string lent_in_;
  // The room's screen follows the typing, a moment behind.
  QTimer update_floor_;
  TurnResolver resolver_;
  std::vector<Value> queued_;
  std::string queued_for_;
  // The undone argument that the form was filled from.
  std::optional<StepId> taken_back_;
  QElapsedTimer since_last_step_;
};

}  // namespace sandtable::gui
