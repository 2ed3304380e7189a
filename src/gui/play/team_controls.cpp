#include "gui/play/team_controls.hpp"

#include "gui/projector/displays.hpp"
#include "gui/projector/projector_window.hpp"
#include "gui/teams/invite_page.hpp"

namespace sandtable::gui {

TeamControls::TeamControls(const Console& console)
    : console_(console),
      server_(console.document, *console.room.serving),
      bar_(new TeamsBar(console.document, server_)) {
  connect(bar_, &TeamsBar::page_asked, this, &TeamControls::invite);
  connect(bar_, &TeamsBar::form_asked, this, &TeamControls::form_asked);
  connect(bar_, &TeamsBar::manual_asked, this, &TeamControls::manual_asked);
  connect(&console.screens, &ScreenStack::play_allowed, &server_, &TeamServer::allow_play);
  connect(&server_, &TeamServer::changed, this, &TeamControls::show_the_room);
}

void TeamControls::invite() {
  if (!server_.start()) return;
  auto* page = new InvitePage(console_.document, server_);
  connect(page, &InvitePage::form_asked, this, &TeamControls::form_asked);
  connect(page, &InvitePage::manual_asked, this, &TeamControls::manual_asked);
  console_.pages.show_page(page);
}

void TeamControls::show_the_room() {
  const bool shown = server_.is_on_the_projector();
  shown ? console_.room.projector->show_way_in(server_.short_address(), server_.room_code())
        : console_.room.projector->show_way_in({}, {});
  if (!std::exchange(was_on_the_projector_, shown) && shown && console_.room.projector->isHidden())
    console_.room.displays->toggle_projector();
}

}  // namespace sandtable::gui
