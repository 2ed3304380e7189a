#include "teams/devices.hpp"

#include <fmt/core.h>
#include <sodium.h>
#include <algorithm>
#include <array>

#include "base/hash.hpp"
#include "base/refusal.hpp"
#include "base/text.hpp"

namespace sandtable::teams {
namespace {

// Long enough for a device to ask again after an answer, and for a pause between two words.
constexpr std::chrono::seconds connected_for{5};
constexpr std::chrono::seconds writing_for{8};
// A device that gave the room code and then went away must not keep its place for ever.
constexpr std::chrono::minutes unadmitted_for{2};

// Only these words reach the umpire's screen, whatever the browser calls itself.
std::string_view kind_of_device(std::string_view agent) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 7> kinds{{{"CrOS", "Chromebook"},
                                                                                {"iPad", "iPad"},
                                                                                {"iPhone", "iPhone"},
                                                                                {"Mobile", "Phone"},
                                                                                {"Android", "Tablet"},
                                                                                {"Windows", "Laptop"},
                                                                                {"X11", "Laptop"}}};
  for (const auto& [mark, kind] : kinds) {
    if (agent.find(mark) != std::string_view::npos) return kind;
  }
  return "Device";
}

std::string_view token_in(const Request& request) {
  const std::string_view given = request.header("authorization");
  const std::string_view scheme = given.substr(0, 7);
  return scheme == "Bearer " || scheme == "bearer " ? trimmed(given.substr(7)) : "";
}

// Hashed, so that any bytes can be kept.
std::string browser_in(const Request& request) {
  const std::string_view given = request.header("sandtable-device");
  return given.empty() ? "" : sha256_hex(given).substr(0, 32);
}

}  // namespace

bool same_secret(std::string_view one, std::string_view other) {
  return one.size() == other.size() && sodium_memcmp(one.data(), other.data(), one.size()) == 0;
}

std::string new_room_code() {
  return fmt::format("{:06}", sha256_number(random_seed()) % 1'000'000);
}

Devices::Devices(std::vector<Pass> passes) {
  for (Pass& pass : passes) {
    const DeviceId id = pass.device;
    last_id_ = std::max(last_id_, static_cast<int>(id));
    if (id == DeviceId::none) {
      links_.push_back(std::move(pass));
    } else {
      known_[id] = {std::move(pass)};
    }
  }
}

std::string Devices::link_token(const ViewerId& viewer) {
  const std::scoped_lock lock(mutex_);
  const auto found = std::ranges::find(links_, viewer, &Pass::viewer);
  return found != links_.end() ? found->token : links_.emplace_back(Pass{random_seed(), viewer}).token;
}

void Devices::renew(const ViewerId& viewer) {
  const std::scoped_lock lock(mutex_);
  std::erase_if(links_, [&](const Pass& link) { return link.viewer == viewer; });
  std::erase_if(known_, [&](const auto& each) { return each.second.pass.viewer == viewer; });
}

Devices::Known& Devices::named(DeviceId id) {
  const auto found = known_.find(id);
  if (found == known_.end())
    throw Refusal(Fault::unknown_name, fmt::format("There is no device {}.", static_cast<int>(id)));
  return found->second;
}

void Devices::admit(DeviceId id, const ViewerId& viewer) {
  const std::scoped_lock lock(mutex_);
  Known& device = named(id);
  if (device.pass.viewer) throw Refusal(Fault::against_rules, device.pass.name + " is already in.");
  device.pass.viewer = viewer;
}

void Devices::remove(DeviceId id) {
  const std::scoped_lock lock(mutex_);
  const std::string token = named(id).pass.token;
  known_.erase(id);
  std::erase_if(links_, [&](const Pass& link) { return link.token == token; });
  std::erase_if(known_, [&](const auto& each) {
    return each.second.pass.token == token && each.second.pass.browser.empty();
  });
  for (auto& [other, device] : known_) device.by_link = device.by_link && device.pass.token != token;
}

