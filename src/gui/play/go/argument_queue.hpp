#pragma once

#include "view/view.hpp"

namespace sandtable::gui {

class ArgumentForm;
class GameDocument;

// Fills the form with arguments that were written elsewhere: in a player's reply, under seal, by a bot, or
// before an undo.
class ArgumentQueue {
 public:
  ArgumentQueue(const GameDocument& document, ArgumentForm& form) : document_(&document), form_(&form) {}

  static Value argument_on(const Floor& floor);
  // Arguments from a player's reply, which wait only until the go ends.
  [[nodiscard]] const std::vector<Value>& replies() const { return replies_; }
  void set_replies(std::vector<Value> arguments);
  // The argument in the form has been rolled.
  void drop_rolled();
  // Puts this role's sealed argument in the form, ahead of any others.
  void take_sealed(const RoleId& role);
  void drop_stale_replies();
  void take_next();
  // Brings an undone argument back to be corrected. False if it has not filled the form.
  bool take_back(const Command& command);
  void drop_redone();

 private:
  const GameDocument* document_;
  ArgumentForm* form_;
  std::vector<Value> replies_;
  std::string go_;
  // The undone argument that the form was filled from.
  std::optional<StepId> taken_back_;
};

}  // namespace sandtable::gui
