#include "gui/email/reply_inbox.hpp"

#include "mail/plans.hpp"

namespace sandtable::gui {

std::vector<Submission> submissions_of_reply(const Game& game, const RoleId& role,
                                             const std::vector<Value>& orders,
                                             const std::vector<mail::Plea>& pleas) {
  const std::size_t taken = mail::plans_from(game, role).size();
  std::vector<Submission> all;
  for (const mail::PastedPlan& plan : mail::plans_of(game.cast().roles.at(role), orders, pleas,
                                                     {.source = "email", .row = {}, .doubts = {}})) {
    const std::size_t slot = all.size();
    all.push_back(
        {.command = mail::in_slot(plan.submit, slot, std::max(taken, slot)), .pasted = plan.pasted});
  }
  return all;
}

}  // namespace sandtable::gui
