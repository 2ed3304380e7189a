#pragma once

#include "gui/kit/banner.hpp"
#include "gui/play/argument/argument_form.hpp"

namespace sandtable::gui {

// Gives the form over to a saving argument or a triggered one, which is nobody's go, and says so above it.
class SpecialArgument final : public Banner {
  Q_OBJECT

 public:
  SpecialArgument(GameDocument& document, ArgumentForm& form)
      : Banner("purpose"), document_(&document), form_(&form) {}

  void begin(const QString& why, Value command, const Value& argument);
  // Without a step, it is against the latest success.
  void begin_saving(std::optional<StepId> success);
  void begin_trigger(const Trigger& trigger);
  void end();
  [[nodiscard]] bool is_open() const { return !command_.is_null(); }
  // The go in which it began has ended.
  [[nodiscard]] bool is_stale() const;
  // What Roll sends in place of `argue`.
  [[nodiscard]] const Value& command() const { return command_; }

 Q_SIGNALS:
  // The form is about to be taken from the go's own argument.
  void interrupting();
  void begun();
  void cancelled();

 private:
  GameDocument* document_;
  ArgumentForm* form_;
  Value command_;
  std::string go_;
};

}  // namespace sandtable::gui
