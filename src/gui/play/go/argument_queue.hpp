#pragma once

#include "gui/play/argument/argument_form.hpp"

namespace sandtable::gui {

// Fills the form with arguments that were written elsewhere: under seal, by a bot, or before an undo.
class ArgumentQueue {
 public:
  ArgumentQueue(const GameDocument& document, ArgumentForm& form) : document_(&document), form_(&form) {}

  static Value argument_on(const Floor& floor);
  void take_next();
  // Brings an undone argument back to be corrected. False if it has not filled the form.
  bool take_back(const Command& command);
  // Forgets an undone argument once it has been redone, and returns whether it did.
  bool drop_redone();

 private:
  const GameDocument* document_;
  ArgumentForm* form_;
  // The undone argument that the form was filled from.
  std::optional<StepId> taken_back_;
};

}  // namespace sandtable::gui
