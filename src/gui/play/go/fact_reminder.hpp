#pragma once

#include "gui/kit/text_label.hpp"
#include "view/view.hpp"

namespace sandtable::gui {

// Brings up the standing facts that bear on a battle, on a move that is open, or on the counter in hand.
class FactReminder final : public TextLabel {
 public:
  FactReminder();

  // It is remembered after it is put down, until the go ends, so that a fact about where it went still comes
  // up.
  void note_counter(const UnitId& unit, const View& view);
  // `effects` are those of the argument that is being written.
  void refresh(const View& view, const std::vector<Effect>& effects);

 private:
  UnitId counter_;
  std::string go_;
};

}  // namespace sandtable::gui
