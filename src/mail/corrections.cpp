#include "mail/corrections.hpp"

#include <ranges>
#include <set>

#include "base/text.hpp"
#include "game/acceptance.hpp"
#include "game/game.hpp"

namespace sandtable::mail {
namespace {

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

// The share of all their words that two claims have in common.
double likeness(const std::string& one, const std::string& other) {
  const auto words_of = [](const std::string& claim) {
    std::set<std::string> words;
    const std::string plain = slug(claim);
    for (const auto word : std::views::split(plain, '-')) words.emplace(word.begin(), word.end());
    return words;
  };
  std::set<std::string> all = words_of(one);
  std::set<std::string> shared = words_of(other);
  // Merging leaves behind only those that both have.
  all.merge(shared);
  return all.empty() ? 0 : static_cast<double>(shared.size()) / static_cast<double>(all.size());
}

bool rewords(const Plea& plea, const Value& plan) {
  return likeness(plea.claim, plan["claim"].text()) >= 0.5;
}

bool points_back(const Plea& plea) {
  return contains(std::array{"", "same", "the-same", "same-as-before", "as-before", "unchanged", "no-change"},
                  slug(plea.claim));
}

// As ids, since a player may have changed their capitals or stops.
Lines claims_rolled_this_turn(const Game& game, const RoleId& role) {
  const History& history = game.history();
  Lines claims;
  for (StepId id = history.head(); id != StepId::start && history.at(id).turn == game.world().turn.number;
       id = history.at(id).parent) {
    const Command command{{history.at(id).command}};
    if (command.verb() == "argue" && command.by() == role) claims.push_back(slug(command.text("claim")));
  }
  return claims;
}

// An email has no row of a form, so a plan keeps its argument's number there.
constexpr std::string_view numbered = "argument ";

std::string row_for(int number) {
  return number > 0 ? std::string(numbered) + std::to_string(number) : std::string();
}

// A slot for each plan that the role may make. Those with nothing waiting in them are blank.
class Slots {
 public:
  Slots(const Game& game, const Role& role)
      : inbox_(&game.inbox()),
        waiting_(plans_from(game, role.id)),
        plans_(std::max({waiting_.size(), static_cast<std::size_t>(role.arguments), std::size_t{1}}),
               Value::object({{"do", "submit"}, {"from", role.id}})),
        // Once all are rolled, a reply is for the next turn.
        rolled_(claims_rolled_this_turn(game, role.id).size() % plans_.size()) {
    for (std::size_t slot = 0; slot < waiting_.size(); ++slot) {
      if (!waiting_[slot]->returned) plans_[slot] = Value(waiting_[slot]->sent).set("from", role.id);
    }
  }

  [[nodiscard]] const std::vector<Value>& plans() const { return plans_; }
  [[nodiscard]] const std::vector<const InboxItem*>& waiting() const { return waiting_; }
  [[nodiscard]] bool has_the_number(std::size_t slot, int number) const {
    if (slot >= waiting_.size()) return false;
    const std::string& stated = waiting_[slot]->pasted.row;
    return stated.starts_with(numbered) ? stated == row_for(number)
                                        : std::cmp_equal(slot + rolled_ + 1, number);
  }

  // What was last sent for it, even if that was sent back.
  [[nodiscard]] const Value& words(std::size_t slot) const {
    return slot < waiting_.size() ? waiting_[slot]->sent : plans_[slot];
  }

  // The slot that has its number, or else an argument that it rewords, or else one that was undone, or else
  // room. Each slot is given only once.
  std::size_t take(const Plea& plea) {
    const auto rank = [&](std::size_t slot) {
      const Value& plan = plans_[slot];
      const bool is_meant = points_back(plea) ? has_an_argument(words(slot)) : rewords(plea, words(slot));
      const bool is_waiting = slot < waiting_.size();
      return std::tuple(!taken_.contains(slot), has_the_number(slot, plea.number), is_meant,
                        is_waiting && inbox_->was_undone(waiting_[slot]->id), !has_an_argument(plan),
                        plan["secret"].flag() == plea.secret, likeness(plea.claim, plan["claim"].text()));
    };
    std::size_t best = 0;
    for (std::size_t slot = 1; slot < plans_.size(); ++slot) best = rank(slot) > rank(best) ? slot : best;
    taken_.insert(best);
    return best;
  }

