#include "gui/teams/teams_bar.hpp"

#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/teams/device_menus.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {
namespace {

bool asks_to_join(const teams::Device& device) {
  return !device.viewer && device.connected;
}

}  // namespace

TeamsBar::TeamsBar(GameDocument& document, TeamServer& server)
    : document_(&document),
      server_(&server),
      news_(new Banner("teams-news")),
      button_(make_button({}, "invite-teams", this, &TeamsBar::page_asked, Look::chip)) {
  setObjectName("teams-bar");
  button_->setToolTip(tr("Teams write their own moves and arguments, on phones or Chromebooks"));
  fill_with(this, column_of({news_, flow_of({button_})}), {10, 2, 10, 8});
  connect(server_, &TeamServer::starting, this, [this] { trouble_.clear(); });
  connect(server_, &TeamServer::changed, this, &TeamsBar::refresh);
  connect(server_, &TeamServer::trouble, this, [this](const QString& message) {
    trouble_ = message;
    refresh();
  });
}

void TeamsBar::set_compact(bool compact) {
  compact_ = compact;
  refresh();
}

void TeamsBar::refresh() {
  QString label = tr("Invite teams");
  if (const Presences& presences = document_->presences()) {
    const std::vector<RoleView> roles = teams_of(*document_);
    const auto present =
        std::ranges::count_if(roles, [&](const RoleView& role) { return presences->contains(role.id); });
    label = tr("Teams: %1 of %2 connected").arg(present).arg(roles.size());
  }
  // A device may ask at any moment, and the map must not move then.
  const bool only_lights_up = compact_ && std::ranges::any_of(server_->devices(), asks_to_join);
  button_->setText(only_lights_up ? tr("A device asks to join") : label);
  set_look(button_, only_lights_up ? Look::primary : Look::chip);
  button_->setFixedHeight(em(2));
  setHidden(compact_ && !server_->is_on() && trouble_.isEmpty());
  show_news();
}

void TeamsBar::show_news() {
  const std::vector<teams::Device>& devices = server_->devices();
  // The earliest is asked about until it is answered, so the question does not change as it is read.
  const auto first = std::ranges::find_if(devices, asks_to_join);
  if (!trouble_.isEmpty()) {
    const auto read = [this] {
      trouble_.clear();
      refresh();
    };
    news_->say(Banner::Mood::trouble, {{trouble_}}, {{tr("OK"), read}});
  } else if (first != devices.end() && !compact_) {
    const auto admit = [this, device = first->id] {
      refresh();
      open_admission_menu(*document_, *server_, device, *this, news_->mapToGlobal(news_->rect().topRight()));
    };
    const auto others = std::ranges::count_if(devices, asks_to_join) - 1;
    news_->say(Banner::Mood::news,
               {{qs(first->name), Tone::ink, true},
                {' ' + tr("asks to join.")},
                {others > 0 ? ' ' + tr("%1 more after it.").arg(others) : QString(), Tone::muted}},
               {{tr("Let it in…"), admit},
                {tr("Turn it away"), [this, device = first->id] { server_->remove(device); }}});
  } else if (server_->is_unheard()) {
    const auto then = [this](const std::function<void()>& act) {
      return [this, act] {
        server_->stop_waiting();
        act();
      };
    };
    news_->say(Banner::Mood::news,
               {{tr("No device has connected.") + ' ', Tone::ink, true},
                {tr("School Wi-Fi often keeps devices apart, and a firewall may block Sandtable. A form "
                    "works anyway.")}},
               {{tr("Use a form"), then([this] { Q_EMIT form_asked(); })},
                {tr("Help"), then([this] { Q_EMIT manual_asked("teams.md#if-nobody-connects"); })},
                {tr("Wait"), then([] {})}});
  } else {
    news_->hide();
  }
}

}  // namespace sandtable::gui
