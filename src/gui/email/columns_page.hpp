#pragma once

#include "gui/document/choosers.hpp"
#include "gui/email/form_intake.hpp"
#include "gui/play/pages/page.hpp"
#include "mail/form_columns.hpp"

namespace sandtable::gui {

// What each column of a form's sheet was taken to mean, for the umpire to change or confirm.
class ColumnsPage final : public Page {
  Q_OBJECT

 public:
  ColumnsPage(GameDocument& document, FormIntake& intake);
  void refresh() override {}
  void confirm() override;

 private:
  FormIntake* intake_;
  mail::FormColumns columns_;
  std::vector<Chooser*> meanings_;
};

}  // namespace sandtable::gui
