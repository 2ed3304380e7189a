#pragma once

#include "mail/plans.hpp"
#include "mail/reply.hpp"

// A reply from a player who has written before. Whatever it leaves out stays as it was.
namespace sandtable::mail {

// Gives its arguments what they take for granted from the plans that are waiting, such as their secrecy, and
// leaves out any that has been rolled already.
void complete_from_earlier_replies(const Game& game, Reply& reply);

struct Correction {
  // The commands that put it in the inbox, each in its slot.
  std::vector<PastedPlan> plans;
  // The claims that will no longer be waiting.
  Lines replaced;
};

Correction correction_by(const Game& game, const Reply& reply);

}  // namespace sandtable::mail
