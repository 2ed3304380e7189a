#include "gui/teams/device_menus.hpp"

#include <QCoreApplication>
#include <QMenu>

#include "gui/document/game_document.hpp"
#include "gui/kit/copying.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {
namespace {

struct DeviceMenus {
  Q_DECLARE_TR_FUNCTIONS(DeviceMenus)
};

QMenu* passing_menu(QWidget& parent) {
  auto* menu = new QMenu(&parent);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  return menu;
}

QString link_name(const GameDocument& document, const ViewerId& viewer) {
  return viewer == Viewer::room().id ? DeviceMenus::tr("The watching link")
                                     : DeviceMenus::tr("%1 link").arg(document.whose(viewer.str(), 40));
}

}  // namespace

std::vector<RoleView> teams_of(const GameDocument& document) {
  std::vector<RoleView> roles;
  for (const RoleView& role : document.room_view()->roles) {
    if (role.bot.empty()) roles.push_back(role);
  }
  return roles;
}

void open_admission_menu(GameDocument& document, TeamServer& server, teams::DeviceId device, QWidget& parent,
                         QPoint at) {
  QMenu* menu = passing_menu(parent);
  const auto offer = [&](const QString& label, const ViewerId& viewer) {
    menu->addAction(label, &server, [&server, device, viewer] { server.admit(device, viewer); });
  };
  const Presences& presences = document.presences();
  for (const RoleView& role : teams_of(document)) {
    const QString name = for_button(cut_short(qs(role.name), 40));
    offer(presences && presences->contains(role.id) ? DeviceMenus::tr("%1 (has a device)").arg(name) : name,
          ViewerId(role.id.str()));
  }
  menu->addSeparator();
  offer(DeviceMenus::tr("Only watching"), Viewer::room().id);
  menu->addAction(DeviceMenus::tr("Turn it away"), &server, [&server, device] { server.remove(device); });
  menu->popup(at);
}

void open_link_menu(GameDocument& document, TeamServer& server, const ViewerId& viewer, QWidget& parent,
                    QPoint at) {
  const auto tell_of_ending = [&document, viewer] {
    document.complain(DeviceMenus::tr("%1 has ended. Any that you print or copy from now on is a new one.")
                          .arg(link_name(document, viewer)));
  };
  QMenu* menu = passing_menu(parent);
  menu->addAction(DeviceMenus::tr("Copy the link"), &server,
                  [&document, &server, viewer, window = parent.window()] {
                    copy_link(document, server, viewer, *window);
                  });
  menu->addSeparator();
  for (const teams::Device& device : server.devices()) {
    if (device.viewer != viewer) continue;
    menu->addAction(DeviceMenus::tr("Remove %1").arg(qs(device.name)), &server,
                    [&server, device, tell_of_ending] {
                      if (device.by_link) tell_of_ending();
                      server.remove(device.id);
                    });
  }
  menu->addAction(DeviceMenus::tr("Renew the link, and remove its devices"), &server,
                  [&server, viewer, tell_of_ending] {
                    tell_of_ending();
                    server.renew(viewer);
                  });
  menu->popup(at);
}

void copy_link(GameDocument& document, TeamServer& server, const ViewerId& viewer, const QWidget& from) {
  const bool only_watches = viewer == Viewer::room().id;
  const auto copy = [&document, &server, viewer, only_watches, window = from.window()] {
    if (!server.is_on() || !copy_text(qs(server.links({viewer}).front()), *window)) return;
    const QString advice = only_watches ? DeviceMenus::tr("It shows only what the room may know.")
                                        : DeviceMenus::tr("Send it to that team alone.");
    document.complain(DeviceMenus::tr("%1 is copied. %2").arg(link_name(document, viewer), advice));
  };
  only_watches ? copy() : document.privacy().with_secrets(copy);
}

}  // namespace sandtable::gui
