#include "teams/service.hpp"

#include "sandtable/error.hpp"
#include "teams/addresses.hpp"
#include "teams/routes.hpp"

namespace sandtable::teams {
namespace {

std::unique_ptr<HttpServer> listen_for(const Service::Settings& settings, std::uint16_t earlier_port) {
  for (const std::uint16_t port : {earlier_port, settings.usual_port}) {
    if (port == 0 || settings.endpoint.port != 0) continue;
    try {
      return std::make_unique<HttpServer>(Endpoint{settings.endpoint.address, port}, settings.timeouts);
    } catch (const Error&) {
      continue;
    }
  }
  return std::make_unique<HttpServer>(settings.endpoint, settings.timeouts);
}

// The earlier one is kept while the computer has it, since it is on the slips.
std::string address_for_links(const std::string& bound, const std::string& earlier) {
  if (bound != "0.0.0.0" && bound != "::") return bound;
  const std::vector<Adapter> adapters = likeliest_first(network_adapters());
  if (adapters.empty()) return "127.0.0.1";
  const bool has_it = std::ranges::find(adapters, earlier, &Adapter::address) != adapters.end();
  return has_it && !earlier.starts_with("127.") ? earlier : adapters.front().address;
}

}  // namespace

struct Service::Parts {
  Parts(Host& host, Settings given)
      : settings(std::move(given)),
        file(host),
        room_code(file.invitation().room_code.empty() ? new_room_code() : file.invitation().room_code),
        devices(file.invitation().passes),
        server(listen_for(settings, file.invitation().port)),
        threads{server.get(),
                [this](Task task) {
                  settings.on_hosts_thread([alive = std::weak_ptr(alive), task = std::move(task)] {
                    if (!alive.expired()) task();
                  });
                },
                [this](Task task) { encoder.take(std::move(task)); },
                [this](Task task) { painter.take(std::move(task)); }},
        feeds(host, threads, devices, settings.map),
        commands(host, threads, devices, file),
        routes(threads, devices, feeds, commands, room_code) {}
  Parts(const Parts&) = delete;
  Parts& operator=(const Parts&) = delete;
  ~Parts() {
    server->stop();
    encoder.stop();
    painter.stop();
  }

  Settings settings;
  TeamsFile file;
  std::string room_code;
  Devices devices;
  std::unique_ptr<HttpServer> server;
  TaskThread encoder;
  TaskThread painter;
  // The host's thread may come to a task after this has gone.
  std::shared_ptr<bool> alive = std::make_shared<bool>();
  Threads threads;
  Feeds feeds;
  CommandQueue commands;
  Routes routes;
  std::shared_ptr<const Host::Watcher> watcher;
  bool has_moved = false;
};

Service::Service(Host& host, Settings settings) : parts_(std::make_unique<Parts>(host, std::move(settings))) {
  Parts* parts = parts_.get();
  parts->painter.take(lower_thread_priority);
  const std::string earlier = invitation().port != 0 ? address() : "";
  Invitation now = invitation();
  now.room_code = parts->room_code;
  now.port = parts->server->port();
  now.address = address_for_links(parts->settings.endpoint.address, now.address);
  now.serving = true;
  keep(std::move(now));
  parts->has_moved = !earlier.empty() && earlier != address();

  parts->watcher = std::make_shared<const Host::Watcher>([this, parts](const Command& command) {
    if (contains(std::array{"undo", "redo", "what-if"}, command.verb())) hold_commands();
    parts->server->post([parts] { parts->feeds.note_change(); });
  });
  host.add_watcher(parts->watcher);
  parts->server->start({[parts](const Request& request) { parts->routes.handle(request); },
                        [](int status) { return refusal_response(status); }});
}

Service::~Service() = default;

const Invitation& Service::invitation() const {
  return parts_->file.invitation();
}

std::string Service::address() const {
  const Invitation& now = invitation();
  return now.public_address.empty() ? page_address({now.address, now.port}) : now.public_address;
}

bool Service::has_moved() const {
  return parts_->has_moved;
}

void Service::keep(Invitation invitation) {
  invitation.passes = parts_->devices.passes();
  try {
    parts_->file.keep(std::move(invitation));
  } catch (const Error& error) {
    parts_->settings.not_saved(error.what());
  }
}

void Service::choose_address(const std::string& address) {
  Invitation now = invitation();
  now.address = address;
  keep(std::move(now));
}

void Service::set_public_address(const std::string& address) {
  Invitation now = invitation();
  now.public_address = address.empty() ? "" : tidy_public_address(address);
  keep(std::move(now));
}

std::vector<std::string> Service::links(const std::vector<ViewerId>& viewers) {
  const std::size_t before = parts_->devices.passes().size();
  std::vector<std::string> all = mapped(
      viewers, [&](const ViewerId& viewer) { return address() + '#' + parts_->devices.link_token(viewer); });
  if (parts_->devices.passes().size() != before) keep(invitation());
  return all;
}

void Service::note_admissions() {
  parts_->server->post([parts = parts_.get()] {
    for (const Request& request : parts->feeds.take_outdated()) parts->routes.handle(request);
  });
  keep(invitation());
}

void Service::renew(const ViewerId& viewer) {
  parts_->devices.renew(viewer);
  note_admissions();
}

std::vector<Device> Service::devices() const {
  return parts_->devices.list();
}

void Service::admit(DeviceId device, const ViewerId& viewer) {
  parts_->devices.admit(device, viewer);
  note_admissions();
}

void Service::remove(DeviceId device) {
  parts_->devices.remove(device);
  note_admissions();
}

void Service::follow_game() {
  try {
    parts_->file.follow_game();
  } catch (const Error& error) {
    parts_->settings.not_saved(error.what());
  }
}

void Service::note_stopping() {
  Invitation now = invitation();
  now.serving = false;
  keep(std::move(now));
}

void Service::hold_commands() {
  parts_->commands.hold_for(parts_->settings.hold);
}

void Service::refuse_commands(std::string reason) {
  parts_->commands.refuse_all(std::move(reason));
}

RoleId Service::just_sent(StepId step) const {
  return parts_->commands.sender_within(step, parts_->settings.hold);
}

}  // namespace sandtable::teams