 private:
  const Inbox* inbox_;
  std::vector<const InboxItem*> waiting_;
  std::vector<Value> plans_;
  std::size_t rolled_;
  std::set<std::size_t> taken_;
};

void complete(Plea& plea, const Value& earlier, Lines& warnings) {
  // Reasons that come by themselves are more reasons.
  if (plea.claim.empty()) {
    Lines all = earlier["reasons"].texts();
    std::erase_if(all, [&plea](const std::string& reason) { return contains(plea.reasons, reason); });
    plea.reasons.insert(plea.reasons.begin(), all.begin(), all.end());
  }
  if (points_back(plea)) plea.claim = earlier["claim"].text();
  if (rewords(plea, earlier) && plea.reasons.empty()) plea.reasons = earlier["reasons"].texts();
  if (rewords(plea, earlier) && plea.against.empty()) plea.against = earlier["against"].texts();
  if (earlier["secret"].flag() && !std::exchange(plea.secret, true))
    warnings.emplace_back("It takes the place of a secret argument, so it is read as a secret one.");
}

// The plan keeps its orders.
void change_argument(PastedPlan& plan, PastedPlan argument) {
  add_orders(argument.submit, take_orders(plan.submit));
  plan = std::move(argument);
}

}  // namespace

void complete_from_earlier_replies(const Game& game, Reply& reply) {
  const Lines rolled = reply.other_turn ? Lines() : claims_rolled_this_turn(game, reply.role);
  std::erase_if(reply.pleas, [&](const Plea& plea) {
    const bool is_rolled = contains(rolled, slug(plea.claim));
    if (is_rolled)
      reply.warnings.push_back(in_quotes(plea.claim) + " has been rolled already, and is left out.");
    return is_rolled;
  });
  Slots slots(game, game.cast().roles.at(reply.role));
  for (Plea& plea : reply.pleas | std::views::take(slots.plans().size())) {
    if (const Value& earlier = slots.words(slots.take(plea)); earlier.has("claim"))
      complete(plea, earlier, reply.warnings);
  }
}

Correction correction_by(const Game& game, const Reply& reply) {
  const Role& role = game.cast().roles.at(reply.role);
  Slots slots(game, role);
  const Pasted by_email{.source = "email", .row = {}, .doubts = {}};
  const PastedPlan blank{Value::object({{"do", "submit"}, {"from", role.id}}), by_email};
  std::vector<PastedPlan> plans =
      mapped(slots.plans(), [&by_email](const Value& plan) { return PastedPlan{plan, by_email}; });
  for (std::size_t slot = 0; slot < plans.size(); ++slot) {
    const auto withdraws_it = [&](int number) {
      return number > 0 ? slots.has_the_number(slot, number) : reply.pleas.empty();
    };
    if (slot < slots.waiting().size() && slots.waiting()[slot]->pasted.row.starts_with(numbered))
      plans[slot].pasted.row = slots.waiting()[slot]->pasted.row;
    if (std::ranges::any_of(reply.declined, withdraws_it)) change_argument(plans[slot], blank);
  }
  std::set<std::size_t> argued;
  for (const PastedPlan& argument : plans_of(role, {}, reply.pleas, by_email)) {
    const Plea& plea = reply.pleas.at(argued.size());
    const std::size_t slot = slots.take(plea);
    argued.insert(slot);
    change_argument(plans[slot], argument);
    plans[slot].pasted.row = row_for(plea.number);
  }
  const auto moving = std::ranges::find_if(plans, has_orders, &PastedPlan::submit);
  change_orders((moving != plans.end() ? *moving : plans.front()).submit, reply, game.world());

  Correction correction;
  for (std::size_t slot = 0; slot < plans.size(); ++slot) {
    const Value& before = slots.plans()[slot];
    auto& [submit, pasted] = plans[slot];
    if (!argued.contains(slot) && same_fields(submit, before)) continue;
    if (before.has("claim") && before["claim"] != submit["claim"])
      correction.replaced.push_back(before["claim"].text());
    // A plan cannot be empty, so one that has nothing left goes back.
    const Value command =
        same_fields(submit, blank.submit) && !argued.contains(slot)
            ? Value::object({{"do", "return"}, {"item", static_cast<int>(slots.waiting().at(slot)->id)}})
            : in_slot(submit, slot, std::max(slots.waiting().size(), slot));
    correction.plans.push_back({command, pasted});
  }
  return correction;
}

}  // namespace sandtable::mail
