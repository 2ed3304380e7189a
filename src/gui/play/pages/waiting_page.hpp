#pragma once

#include "gui/play/pages/page.hpp"

namespace sandtable::gui {

// Lists the triggered secrets and the injects that are still to come.
class WaitingPage final : public Page {
  Q_OBJECT

 public:
  explicit WaitingPage(GameDocument& document);

  void refresh() override;

 Q_SIGNALS:
  void triggered(const sandtable::Trigger& trigger);
  void new_inject_asked();

 private:
  void add_card(const Runs& words, const std::vector<Answer>& answers);

  QWidget* cards_;
};

}  // namespace sandtable::gui
