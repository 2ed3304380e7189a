#include "gui/teams/invite_page.hpp"

#include "gui/debrief/pack_panel.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/teams/device_menus.hpp"
#include "gui/teams/slips.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {
namespace {

reports::Document slips_for(const GameDocument& document, TeamServer& server) {
  const std::vector<RoleView> roles = teams_of(document);
  std::vector<ViewerId> viewers;
  viewers.reserve(roles.size());
  for (const RoleView& role : roles) viewers.emplace_back(role.id.str());
  const std::vector<std::string> links = server.links(viewers);
  std::vector<Slip> slips;
  slips.reserve(links.size());
  for (const RoleView& role : roles) {
    slips.push_back({side_run(qs(role.name), document.view().sides.find(role.side)),
                     role.team == role.name ? QString() : qs(role.team), links.at(slips.size())});
  }
  const std::string& name = document.setup().name;
  return slips_to_print(qs(name.empty() ? document.view().title : name), slips, server.short_address(),
                        server.room_code());
}

}  // namespace

InvitePage::InvitePage(GameDocument& document, TeamServer& server)
    : Page(document, "invite"),
      server_(&server),
      address_(with_name("address", new TextLabel({}, {.scale = 1.6}))),
      code_(with_name("room-code", new TextLabel({}, {.scale = 1.6}))),
      doubt_(with_name("doubt", new TextLabel)),
      projector_(make_button({}, "show-code")),
      addresses_(new AddressPanel(server)),
      uncover_slips_(make_button(tr("Print or save the slips…"), "uncover-slips")),
      devices_(new DeviceList(document, server)) {
  addresses_->hide();
  QPushButton* another = make_button(tr("Another address…"), "another-address", this, [this] {
    addresses_->setVisible(addresses_->isHidden());
    show_address();
  });
  frame(tr("Invite teams"),
        column_of({section(tr("Join by the room code"),
                           column_of({address_, code_, doubt_, flow_of({projector_, another}), addresses_})),
                   section(tr("Or by a slip with a QR code"), make_slips()), section(tr("Devices"), devices_),
                   make_rest()},
                  14));
  connect(projector_, &QPushButton::clicked, this,
          [this] { server_->put_on_the_projector(!server_->is_on_the_projector()); });
  connect(server_, &TeamServer::changed, this, [this] {
    if (!server_->is_on()) {
      if (isVisible()) Q_EMIT finished();
      return;
    }
    show_address();
    refresh();
  });
  show_address();
}

QWidget* InvitePage::make_slips() {
  slips_ = new PackPanel([this] { return slips_for(document(), *server_); }, tr("Print the slips…"));
  // A print preview, or the saved file, would show the room every team's code.
  connect(uncover_slips_, &QPushButton::clicked, this, [this] { document().privacy().with_secrets([] {}); });
  return column_of({slips_, flow_of({uncover_slips_})}, 0);
}

QWidget* InvitePage::make_rest() {
  QPushButton* watch = make_button(tr("Copy a link for watching"), "copy-watching-link");
  QPushButton* stop = make_button(tr("Stop"), "stop-serving", server_, &TeamServer::stop);
  QPushButton* form = make_button(tr("Use a form"), "use-form", this, &InvitePage::form_asked, Look::chip);
  QPushButton* help = make_button(tr("If nobody connects"), "teams-help", Look::chip);
  stop->setToolTip(tr("Shuts every device out until you invite the teams again"));
  connect(watch, &QPushButton::clicked, this,
          [this] { copy_link(document(), *server_, Viewer::room().id, *this); });

  connect(help, &QPushButton::clicked, this, [this] { Q_EMIT manual_asked("teams.md#if-nobody-connects"); });
  auto* caution =
      new TextLabel({{tr("Devices must be on this computer's network, and what they send is not encrypted. "
                         "If a firewall asks, allow Sandtable."),
                      Tone::muted}},
                    {.scale = 0.92});
  return column_of({flow_of({watch, stop}), caution, flow_of({help, form}, 4)}, 8);
}

void InvitePage::show_address() {
  if (!server_->is_on()) return;
  address_->set_runs({{tr("Go to") + ' ', Tone::muted}, {server_->short_address(), Tone::ink, true}});
  code_->set_runs({{tr("and type") + ' ', Tone::muted}, {server_->room_code(), Tone::ink, true}});
  addresses_->refresh();
  doubt_->set_runs({{addresses_->doubt(), Tone::bad}});
  doubt_->setHidden(addresses_->doubt().isEmpty());
}

void InvitePage::refresh() {
  if (!server_->is_on()) return;
  const bool shown = server_->is_on_the_projector();
  projector_->setText(shown ? tr("Take this off the projector") : tr("Show this on the projector"));
  set_look(projector_, shown ? Look::plain : Look::primary);
  const Privacy& privacy = document().privacy();
  // The room is looking at this very page.
  projector_->setHidden(privacy.is_mirrored() && !shown);
  slips_->setHidden(!privacy.allows_secrets());
  uncover_slips_->setHidden(privacy.allows_secrets());
  devices_->refresh();
}

void InvitePage::confirm() {
  if (addresses_->isAncestorOf(focusWidget())) addresses_->use_public_address();
}

}  // namespace sandtable::gui
