#pragma once

#include <QLineEdit>
#include <QWidget>

#include "gui/document/choosers.hpp"
#include "gui/teams/team_server.hpp"

namespace sandtable::gui {

// Chooses the address that the links name: one of the computer's own, or a tunnel's or a proxy's.
class AddressPanel final : public QWidget {
  Q_OBJECT

 public:
  explicit AddressPanel(TeamServer& server);

  // Asks the system for its addresses again, since the computer may have joined another network.
  void refresh();
  void use_public_address();
  // Why a phone may not reach the chosen address. Empty if nothing is known against it.
  [[nodiscard]] const QString& doubt() const { return doubt_; }

 private:
  TeamServer* server_;
  Chooser* own_;
  QLineEdit* public_;
  QString doubt_;
};

}  // namespace sandtable::gui
