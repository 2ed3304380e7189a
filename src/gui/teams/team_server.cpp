#include "gui/teams/team_server.hpp"

#include "paint/kit/strings.hpp"
#include "sandtable/error.hpp"
#include "teams/addresses.hpp"
#include "teams/map_picture.hpp"

namespace sandtable::gui {

TeamServer::TeamServer(GameDocument& document, Serving serving)
    : document_(&document), serving_(std::move(serving)) {
  // A device goes quiet, or stops writing, with no event to tell of it.
  poll_.setInterval(250);
  connect(&poll_, &QTimer::timeout, this, &TeamServer::poll);
  patience_.setSingleShot(true);
  connect(&patience_, &QTimer::timeout, this, [this] { change([this] { is_unheard_ = true; }); });
  connect(document_, &GameDocument::changed, this, [this] {
    if (is_on()) service_->follow_game();
  });
}

bool TeamServer::was_on() const {
  return teams::TeamsFile(document_->host()).invitation().serving;
}

bool TeamServer::start() {
  if (is_on()) return true;
  Q_EMIT starting();
  const auto not_saved = [this](const std::string& cause) {
    Q_EMIT trouble(tr("%1 The teams' links will work only until you leave this game.").arg(qs(cause)));
  };
  try {
    service_ = std::make_unique<teams::Service>(
        document_->host(),
        teams::Service::Settings{
            .endpoint = {serving_.address, serving_.port},
            .usual_port = serving_.usual_port,
            .on_hosts_thread = [this](teams::Task task) { courier_.send_home(std::move(task)); },
            .map = {teams::map_key, teams::draw_map},
            .hold = serving_.hold,
            .not_saved = not_saved});
  } catch (const Error& error) {
    Q_EMIT trouble(tr("The teams cannot be invited. %1").arg(qs(error.what())));
    return false;
  }
  poll_.start();
  patience_.start(serving_.patience);
  announce();
  if (service_->has_moved())
    Q_EMIT trouble(
        tr("The teams' address has changed, so their old links and slips will not work. Print new "
           "slips, or show the room code."));
  return true;
}

void TeamServer::stop() {
  if (is_on()) service_->note_stopping();
  put_away();
}

void TeamServer::put_away() {
  if (!is_on()) return;
  service_->follow_game();
  service_.reset();
  poll_.stop();
  patience_.stop();
  is_unheard_ = false;
  is_on_the_projector_ = false;
  announce();
}

std::vector<teams::Adapter> TeamServer::adapters() const {
  if (!serving_.adapters) return {{.name = {}, .address = serving_.address}};
  return teams::likeliest_first(serving_.adapters());
}

QString TeamServer::short_address() const {
  const QString address = qs(service_->address());
  const QString plain = "http://";
  // A browser adds these itself, but a path needs its final slash.
  const QString rest = address.count('/') == 3 ? address.chopped(1) : address;
  return rest.startsWith(plain) ? rest.mid(plain.size()) : rest;
}

QString TeamServer::room_code() const {
  return qs(service_->invitation().room_code).insert(3, ' ');
}

void TeamServer::change(const std::function<void()>& act) {
  if (!is_on()) return;
  try {
    act();
  } catch (const std::runtime_error& error) {
    document_->complain(qs(error.what()));
  }
  announce();
}

void TeamServer::choose_address(const std::string& address) {
  change([&] { service_->choose_address(address); });
}

void TeamServer::set_public_address(const std::string& address) {
  change([&] { service_->set_public_address(address); });
}

void TeamServer::admit(teams::DeviceId device, const ViewerId& viewer) {
  change([&] { service_->admit(device, viewer); });
}

void TeamServer::remove(teams::DeviceId device) {
  change([&] { service_->remove(device); });
}

void TeamServer::renew(const ViewerId& viewer) {
  change([&] { service_->renew(viewer); });
}

void TeamServer::put_on_the_projector(bool shown) {
  change([&] { is_on_the_projector_ = shown; });
}

void TeamServer::stop_waiting() {
  change([this] { is_unheard_ = false; });
}

void TeamServer::allow_play(bool allowed) {
  if (is_on())
    service_->refuse_commands(
        allowed ? "" : tr("The umpire has paused play. Send it again when play goes on.").toStdString());
}

void TeamServer::undo(StepId agreed) {
  if (!is_on()) return document_->undo();
  service_->hold_commands();
  // A device's step may be on its way to the disk, and it would be the one to be undone.
  if (!document_->idle()) return QTimer::singleShot(5, this, [this, agreed] { undo(agreed); });
  const Step* step = document_->undoable();
  if (step == nullptr || step->id == agreed) return document_->undo();
  const RoleId sender = service_->just_sent(step->id);
  if (!sender) return document_->undo();
  // Its sender's name could give away that a hidden army has moved.
  const QString whose =
      document_->view().viewer.is_umpire() ? document_->whose(sender.str()) : tr("a team's");
  document_->ask(tr("The last step has only just come from %1 device.").arg(whose),
                 {{tr("Undo it"), [this, id = step->id] { undo(id); }}});
}

void TeamServer::poll() {
  service_->follow_game();
  if (service_->devices() != devices_) announce();
}

void TeamServer::announce() {
  devices_ = is_on() ? service_->devices() : std::vector<teams::Device>();
  std::map<RoleId, Presence> present;
  for (const teams::Device& device : devices_) {
    if (!device.connected) continue;
    patience_.stop();
    is_unheard_ = false;
    if (!device.viewer || device.viewer == Viewer::room().id) continue;
    Presence& presence = present.try_emplace(RoleId(device.viewer.str()), Presence::connected).first->second;
    if (device.writing) presence = Presence::writing;
  }
  document_->set_presences(is_on() ? Presences(present) : std::nullopt);
  Q_EMIT changed();
}

}  // namespace sandtable::gui
