#pragma once

#include <QCheckBox>

#include "gui/document/choosers.hpp"
#include "gui/play/pages/page.hpp"

namespace sandtable::gui {

// "steady" and "random", with their names.
std::vector<Named> bot_names();

// Who is in each chair.
class BotsPage final : public Page {
  Q_OBJECT

 public:
  explicit BotsPage(GameDocument& document);
  void refresh() override;

 private:
  QWidget* make_short_cuts();
  void seat(const std::vector<Chair>& chairs);

  std::vector<std::pair<RoleId, Chooser*>> chairs_;
  QCheckBox* rates_;
};

}  // namespace sandtable::gui
