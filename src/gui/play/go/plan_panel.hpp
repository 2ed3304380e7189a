#pragma once

#include <QLineEdit>
#include <QPushButton>
#include <QWidget>
#include <optional>
#include <set>

#include "gui/play/argument/argument_form.hpp"
#include "view/view.hpp"

namespace sandtable::gui {

// The plan that a team has sent for this go. Its words go in the form, and this shows whose it is and how it
// moves. The plan in hand is never swapped for a newer one unless the umpire asks.
class PlanPanel final : public QWidget {
  Q_OBJECT

 public:
  PlanPanel(GameDocument& document, ArgumentForm& form);

  // Keeps up with the game, and lets go of a plan that is no longer due.
  void follow();
  void note_arrival();
  void note_undo() { undone_ = item(); }
  // Puts the first plan that is due in the form, if that is blank.
  void take_next();
  void release();
  // `open` is false while the form is hidden.
  void show_plan(bool open);

  [[nodiscard]] bool has_plan() const { return plan_.has_value(); }
  [[nodiscard]] bool moves() const {
    return plan_ && ((!stays_ && !plan_->would_move.empty()) || (forces_ && !plan_->could_force.empty()));
  }
  // Someone other than the umpire could read this screen, and the umpire has not let the words through.
  [[nodiscard]] bool is_veiled() const;
  // Offers the ways to lift that veil.
  void explain_veil(Banner& veil);
  // Asks for the projector to be covered, and then shows the plan.
  void read_unseen();

  // Turns an `argue` or a `propose` into the `accept` that plays the plan with it.
  [[nodiscard]] Value accepting(Value argument) const;
  // Does it now, unless the team has replaced the plan, and then asks first.
  void unless_replaced(const std::function<void()>& play);
  // False unless the focus is in the advice.
  bool confirm();

  // The page lays it out.
  [[nodiscard]] Banner* notice() const { return notice_; }

 Q_SIGNALS:
  void taken();
  void changed();

 private:
  [[nodiscard]] const SentView* first_due() const;
  [[nodiscard]] ItemId item() const {
    return newer_.value_or(plan_ ? plan_->item.value_or(ItemId::none) : ItemId::none);
  }
  [[nodiscard]] bool is_private() const;
  [[nodiscard]] bool room_has_seen() const;
  void take(ItemId id, bool with_words);
  // Lets the room read the plan, unless it is secret.
  void unveil();
  void show_notice();
  void send_back();

  GameDocument* document_;
  ArgumentForm* form_;
  TextLabel* heading_;
  TextLabel* move_;
  QPushButton* stay_;

  TextLabel* doubts_;
  QLineEdit* advice_;
  QWidget* advice_row_;
  Banner* notice_;

  std::optional<SentView> plan_;
  // What the team has sent in its place.
  std::optional<ItemId> newer_;
  std::string go_;
  bool stays_ = false;
  // The umpire will have its move made, though the rules refuse it.
  bool forces_ = false;
  // The room may have heard this one before its roll was undone.
  ItemId undone_{};
  std::set<ItemId> shown_;
};

}  // namespace sandtable::gui
