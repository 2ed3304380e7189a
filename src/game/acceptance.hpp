#pragma once

#include "game/game.hpp"

// What the umpire's `accept` plays: the commands that an item of the inbox stands for.
namespace sandtable {

// What a command would be tied to if it were sent now. Empty for one that can wait for any time.
std::string subject_of(const Value& sent, const World& world, const Situation& situation);
// The proposal or the battle that it spoke to has been settled. It comes back if that is undone.
bool has_lapsed(const InboxItem& item, const World& world, const Situation& situation);

// Whether a `submit` has anything to be rated.
bool has_an_argument(const Value& plan);
// A plan's moves and orders, as commands. Those that have been made already are left out.
std::vector<Command> moves_in(const Game& game, const RoleId& role, const Value& plan);
std::vector<TemplateOffer> templates_after(const Game& game, const RoleId& role,
                                           const std::vector<Step>& moves);
// The fields of `argue` that a plan supplies. Throws Refusal if its template is not among these.
Value argument_in(const RoleId& role, const Value& plan, const std::vector<TemplateOffer>& templates);
// Throws Refusal.
std::vector<Step> prepare_each(const Game& game, const std::vector<Command>& commands);

// The item that `accept` or `return` names. Throws Refusal unless it is waiting.
const InboxItem& waiting_item(const Game& game, const Command& command);
// Throws Refusal.
std::vector<Step> prepare_acceptance(const Game& game, const Command& accept);
// Gives an `argue` the chances that the roles have sent, if it is settled by a vote and has none of its own.
Value with_votes_cast(const Game& game, Value command);

}  // namespace sandtable
