#pragma once

#include "teams/http.hpp"
#include "teams/system.hpp"

namespace sandtable::teams {

// Whether a phone on the same network could be expected to reach it. A VPN's address, a virtual machine's
// and the computer's own are not.
bool is_reachable(const Adapter& adapter);
// The likeliest for a phone to reach comes first.
std::vector<Adapter> likeliest_first(std::vector<Adapter> adapters);

// Reads "ADDRESS:PORT". Throws Error.
Endpoint parse_endpoint(std::string_view text);
// Such as "http://192.168.1.20:8642/".
std::string page_address(const Endpoint& endpoint);
// With its scheme and a final slash. Throws Error unless it is a web address.
std::string tidy_public_address(std::string_view text);

}  // namespace sandtable::teams
