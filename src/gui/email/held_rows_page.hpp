#pragma once

#include "gui/email/form_intake.hpp"
#include "gui/play/pages/page.hpp"

namespace sandtable::gui {

// The rows of a form that could not go in by themselves, one at a time, to give to a team or to leave out.
class HeldRowsPage final : public Page {
  Q_OBJECT

 public:
  HeldRowsPage(GameDocument& document, FormIntake& intake);
  void refresh() override;

 private:
  FormIntake* intake_;
  TextLabel* row_;
  ChipRow* teams_;
};

}  // namespace sandtable::gui
