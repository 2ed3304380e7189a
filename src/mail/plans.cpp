#include "mail/plans.hpp"

#include "base/text.hpp"
#include "game/game.hpp"

#include <ranges>
#include <set>
#include "game/acceptance.hpp"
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

// Takes them out of the plan, in the form that `add_orders` wants.
std::vector<Value> take_orders(Value& plan) {
  std::vector<Value> orders = plan["moves"].list();
  if (plan.has("to")) orders.push_back(Value::object({{"to", plan["to"]}}).set_some("unit", plan["unit"]));
  if (plan.has("order")) orders.push_back(Value::object({{"order", plan["order"]}}));
  plan.erase("moves").erase("to").erase("unit").erase("order");
  return orders;
}

bool has_orders(Value plan) {
  return !take_orders(plan).empty();
}

void change_orders(Value& plan, const Reply& reply, const World& world) {
  std::vector<Value> orders = take_orders(plan);
  for (Value& order : orders) {
    if (const auto unit = order["unit"].id<UnitId>(); contains(reply.staying, unit))
      order.set("to", world.units.at(unit).at);
  }
  for (const Value& order : reply.orders) {
    std::erase_if(orders,
                  [&order](const Value& old) { return !old.has("unit") || old["unit"] == order["unit"]; });
    orders.push_back(order);
  }
  add_orders(plan, orders);
}

// From 0 to 1: the share of their claims' words that both have.
double likeness(const Value& one, const Value& other) {
  const auto words_of = [](const Value& plan) {
    std::set<std::string> words;
    const std::string claim = slug(plan["claim"].text());
    for (const auto word : std::views::split(claim, '-')) words.emplace(word.begin(), word.end());
    return words;
  };
  std::set<std::string> all = words_of(one);
  std::set<std::string> shared = words_of(other);
  // Only those that both have are left behind.
  all.merge(shared);
  return all.empty() ? 0 : static_cast<double>(shared.size()) / static_cast<double>(all.size());
}

// Among as many plans as the role may make, of which those that are not waiting are blank.
std::size_t slot_for(const Value& argument, const std::vector<Value>& plans,
                     const std::set<std::size_t>& undone, const std::set<std::size_t>& used) {
  const auto rank = [&](std::size_t slot) {
    const double like = likeness(argument, plans[slot]);
    return std::tuple(!used.contains(slot), like >= 0.5, undone.contains(slot), !has_an_argument(plans[slot]),
                      plans[slot]["secret"] == argument["secret"], like);
  };
  std::size_t best = 0;
  for (std::size_t slot = 1; slot < plans.size(); ++slot) best = rank(slot) > rank(best) ? slot : best;
  return best;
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

std::vector<PastedPlan> plans_after(const Game& game, const Reply& reply) {
  const Role& role = game.cast().roles.at(reply.role);
  const std::vector<const InboxItem*> waiting = plans_from(game, role.id);
  const Value blank = Value::object({{"do", "submit"}, {"from", role.id}});
  std::vector<Value> before(
      std::max({waiting.size(), static_cast<std::size_t>(role.arguments), std::size_t{1}}), blank);
  std::set<std::size_t> undone;
  for (std::size_t slot = 0; slot < waiting.size(); ++slot) {
    if (game.inbox().was_undone(waiting[slot]->id)) undone.insert(slot);
    if (!waiting[slot]->returned) before[slot] = Value(waiting[slot]->sent).set("from", role.id);
  }
  const Pasted by_email{.source = "email", .row = {}, .doubts = {}};
  std::vector<PastedPlan> plans =
      mapped(before, [&](const Value& plan) { return PastedPlan{plan, by_email}; });

  const std::vector<PastedPlan> arguments = plans_of(role, {}, reply.pleas, by_email);
  std::set<std::size_t> used;
  for (const PastedPlan& argument : arguments) {
    const std::size_t slot =
        arguments.size() == plans.size() ? used.size() : slot_for(argument.submit, before, undone, used);
    used.insert(slot);
    const std::vector<Value> orders = take_orders(plans[slot].submit);
    plans[slot] = argument;
    add_orders(plans[slot].submit, orders);
  }
  const auto moving = std::ranges::find_if(plans, has_orders, &PastedPlan::submit);
  change_orders((moving != plans.end() ? *moving : plans.front()).submit, reply, game.world());

  std::vector<PastedPlan> changed;
  for (std::size_t slot = 0; slot < plans.size(); ++slot) {
    if (used.contains(slot) || !same_fields(plans[slot].submit, before[slot]))
      changed.push_back(
          {in_slot(plans[slot].submit, slot, std::max(waiting.size(), slot)), plans[slot].pasted});
  }
  return changed;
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
