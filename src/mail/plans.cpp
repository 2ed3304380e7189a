#include "mail/plans.hpp"

#include "base/text.hpp"
#include "game/game.hpp"

#include "mail/reply.hpp"
#include "view/viewing.hpp"

namespace sandtable::mail {
namespace {

void offer_planned_moves(const Plan& plan, View& view) {
  const UnitId* unit = nullptr;
  for (const PlannedMove& move : plan.moves) {
    if (!move.to) continue;
    if (unit == nullptr || *unit != move.unit) {
      view.offers.push_back({"move",
                             view.viewer.role,
                             "Move",
                             {{"to", FieldType::place}, {"unit", FieldType::unit, {move.unit.str()}}}});
    }
    unit = &move.unit;
    view.offers.back().fields.front().choices.push_back(move.to.str());
  }
}

std::string surplus_in_words(const Plea& plea) {
  return joined({"They also argue, with no argument left: " + as_sentence(plea.claim),
                 plea.reasons.empty() ? "" : "Because: " + as_sentence(joined(plea.reasons, "; ")),
                 plea.against.empty() ? "" : "Against: " + as_sentence(joined(plea.against, "; "))},
                " ");
}

}  // namespace

View planning_view(const Game& game, const RoleId& role) {
  return with_next_go(
      view_of(game, {.viewer = game.cast().viewer(role), .story_length = 0, .with_plan = true}));
}

View with_next_go(View view) {
  // Under seal, everyone's go has come.
  if (!view.plan || view.situation.sealed || view.turn.over) return view;
  const Plan plan = *view.plan;
  if (order_offers(view).empty()) offer_planned_moves(plan, view);
  if (view.offer("argue") == nullptr)
    view.offers.push_back({.verb = "argue", .by = view.viewer.role, .templates = plan.templates});
  return view;
}

void add_orders(Value& submit, const std::vector<Value>& orders) {
  Value::List moves;
  for (const Value& order : orders) {
    submit.set_some("order", order["order"]);
    if (order.has("to"))
      moves.push_back(Value::object().set_some("unit", order["unit"]).set("to", order["to"]));
  }
  if (moves.size() == 1) {
    submit.set_some("unit", moves.front()["unit"]).set("to", moves.front()["to"]);
  } else {
    submit.set_some("moves", moves);
  }
}

std::vector<PastedPlan> plans_of(const Role& role, const std::vector<Value>& orders,
                                 const std::vector<Plea>& pleas, Pasted pasted) {
  if (orders.empty() && pleas.empty() && pasted.doubts.empty()) return {};
  const auto most = static_cast<std::size_t>(std::max(role.arguments, 1));
  const Value blank = Value::object({{"do", "submit"}, {"from", role.id}});
  std::vector<PastedPlan> plans(std::clamp<std::size_t>(pleas.size(), 1, most),
                                {blank, {pasted.source, pasted.row}});
  add_orders(plans.front().submit, orders);
  for (std::size_t at = 0; at < pleas.size(); ++at) {
    const Plea& plea = pleas[at];
    if (at >= most) {
      pasted.doubts.push_back(surplus_in_words(plea));
      continue;
    }
    plans[at]
        .submit.set_some("claim", plea.claim)
        .set_some("reasons", list_of(plea.reasons))
        .set_some("against", list_of(plea.against))
        .set_some("secret", plea.secret);
  }
  plans.front().pasted = std::move(pasted);
  return plans;
}

bool same_fields(const Value& one, const Value& other) {
  return one.fields().size() == other.fields().size() &&
         std::ranges::all_of(one.fields(),
                             [&other](const Value::Field& field) { return other[field.key] == field.value; });
}

std::vector<const InboxItem*> plans_from(const Game& game, const RoleId& role) {
  std::vector<const InboxItem*> plans;
  for (const InboxItem& item : game.inbox().items()) {
    if (item.from == role && item.is_plan()) plans.push_back(&item);
  }
  return plans;
}

Value in_slot(Value submit, std::size_t slot, std::size_t taken) {
  if (taken == 0 || submit.has("outcome")) return submit;
  return slot < taken ? submit.set("slot", static_cast<int>(slot) + 1) : submit.set("another", true);
}

}  // namespace sandtable::mail
