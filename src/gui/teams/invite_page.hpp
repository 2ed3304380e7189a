#pragma once

#include <QPushButton>

#include "gui/play/pages/page.hpp"
#include "gui/teams/address_panel.hpp"
#include "gui/teams/device_list.hpp"

namespace sandtable::gui {

// The ways for a team to join, and who has. It shows no link, so the room may see it. It closes when the
// server stops.
class InvitePage final : public Page {
  Q_OBJECT

 public:
  InvitePage(GameDocument& document, TeamServer& server);

  void refresh() override;
  void confirm() override;
  // Words that are typed elsewhere are never an address.
  QLineEdit* line_for_words() override { return nullptr; }
  [[nodiscard]] Value unsent() const override { return {}; }

 Q_SIGNALS:
  void form_asked();
  void manual_asked(const QString& page);

 private:
  QWidget* make_slips();
  QWidget* make_rest();
  void show_address();

  TeamServer* server_;
  TextLabel* address_;
  TextLabel* code_;
  TextLabel* doubt_;
  QPushButton* projector_;
  AddressPanel* addresses_;
  QWidget* slips_ = nullptr;
  QPushButton* uncover_slips_;
  DeviceList* devices_;
};

}  // namespace sandtable::gui
