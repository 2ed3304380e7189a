// The steady bot: it takes the ready army with the most men, or if none is near the size, the cheapest arm.
// It advances in line to a good range, fires everything, and charges with its horse, or at whatever is much
// weaker. It uses no cards.
#include "dice/dice.hpp"
#include "rules/figures/figures.hpp"
#include "rules/table/tactics.hpp"

namespace sandtable::figures {
namespace {

int men_in(const Army& army) {
  int men = 0;
  for (const Regiment& regiment : army.regiments) men += regiment.men;
  return men;
}

Intent get_ready(const BotView& bot_view, const ArmyList& list, Dice& bot_dice) {
  if (const Offer* ready = bot_view.offer("next")) return Intent::only(take(*ready));
  const Offer* muster = bot_view.offer("muster");
  if (muster == nullptr) return Intent::nothing();
  const int points = bot_view.situation().recruiting.value_or(Recruiting()).points;
  std::pair<int, std::string> best;
  for (const Army& army : list.ready) {
    if (contains(muster->fields.front().choices, army.name) && list.points_of(army) * 10 >= points * 9)
      best = std::max(best, {(men_in(army) * 1000) + bot_dice.face(999), army.name});
  }
  if (!best.second.empty()) return Intent::only(take(*muster, "army", best.second));
  const Arm& cheapest = *std::ranges::min_element(list.arms, {}, &Arm::points);
  return Intent::only(
      take(*muster, "army", Value::object({{cheapest.id.str(), points / std::max(1, cheapest.points)}})));
}

std::optional<Command> order_of(const UnitView& unit, const Offer& move, const BotView& bot_view,
                                const Tables& tables) {
  const table::Troops enemies =
      table::troops_in(bot_view.table(), [&unit](const UnitView& other) { return other.side != unit.side; });
  const UnitView* enemy = table::nearest_to(table::position_of(unit), enemies);
  if (enemy == nullptr || unit.figures.formation == stragglers) return std::nullopt;
  const Point goal = table::position_of(*enemy);
  if (unit.kind == card_kind) return table::close_on(move, unit, goal, tables.longest_range(false));

  const Drill& drill = tables.drills.at(unit.kind);
  const auto weaker = [&](const UnitView& target) {
    const int men = target.kind == card_kind ? tables.most_on_a_card / 2 : stat_of(target, tables.men);
    return drill.ranges.empty() ? men <= stat_of(unit, tables.men) + 2 : men * 2 <= stat_of(unit, tables.men);
  };
  if (auto charge = table::charge_if(bot_view, unit, tables.men, weaker)) return charge;
  // Horse wait just outside short range, for something to ride down.
  double range = drill.ranges.empty() ? drill.line - 1 : drill.ranges.front().to;
  if (table::is_in_woods(bot_view.table(), goal) && !drill.artillery) range = 2;
  return table::close_on(move, unit, goal, range);
}

}  // namespace

Intent FiguresRules::steady(const BotView& bot_view, Dice& bot_dice) const {
  if (!contains(bot_view.turn().active, bot_view.role().id)) return Intent::nothing();
  if (bot_view.turn().phase == curtain) return get_ready(bot_view, *tables_.armies, bot_dice);
  for (const char* verb : {"melee", "fire"}) {
    if (const Offer* offer = bot_view.offer(verb)) return Intent::only(take(*offer));
  }
  Intent intent;
  for (const Offer& offer : bot_view.offers()) {
    if (offer.verb == "expose" && !offer.aside && bot_view.turn().phase != moving)
      return Intent::only(take(offer));
    if (offer.verb != "move" || bot_view.turn().phase != moving) continue;
    if (auto command = order_of(bot_view.table().units.at(offer.counter), offer, bot_view, tables_))
      intent.commands.push_back(std::move(*command));
  }
  intent.done = true;
  return intent;
}

}  // namespace sandtable::figures
