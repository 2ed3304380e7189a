#pragma once

#include "host/host.hpp"
#include "mail/sections.hpp"

namespace sandtable::gui {

// What puts a player's reply in the inbox, in the place of the plans that they sent before.
std::vector<Submission> submissions_of_reply(const Game& game, const RoleId& role,
                                             const std::vector<Value>& orders,
                                             const std::vector<mail::Plea>& pleas);

}  // namespace sandtable::gui
