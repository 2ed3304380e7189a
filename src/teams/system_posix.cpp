#include "teams/system.hpp"

#include <arpa/inet.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <sys/resource.h>
#include <unistd.h>
#include <array>

#include "sandtable/error.hpp"

namespace sandtable::teams {

std::vector<Adapter> network_adapters() {
  ifaddrs* first = nullptr;
  if (::getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, ::freeifaddrs);
  std::vector<Adapter> all;
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    if (each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET ||
        (each->ifa_flags & IFF_RUNNING) == 0)
      continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    ::inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr, text.data(),
                text.size());
    const std::string name = each->ifa_name;
    all.push_back({.name = name,
                   .address = text.data(),
                   .is_tunnel = (each->ifa_flags & IFF_POINTOPOINT) != 0,
                   .is_wireless = name.starts_with("wl")});
  }
  return all;
}

void lower_thread_priority() {
#ifdef __linux__
  // Elsewhere this would lower the whole program.
  ::setpriority(PRIO_PROCESS, 0, 19);
#endif
}

void create_private_file(const Path& path, std::string_view bytes) {
  const int file = ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
  if (file < 0)
    throw Error("Cannot write to " + text_of(path) + ": " + std::generic_category().message(errno) + '.');
  ::close(file);
  open_journal(path)->append(bytes);
}

}  // namespace sandtable::teams