std::vector<Device> Devices::list() const {
  const std::scoped_lock lock(mutex_);
  const Clock::time_point now = Clock::now();
  std::vector<Device> all;
  for (const auto& [id, device] : known_) {
    const bool connected = device.waiting > 0 || now < device.connected_until;
    if (device.pass.viewer || now < device.connected_until + unadmitted_for || connected)
      all.push_back({id, device.pass.name, device.pass.viewer, device.by_link, connected,
                     connected && now < device.writing_until});
  }
  return all;
}

std::vector<Pass> Devices::passes() const {
  const std::scoped_lock lock(mutex_);
  std::vector<Pass> all = links_;
  for (const auto& [id, device] : known_) {
    if (device.pass.viewer && !device.by_link) all.push_back(device.pass);
  }
  return all;
}

Devices::Known& Devices::add(Pass pass, const Request& request) {
  const DeviceId id{++last_id_};
  pass.device = id;
  pass.name = fmt::format("{} {}", kind_of_device(request.header("user-agent")), last_id_);
  return known_[id] = {.pass = std::move(pass), .connected_until = Clock::now() + connected_for};
}

std::optional<Pass> Devices::join(const Request& request) {
  const std::scoped_lock lock(mutex_);
  const auto is_unadmitted = [](const auto& each) { return !each.second.pass.viewer; };
  std::erase_if(known_, [&](const auto& each) {
    return is_unadmitted(each) && each.second.waiting == 0 &&
           Clock::now() > each.second.connected_until + unadmitted_for;
  });
  if (std::cmp_greater_equal(std::ranges::count_if(known_, is_unadmitted), most_unadmitted))
    return std::nullopt;
  return add({random_seed(), {}}, request).pass;
}

Devices::Known& Devices::on_link(const Pass& link, const Request& request) {
  const std::string browser = browser_in(request);
  std::vector<Known*> others;
  for (auto& [id, device] : known_) {
    if (device.pass.token != link.token) continue;
    if (device.pass.browser == browser && (!browser.empty() || device.address == request.address))
      return device;
    others.push_back(&device);
  }
  if (others.size() >= most_devices_a_link) {
    const auto liveliness = [](const Known* each) { return std::pair(each->waiting, each->connected_until); };
    known_.erase(DeviceId(std::ranges::min(others, {}, liveliness)->pass.device));
  }
  Known& device = add({.token = link.token, .viewer = link.viewer, .browser = browser}, request);
  device.by_link = true;
  device.address = request.address;
  return device;
}

std::optional<Caller> Devices::identify(const Request& request) {
  const std::string_view token = token_in(request);
  const std::string browser = browser_in(request);
  const std::scoped_lock lock(mutex_);
  Known* found = nullptr;
  for (const Pass& link : links_) {
    if (same_secret(link.token, token)) found = &on_link(link, request);
  }
  for (auto& [id, device] : known_) {
    if (!device.by_link && same_secret(device.pass.token, token) &&
        (device.pass.browser.empty() || same_secret(device.pass.browser, browser)))
      found = &device;
  }
  if (found == nullptr) return std::nullopt;
  found->connected_until = Clock::now() + connected_for;
  return Caller{found->pass.device, found->pass.viewer};
}

bool Devices::is_current(const Caller& caller) const {
  const std::scoped_lock lock(mutex_);
  const auto found = known_.find(caller.device);
  return found != known_.end() && found->second.pass.viewer == caller.viewer;
}

void Devices::note_writing(DeviceId id, bool writing) {
  const std::scoped_lock lock(mutex_);
  if (const auto found = known_.find(id); found != known_.end())
    found->second.writing_until = writing ? Clock::now() + writing_for : Clock::time_point();
}

std::shared_ptr<void> Devices::keep_connected(DeviceId id) {
  const auto count = [this, id](int change) {
    const std::scoped_lock lock(mutex_);
    if (const auto found = known_.find(id); found != known_.end()) {
      found->second.waiting += change;
      found->second.connected_until = Clock::now() + connected_for;
    }
  };
  count(1);
  return {nullptr, [count](void* /*nothing*/) { count(-1); }};
}

}  // namespace sandtable::teams
