#include "rules/table/tactics.hpp"

namespace sandtable::table {

Point position_of(const UnitView& unit) {
  return spot_of(unit.at).value_or(Spot()).at;
}

const UnitView* nearest_to(Point point, const Troops& troops) {
  return troops.empty() ? nullptr : std::ranges::min(troops, {}, [point](const UnitView* unit) {
    return (position_of(*unit) - point).length();
  });
}

Troops troops_in(const PiecesView& table, const std::function<bool(const UnitView&)>& test) {
  Troops found;
  for (const UnitView& unit : table.units) {
    if (unit.at && test(unit)) found.push_back(&unit);
  }
  return found;
}

bool is_in_woods(const PiecesView& table, Point point) {
  bool woods = false;
  for (const Feature& feature : table.terrain) {
    if ((feature.kind == Ground::woods || feature.kind == Ground::clearing) && encloses(feature.line, point))
      woods = feature.kind == Ground::woods;
  }
  return woods;
}

std::optional<Command> close_on(const Offer& move, const UnitView& unit, Point goal, double short_by) {
  const Spot from = spot_of(unit.at).value_or(Spot());
  const int facing = bearing(goal - from.at);
  const double inches = std::max(0.0, (goal - from.at).length() - short_by);
  if (inches < 0.5 && heading(facing).dot(heading(from.facing.value_or(0))) > 0.87) return std::nullopt;
  Command command = take(move, "to", place_of({from.at + (heading(facing) * inches), facing}));
  command.fields.set("towards", true);
  return command;
}

std::optional<Command> charge_if(const BotView& bot_view, const UnitView& unit, const StatId& size,
                                 const std::function<bool(const UnitView&)>& worth_it) {
  const Offer* charge = bot_view.offer("charge", unit.id);
  if (charge == nullptr) return std::nullopt;
  const Troops targets = troops_in(bot_view.table(), [&](const UnitView& enemy) {
    return contains(charge->field("target")->choices, enemy.id.str()) && worth_it(enemy);
  });
  if (targets.empty()) return std::nullopt;
  return take(*charge, "target", std::ranges::min(targets, {}, [&size](const UnitView* each) {
                                   return stat_of(*each, size);
                                 })->id);
}

}  // namespace sandtable::table
