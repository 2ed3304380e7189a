#pragma once

#include <mutex>
#include <optional>

#include "base/ids.hpp"
#include "teams/http.hpp"

namespace sandtable::teams {

// The umpire's name for a device. Each gets a new one, counting from 1.
enum class DeviceId : int { none = 0 };  // NOLINT(performance-enum-size): it counts, and lists nothing.

// What lets a device in.
struct Pass {
  std::string token;
  // A role, or "public". Empty until the umpire admits a device that gave the room code.
  ViewerId viewer;
  // None for a link, which any number of devices may use.
  DeviceId device{};
  std::string name = {};
  // If not empty, the token is that of a link that has ended, and works only from this browser.
  std::string browser = {};
};

// Who made a request.
struct Caller {
  DeviceId device{};
  ViewerId viewer;
};

// As the umpire sees it.
struct Device {
  DeviceId id{};
  std::string name;
  ViewerId viewer;
  bool by_link = false;
  bool connected = false;
  bool writing = false;

  bool operator==(const Device&) const = default;
};

// Who may come in, and who has. Any thread may use it.
class Devices {
 public:
  explicit Devices(std::vector<Pass> passes);

  // The token of the viewer's link, which is made when it is first needed.
  std::string link_token(const ViewerId& viewer);
  // Ends the viewer's link, and shuts out all its devices.
  void renew(const ViewerId& viewer);
  // These two throw Refusal.
  void admit(DeviceId id, const ViewerId& viewer);
  // A device that came by a link knows that link, so the link ends too. Its other devices stay.
  void remove(DeviceId id);
  [[nodiscard]] std::vector<Device> list() const;
  // Those that should outlast the program.
  [[nodiscard]] std::vector<Pass> passes() const;

  // For a device that has given the room code. Nothing if too many are waiting.
  std::optional<Pass> join(const Request& request);
  // Nothing if its token is wrong. Otherwise the device has now been heard from.
  std::optional<Caller> identify(const Request& request);
  // Whether it is still in, and still that viewer.
  [[nodiscard]] bool is_current(const Caller& caller) const;
  void note_writing(DeviceId id, bool writing);
  // The device counts as connected for as long as this is kept.
  [[nodiscard]] std::shared_ptr<void> keep_connected(DeviceId id);

 private:
  struct Known {
    Pass pass;
    bool by_link = false;
    // Tells apart the devices on a link that do not say which browser they are.
    std::string address = {};
    int waiting = 0;
    Clock::time_point connected_until = {};
    Clock::time_point writing_until = {};
  };

  Known& add(Pass pass, const Request& request);
  Known& on_link(const Pass& link, const Request& request);
  Known& named(DeviceId id);

  mutable std::mutex mutex_;
  std::vector<Pass> links_;
  std::map<DeviceId, Known> known_;
  int last_id_ = 0;
};

// It takes as long wherever they differ.
bool same_secret(std::string_view one, std::string_view other);
// Six random digits.
std::string new_room_code();

}  // namespace sandtable::teams
