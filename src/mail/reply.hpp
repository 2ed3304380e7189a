#pragma once

#include "mail/sections.hpp"
#include "view/view.hpp"

namespace sandtable {
class Game;
}

namespace sandtable::mail {

// A pasted email or chat, as far as it could be understood. It changes nothing until the umpire confirms it.
struct Reply {
  // Empty when the reply does not say whose it is.
  RoleId role;
  std::optional<int> turn;
  bool other_turn = false;
  // Commands, each of which takes up an offer.
  std::vector<Value> orders;
  // Units that are told to stay put, in a game where that needs no command.
  std::vector<UnitId> staying;
  std::vector<Plea> pleas;
  // As in `Sections`.
  std::vector<int> declined;
  // Whatever was doubtful, in sentences for the umpire.
  Lines warnings;
  // What could not be understood, as it was written.
  Lines unplaced;
  // The headers, the signature and the quoted thread.
  std::string left_aside;
};

// Whether a reply is to be played at once, or may wait in the inbox for its writer's go.
enum class Due : std::uint8_t { now, next_go };

// `role` overrides whatever the reply says of itself. Throws Error, which names the origin, for one that is
// past the limit, is not UTF-8, or is an email's source and not its text.
Reply read_reply(std::string_view text, const Game& game, const RoleId& role = {},
                 const std::string& origin = "The reply", Due due = Due::now);
Value encode_reply(const Reply& reply);

// The offers that a player takes up by writing "Order:" or "Move:".
std::vector<const Offer*> order_offers(const View& view);
// A name for each choice of the offer's first field.
Lines choice_names(const Offer& offer, const View& view);
// Adds each order to the reply's commands, or else to what is unplaced.
void read_orders(const Lines& orders, const View& view, Reply& reply);

}  // namespace sandtable::mail
