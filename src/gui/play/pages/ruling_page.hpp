#pragma once

#include <QLineEdit>

#include "gui/document/choosers.hpp"
#include "gui/play/argument/effect_editor.hpp"
#include "gui/play/pages/page.hpp"

namespace sandtable::gui {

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
