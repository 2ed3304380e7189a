#pragma once

#include "gui/email/form_intake.hpp"
#include "gui/play/pages/page.hpp"

namespace sandtable::gui {

// How teams can send their plans by a Google or Microsoft form, and the questions to put in it.
class PastePage final : public Page {
  Q_OBJECT

 public:
  PastePage(GameDocument& document, FormIntake& intake);
  void refresh() override {}
  void confirm() override;

 Q_SIGNALS:
  void columns_asked();

 private:
  void open_saved_sheet();
  void take(const std::string& text, const QString& otherwise);

  FormIntake* intake_;
};

}  // namespace sandtable::gui
