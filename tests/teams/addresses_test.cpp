#include "teams/addresses.hpp"

#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/matchers.hpp"

namespace sandtable::test {
namespace {

TEST_CASE("The address that is offered is one that a phone could reach") {
  const std::vector<teams::Adapter> unreachable{
      {"lo", "127.0.0.1"},
      {"tun0", "10.8.0.2"},
      {"wg0", "10.0.0.2"},
      {"tailscale0", "100.64.0.7"},
      {"docker0", "172.17.0.1"},
      {"virbr0", "192.168.122.1"},
      {.name = "office", .address = "10.1.0.9", .is_tunnel = true},
      {"eth1", "169.254.3.4"},
      {"Ethernet 2", "10.20.0.5", "Cisco AnyConnect Secure Mobility Client Virtual Miniport Adapter"},
      {"Ethernet 3", "10.20.0.6", "PANGP Virtual Ethernet Adapter"},
      {"Ethernet 4", "192.168.56.1", "VirtualBox Host-Only Ethernet Adapter"},
      {"Local Area Connection", "10.9.0.2", "TAP-Windows Adapter V9"},
      {"vEthernet (WSL)", "172.28.0.1", "Hyper-V Virtual Ethernet Adapter"}};
  for (const teams::Adapter& adapter : unreachable) {
    CAPTURE(adapter.name);
    CHECK_FALSE(teams::is_reachable(adapter));
  }

  std::vector<teams::Adapter> all = unreachable;
  const auto offered_with = [&all](const teams::Adapter& adapter) {
    all.push_back(adapter);
    return teams::likeliest_first(all).front().name;
  };
  CHECK(teams::likeliest_first(all).back().name == "lo");
  CHECK(offered_with({"eno1", "203.0.113.5"}) == "eno1");
  CHECK(offered_with({"Ethernet", "172.20.1.5", "Realtek PCIe GbE Family Controller"}) == "Ethernet");
  CHECK(offered_with({.name = "Wi-Fi", .address = "192.168.1.20", .is_wireless = true}) == "Wi-Fi");
}

TEST_CASE("The computer's own adapters can be listed") {
  const std::vector<teams::Adapter> adapters = teams::network_adapters();
  CHECK(std::ranges::count(adapters, "127.0.0.1", &teams::Adapter::address) == 1);
}

TEST_CASE("Addresses to serve at and to put in links are checked") {
  CHECK(teams::page_address(teams::parse_endpoint("192.168.1.20:8642")) == "http://192.168.1.20:8642/");
  CHECK(teams::page_address(teams::parse_endpoint("[::1]:80")) == "http://[::1]:80/");
  for (const char* text : {"", "8642", ":8642", "127.0.0.1", "127.0.0.1:", "127.0.0.1:65536", "127.0.0.1:-1"})
    CHECK_THAT(error_from([text] { teams::parse_endpoint(text); }), has_text("is not ADDRESS:PORT"));
  CHECK(teams::tidy_public_address(" games.example.org ") == "https://games.example.org/");
  for (const char* text : {"", "ftp://example.org", "https://", "https://example.org/#a", "my games"})
    CHECK_THAT(error_from([text] { teams::tidy_public_address(text); }), has_text("is not a web address"));
}

}  // namespace
}  // namespace sandtable::test
