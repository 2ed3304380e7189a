#include "teams/addresses.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "sandtable/error.hpp"

namespace sandtable::teams {
namespace {

bool is_in_range(const std::string& address, std::string_view first, int lowest, int highest) {
  if (!address.starts_with(first)) return false;
  const std::string rest = address.substr(first.size());
  const int second = whole_number(rest.substr(0, rest.find('.'))).value_or(-1);
  return second >= lowest && second <= highest;
}

bool is_virtual(const Adapter& adapter) {
  constexpr std::array starts{"tun", "tap",   "utun",  "wg",  "ppp", "zt",  "ipsec",  "cscotun", "gpd",
                              "br-", "virbr", "vmnet", "lxc", "lxd", "cni", "podman", "veth",    "ham"};
  constexpr std::array words{"vpn",        "tailscale", "wireguard", "zerotier", "anyconnect",  "pangp",
                             "fortinet",   "zscaler",   "nordlynx",  "hamachi",  "tap-windows", "docker",
                             "virtualbox", "vboxnet",   "vmware",    "hyper-v",  "bluetooth"};
  const std::string name = slug(adapter.name + ' ' + adapter.description);
  return adapter.is_tunnel ||
         std::ranges::any_of(starts, [&](const char* start) { return name.starts_with(start); }) ||
         std::ranges::any_of(words, [&](const char* word) { return name.find(word) != std::string::npos; });
}

}  // namespace

bool is_reachable(const Adapter& adapter) {
  return !is_virtual(adapter) && !adapter.address.starts_with("127.") &&
         !adapter.address.starts_with("169.254.");
}

std::vector<Adapter> likeliest_first(std::vector<Adapter> adapters) {
  const auto rank = [](const Adapter& adapter) {
    const std::string& address = adapter.address;
    const bool is_private =
        address.starts_with("10.") || address.starts_with("192.168.") || is_in_range(address, "172.", 16, 31);
    return std::array{!is_reachable(adapter), address.starts_with("127."), !adapter.is_wireless, !is_private};
  };
  std::ranges::stable_sort(adapters, {}, rank);
  return adapters;
}

Endpoint parse_endpoint(std::string_view text) {
  const std::size_t colon = text.rfind(':');
  const int port = colon == std::string_view::npos ? -1 : whole_number(text.substr(colon + 1)).value_or(-1);
  if (port < 0 || port > 65535 || colon == 0)
    throw Error(fmt::format("{} is not ADDRESS:PORT, such as 0.0.0.0:8642.", in_quotes(text)));
  std::string_view address = text.substr(0, colon);
  if (address.starts_with('[') && address.ends_with(']')) address = address.substr(1, address.size() - 2);
  return {std::string(address), static_cast<std::uint16_t>(port)};
}

std::string page_address(const Endpoint& endpoint) {
  const bool is_v6 = endpoint.address.find(':') != std::string::npos;
  return fmt::format("http://{}:{}/", is_v6 ? '[' + endpoint.address + ']' : endpoint.address, endpoint.port);
}

std::string tidy_public_address(std::string_view text) {
  std::string address(trimmed(text));
  if (address.find("://") == std::string::npos) address.insert(0, "https://");
  if (!address.ends_with('/')) address += '/';
  const std::string rest = address.substr(address.find("://") + 3);
  const auto is_plain = [](char letter) {
    return letter > ' ' && letter < 127 && letter != '#' && letter != '?';
  };
  if ((!address.starts_with("http://") && !address.starts_with("https://")) || rest.empty() ||
      rest.starts_with('/') || rest.size() > 200 || !std::ranges::all_of(rest, is_plain))
    throw Error(fmt::format("{} is not a web address such as https://games.example.org/.", in_quotes(text)));
  return address;
}

}  // namespace sandtable::teams
