#include "gui/email/reply_inbox.hpp"

#include "base/diagnostics.hpp"
#include "gui/document/game_document.hpp"
#include "mail/plans.hpp"

namespace sandtable::gui {

std::vector<Submission> submissions_of_reply(const Game& game, const RoleId& role,
                                             const std::vector<Value>& orders,
                                             const std::vector<mail::Plea>& pleas) {
  const std::size_t taken = mail::plans_from(game, role).size();
  std::vector<Submission> all;
  for (const mail::PastedPlan& plan : mail::plans_of(game.scenario().roles.at(role), orders, pleas,
                                                     {.source = "email", .row = {}, .doubts = {}})) {
    const std::size_t slot = all.size();
    all.push_back(
        {.command = mail::in_slot(plan.submit, slot, std::max(taken, slot)), .pasted = plan.pasted});
  }
  return all;
}

void move_stored_replies_to_inbox(GameDocument& document) {
  RoleId role;
  std::vector<mail::Plea> pleas;
  try {
    const Value& stored = document.unsent()["go"];
    if (!stored.has("replies") || stored["go"].text() != document.view().situation.go) return;
    // The game may have been closed just after one was rolled.
    const Value rolled =
        stored["after"].step() != document.head() ? document.step(document.head()).command["claim"] : Value();
    for (const Value& reply : stored["replies"].list()) {
      role = reply["by"].id<RoleId>();
      if (reply["claim"] != rolled)
        pleas.push_back({reply["claim"].text(), reply["reasons"].texts(), reply["secret"].flag()});
    }
  } catch (const WrongType&) {
    return log_info("passed over a stored reply that could not be read");
  }
  if (document.scenario().roles.find(role) == nullptr) return;
  for (Submission& submission : submissions_of_reply(document.game(), role, {}, pleas))
    document.submit(std::move(submission));
}

}  // namespace sandtable::gui
