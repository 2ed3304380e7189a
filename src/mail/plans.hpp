#pragma once

#include "mail/reply.hpp"

// Turning what a team wrote, in an email or a form, into plans for the inbox.
namespace sandtable::mail {

struct PastedPlan {
  // With its `from`.
  Value submit;
  Pasted pasted;
};

// A view that has a plan, with offers for its role's next go if that has not yet come.
View with_next_go(View view);

View planning_view(const Game& game, const RoleId& role);

void add_orders(Value& submit, const std::vector<Value>& orders);
// A plan for each argument that the role may make, the first with the orders. The doubts go with the first,
// and so do the words of any argument beyond those. Empty if there is nothing at all.
std::vector<PastedPlan> plans_of(const Role& role, const std::vector<Value>& orders,
                                 const std::vector<Plea>& pleas, Pasted pasted);

// In any order.
bool same_fields(const Value& one, const Value& other);
// The role's plans in the inbox, slot by slot.
std::vector<const InboxItem*> plans_from(const Game& game, const RoleId& role);
// The command, saying that it goes in this slot, from 0, when so many are taken.
Value in_slot(Value submit, std::size_t slot, std::size_t taken);

}  // namespace sandtable::mail
