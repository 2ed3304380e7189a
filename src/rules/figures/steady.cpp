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

Intent get_ready(const Outlook& outlook, const ArmyList& list, Dice& whim) {
  if (const Offer* ready = outlook.offer("next")) return Intent::only(take(*ready));
  const Offer* muster = outlook.offer("muster");
  if (muster == nullptr) return Intent::nothing();
  const int points = outlook.situation().recruiting.value_or(Recruiting()).points;
  std::pair<int, std::string> best;
  for (const Army& army : list.ready) {
    if (contains(muster->fields.front().choices, army.name) && list.points_of(army) * 10 >= points * 9)
      best = std::max(best, {(men_in(army) * 1000) + whim.face(999), army.name});
  }
  if (!best.second.empty()) return Intent::only(take(*muster, "army", best.second));
  const Arm& cheapest = *std::ranges::min_element(list.arms, {}, &Arm::points);
  return Intent::only(
      take(*muster, "army", Value::object({{cheapest.id.str(), points / std::max(1, cheapest.points)}})));
}

std::optional<Command> order_of(const UnitView& unit, const Offer& move, const Outlook& outlook,
                                const Tables& tables) {
  const table::Troops enemies =
      table::troops_in(outlook.table(), [&unit](const UnitView& other) { return other.side != unit.side; });
  const UnitView* enemy = table::nearest_to(table::position_of(unit), enemies);
  if (enemy == nullptr || unit.figures.formation == stragglers) return std::nullopt;
  const Point goal = table::position_of(*enemy);
  if (unit.kind == card_kind) return table::close_on(move, unit, goal, tables.longest_range(false));

  const Drill& drill = tables.drills.at(unit.kind);
  const auto weaker = [&](const UnitView& target) {
    const int men = target.kind == card_kind ? tables.most_on_a_card / 2 : stat_of(target, tables.men);
    return drill.ranges.empty() ? men <= stat_of(unit, tables.men) + 2 : men * 2 <= stat_of(unit, tables.men);
  };
  if (auto charge = table::charge_if(outlook, unit, tables.men, weaker)) return charge;
  // Horse wait just outside short range, for something to ride down.
  double range = drill.ranges.empty() ? drill.line - 1 : drill.ranges.front().to;
  if (table::is_in_woods(outlook.table(), goal) && !drill.artillery) range = 2;
  return table::close_on(move, unit, goal, range);
}

}  // namespace

Intent FiguresRules::steady(const Outlook& outlook, Dice& whim) const {
  if (!contains(outlook.turn().active, outlook.role().id)) return Intent::nothing();
  if (outlook.turn().phase == curtain) return get_ready(outlook, *tables_.armies, whim);
  for (const char* verb : {"melee", "fire"}) {
    if (const Offer* offer = outlook.offer(verb)) return Intent::only(take(*offer));
  }
  Intent intent;
  for (const Offer& offer : outlook.offers()) {
    if (offer.verb == "expose" && !offer.aside && outlook.turn().phase != moving)
      return Intent::only(take(offer));
    if (offer.verb != "move" || outlook.turn().phase != moving) continue;
    if (auto command = order_of(outlook.table().units.at(offer.counter), offer, outlook, tables_))
      intent.commands.push_back(std::move(*command));
  }
  intent.done = true;
  return intent;
}

}  // namespace sandtable::figures
