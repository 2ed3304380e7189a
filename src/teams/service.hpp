#pragma once

#include "teams/feeds.hpp"
#include "teams/teams_file.hpp"

namespace sandtable::teams {

// Serves one game to its teams' devices. It is made, used and destroyed on the host's thread, and the host
// must outlive it.
class Service {
 public:
  struct Settings {
    // With port 0, it takes the one that this game had before, or `usual_port`, or else any that is free.
    Endpoint endpoint;
    std::uint16_t usual_port = 0;
    Post on_hosts_thread;
    MapPainter map = {};
    // How long roles' commands wait after an undo, a redo or a what-if, and how long a step counts as new.
    std::chrono::milliseconds hold = std::chrono::seconds(3);
    Timeouts timeouts = {};
    // Told when the tokens cannot be written. They work until the program ends.
    std::function<void(const std::string& cause)> not_saved = [](const std::string& /*cause*/) {};
  };

  // Throws Error if it cannot have the port.
  Service(Host& host, Settings settings);
  Service(const Service&) = delete;
  Service& operator=(const Service&) = delete;
  ~Service();

  // The page's address, as a device should be given it.
  [[nodiscard]] std::string address() const;
  [[nodiscard]] const Invitation& invitation() const;
  // Whether the links that were given out before this start name another address or port.
  [[nodiscard]] bool has_moved() const;
  // These change what the links say, and not where it listens.
  void choose_address(const std::string& address);
  // Empty for none. Throws Error.
  void set_public_address(const std::string& address);

  // For roles, or "public". The token follows the "#".
  std::vector<std::string> links(const std::vector<ViewerId>& viewers);
  void renew(const ViewerId& viewer);
  [[nodiscard]] std::vector<Device> devices() const;
  // These two throw Refusal.
  void admit(DeviceId device, const ViewerId& viewer);
  void remove(DeviceId device);

  // Call it after the game may have been saved under another name.
  void follow_game();
  // The game will not be served again when it is resumed.
  void note_stopping();

  void hold_commands();
  // While there is a reason, roles' commands are refused with it.
  void refuse_commands(std::string reason);
  // The role whose device has only just sent this step, if one has.
  [[nodiscard]] RoleId just_sent(StepId step) const;

 private:
  struct Parts;
  void keep(Invitation invitation);
  void note_admissions();

  std::unique_ptr<Parts> parts_;
};

}  // namespace sandtable::teams
