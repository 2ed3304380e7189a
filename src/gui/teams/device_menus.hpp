#pragma once

#include <QPoint>

#include "gui/teams/team_server.hpp"

// What the umpire can do about a device or a link.
namespace sandtable::gui {

// The roles that people play, as the room knows them.
std::vector<RoleView> teams_of(const GameDocument& document);

// Asks which team a device that gave the room code belongs to.
void open_admission_menu(GameDocument& document, TeamServer& server, teams::DeviceId device, QWidget& parent,
                         QPoint at);
// For a role, or for those who only watch.
void open_link_menu(GameDocument& document, TeamServer& server, const ViewerId& viewer, QWidget& parent,
                    QPoint at);
// A team's link waits until the screen may show secrets, since it will be pasted there.
void copy_link(GameDocument& document, TeamServer& server, const ViewerId& viewer, const QWidget& from);

}  // namespace sandtable::gui
