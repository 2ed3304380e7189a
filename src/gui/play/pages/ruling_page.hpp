#pragma once

#include "gui/play/pages/page.hpp"

class QLineEdit;

namespace sandtable::gui {

class AudiencePicker;
class ChipRow;
class EffectEditor;
class TextLabel;

// The umpire changes anything, at any time.
class RulingPage final : public Page {
  Q_OBJECT

 public:
  explicit RulingPage(GameDocument& document);

  void refresh() override;
  void confirm() override;
  void restore(const Value& unsent) override;
  // Opens with this effect ready to edit.
  void start_with(const Effect& effect);
  [[nodiscard]] bool holds_secret() const;

 private:
  [[nodiscard]] bool note_is_public() const;
  // An audience has been chosen, and it is not everyone.
  [[nodiscard]] bool is_for_some() const;
  void set_audience(const Value& viewers);

  ChipRow* kinds_;

  EffectEditor* effects_;
  QLineEdit* note_;
  AudiencePicker* audience_;
  TextLabel* who_hears_;
};

}  // namespace sandtable::gui
