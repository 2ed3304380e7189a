#pragma once

#include <QPushButton>

#include <QDeadlineTimer>
#include "gui/play/argument/argument_form.hpp"
#include "gui/play/go/combat_line.hpp"
#include "gui/play/go/turn_resolver.hpp"
#include "view/view.hpp"

namespace sandtable::gui {

// The go is played with counters, and an argument is the exception.
bool arguing_is_aside(const View& view);

bool is_a_bots_go(const View& view);

// Ends a go or a turn, and asks first if anything would be left undone. It is the row of buttons for ending
// a whole turn.
class GoEnding final : public QWidget {
  Q_OBJECT

 public:
  GoEnding(GameDocument& document, const ArgumentForm& form, CombatLine& line);

  // While only a go would end, the button for that stands in `go_row`.
  void refresh(bool arguing, QWidget& go_row);
  void end_go();
  // Opens the orders, and rolls everything that is left in the turn.
  void resolve_turn(std::chrono::milliseconds pause);
  [[nodiscard]] QPushButton* end_button() const { return end_; }
  [[nodiscard]] QPushButton* resolve_button() const { return resolve_; }

 Q_SIGNALS:
  void passing();

 private:
  void pass();
  // Does it now, unless an argument would be left unrated, and then asks first.
  void close_orders(const std::function<void()>& close);

  GameDocument* document_;
  const ArgumentForm* form_;
  CombatLine* line_;
  QPushButton* end_;
  QPushButton* resolve_;
  TurnResolver resolver_;
  // Runs for a few seconds after a go has begun because the last one ended by itself.
  QDeadlineTimer just_begun_;
};

}  // namespace sandtable::gui
