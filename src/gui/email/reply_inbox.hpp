#pragma once

#include "host/host.hpp"
#include "mail/sections.hpp"

namespace sandtable::gui {

class GameDocument;

// What puts a player's reply in the inbox, in the place of the plans that they sent before.
std::vector<Submission> submissions_of_reply(const Game& game, const RoleId& role,
                                             const std::vector<Value>& orders,
                                             const std::vector<mail::Plea>& pleas);

// A stored game may hold a reply's arguments among its half-typed words.
void move_stored_replies_to_inbox(GameDocument& document);

}  // namespace sandtable::gui
