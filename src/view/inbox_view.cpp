#include "view/inbox_view.hpp"

#include "game/acceptance.hpp"

namespace sandtable {
namespace {

bool is_due(const InboxItem& item, const View& view) {
  if (item.verb() != "submit") return true;
  if (item.is_plan() && view.situation.argues_outcome) return false;
  const bool argues = has_an_argument(item.sent);
  return std::ranges::any_of(view.offers, [&](const Offer& offer) {
    return offer.by == item.from &&
           (offer.verb == "argue" || (!argues && (offer.verb == "move" || offer.verb == "order")));
  });
}

// Whatever is wrong with the move or the template, the words are kept.
void try_out(const Game& game, const InboxItem& item, SentView& seen) {
  std::vector<Step> moves;
  try {
    seen.would_move = moves_in(game, item.from, item.sent);
    moves = prepare_each(game, seen.would_move);
  } catch (const Refusal& refusal) {
    seen.problem = refusal.what();
    if (refusal.can_force) seen.could_force = seen.would_move;
    seen.would_move.clear();
  }
  seen.would_open = templates_after(game, item.from, moves);
  if (!has_an_argument(item.sent)) return;
  try {
    seen.would_argue = argument_in(item.from, item.sent, seen.would_open);
  } catch (const Refusal& refusal) {
    seen.problem += (seen.problem.empty() ? "" : " ") + std::string(refusal.what());
    seen.would_argue = argument_in(item.from, Value(item.sent).erase("template"), {});
  }
}

}  // namespace

void see_inbox(const Game& game, View& view) {
  std::map<RoleId, int> plans;
  for (const InboxItem& item : game.inbox().items()) {
    if ((!view.viewer.is_umpire() && view.viewer.role != item.from) ||
        has_lapsed(item, game.world(), view.situation))
      continue;
    SentView seen{item.from, item.sent, item.returned, item.advice, item.is_plan() ? ++plans[item.from] : 0};
    if (!view.viewer.is_umpire()) {
      view.submitted.push_back(std::move(seen));
    } else if (!item.returned) {
      seen.item = item.id;
      seen.pasted = item.pasted;
      seen.replaced = item.replaced;
      seen.due = is_due(item, view);
      if (seen.due && item.verb() == "submit") try_out(game, item, seen);
      view.inbox.push_back(std::move(seen));
    } else if (item.is_plan()) {
      view.sent_back.push_back(item.from);
    }
  }
}

}  // namespace sandtable
