#pragma once

#include <vector>

#include "base/platform.hpp"

// The calls to the operating system that the server needs, apart from its sockets.
namespace sandtable::teams {

// One IPv4 address of a network adapter that is up.
struct Adapter {
  // Such as "wlan0", or on Windows "Wi-Fi".
  std::string name;
  std::string address;
  // Only Windows has one.
  std::string description = {};
  bool is_tunnel = false;
  bool is_wireless = false;
};

std::vector<Adapter> network_adapters();

// From now on, this thread gives way to the program's others.
void lower_thread_priority();

// Makes a new file that only this user can read, and returns once it is on disk. Throws Error.
void create_private_file(const Path& path, std::string_view bytes);

}  // namespace sandtable::teams
