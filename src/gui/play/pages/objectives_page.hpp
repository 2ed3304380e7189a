#pragma once

#include "gui/play/pages/page.hpp"

namespace sandtable::gui {

// Once the game is over, each role says how it did, and then the umpire does.
class ObjectivesPage final : public Page {
  Q_OBJECT

 public:
  explicit ObjectivesPage(GameDocument& document);

  void refresh() override;

 private:
  QWidget* make_row(const Objective& objective);

  // For each objective: the role's own score, and the umpire's.
  std::vector<std::pair<ChipRow*, ChipRow*>> scores_;
};

}  // namespace sandtable::gui
