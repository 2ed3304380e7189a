#pragma once

#include "base/ids.hpp"
#include "gui/kit/banner.hpp"
#include "gui/play/argument/argument_form.hpp"

namespace sandtable::gui {

// Asks where an argument moves its unit, and warns when the unit that it hides has been seen to move.
class MoveHint final : public Banner {
  Q_OBJECT

 public:
  MoveHint(GameDocument& document, ArgumentForm& form);

  void refresh(bool arguing);
  // Puts the roll off until a place is chosen. False when the argument needs none.
  bool delay_roll();
  void choose_place(const PlaceId& place);

 Q_SIGNALS:
  // The argument waits for a click on one of these places. Empty when it does not.
  void places_wanted(const std::vector<sandtable::PlaceId>& places);
  void ready_to_roll();

 private:
  bool offer_to_take_back_a_move();
  std::vector<Answer> ways_to(const PlaceId& place);

  GameDocument* document_;
  ArgumentForm* form_;
  bool rolls_when_placed_ = false;
  // More than one unit could go here. The question of which is dropped as soon as the form changes.
  PlaceId clicked_;
};

}  // namespace sandtable::gui
