#include "teams/system.hpp"

#include <winsock2.h>
#include <ws2tcpip.h>

#include <iphlpapi.h>
#include <array>

namespace sandtable::teams {

std::vector<Adapter> network_adapters() {
  constexpr ULONG flags = GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
  std::vector<IP_ADAPTER_ADDRESSES> space(1);
  ULONG size = sizeof(IP_ADAPTER_ADDRESSES);
  ULONG result = 0;
  while ((result = ::GetAdaptersAddresses(AF_INET, flags, nullptr, space.data(), &size)) ==
         ERROR_BUFFER_OVERFLOW)
    space.resize((size / sizeof(IP_ADAPTER_ADDRESSES)) + 1);
  if (result != NO_ERROR) return {};

  std::vector<Adapter> all;
  for (const IP_ADAPTER_ADDRESSES* each = space.data(); each != nullptr; each = each->Next) {
    if (each->OperStatus != IfOperStatusUp) continue;
    for (const auto* own = each->FirstUnicastAddress; own != nullptr; own = own->Next) {
      std::array<char, INET_ADDRSTRLEN> text{};
      ::inet_ntop(AF_INET, &reinterpret_cast<sockaddr_in*>(own->Address.lpSockaddr)->sin_addr, text.data(),
                  text.size());
      all.push_back({.name = text_of(each->FriendlyName),
                     .address = text.data(),
                     .description = text_of(each->Description),
                     .is_tunnel = each->IfType == IF_TYPE_PPP || each->IfType == IF_TYPE_TUNNEL ||
                                  each->IfType == IF_TYPE_PROP_VIRTUAL,
                     .is_wireless = each->IfType == IF_TYPE_IEEE80211});
    }
  }
  return all;
}

// It has the permissions of its folder, which in a user's own folders are that user's alone.
void lower_thread_priority() {
  ::SetThreadPriority(::GetCurrentThread(), THREAD_PRIORITY_LOWEST);
}

void create_private_file(const Path& path, std::string_view bytes) {
  create_journal(path, bytes);
}

}  // namespace sandtable::teams
