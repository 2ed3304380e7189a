#include "rules/table/tactics.hpp"

#include <algorithm>
#include <cmath>

#include "base/limits.hpp"

namespace sandtable::table {
namespace {

Point nearest_along(const Line& course, Point point) {
  Point best = course.front();
  for (std::size_t i = 1; i < course.size(); ++i) {
    const Point near = nearest_on(course[i - 1], course[i], point);
    if ((near - point).length() < (best - point).length()) best = near;
  }
  return best;
}

}  // namespace

Troops troops_in(const PiecesView& pieces, const std::function<bool(const UnitView&)>& test) {
  Troops found;
  for (const UnitView& unit : pieces.units) {
    if (const std::optional<Spot> spot = unit.at && test(unit) ? spot_of(unit.at) : std::nullopt)
      found.push_back({&unit, spot->at, spot->facing.value_or(0)});
  }
  return found;
}

const Seen* nearest_to(Point point, const Troops& troops) {
  const auto squared = [point](const Seen& each) { return (each.at - point).dot(each.at - point); };
  return troops.empty() ? nullptr : &*std::ranges::min_element(troops, {}, squared);
}

double inches_to_nearest(Point point, const Troops& troops) {
  const Seen* nearest = nearest_to(point, troops);
  return nearest != nullptr ? nearest->inches_to(point) : limits::number;
}

void sort_from_the_front(Troops& troops, const Troops& enemies) {
  std::vector<std::pair<double, std::size_t>> order;
  for (const Seen& each : troops) order.emplace_back(inches_to_nearest(each.at, enemies), order.size());
  std::ranges::sort(order);
  troops = mapped(order, [&troops](const auto& ranked) { return troops[ranked.second]; });
}

double woods_between(const Terrain& terrain, Point from, Point to) {
  const int steps = static_cast<int>((to - from).length()) + 1;
  int wooded = 0;
  for (int step = 0; step < steps; ++step)
    wooded += terrain.lie_at(from + ((to - from) * ((step + 0.5) / steps))).woods ? 1 : 0;
  return (to - from).length() * wooded / steps;
}

std::optional<Point> up_the_road(const PiecesView& pieces, Point from, Point goal, double inches) {
  const Point ahead = from + (heading(bearing(goal - from)) * std::min(inches, (goal - from).length()));
  for (const Feature& road : pieces.terrain) {
    if (road.kind != Ground::road || (nearest_along(road.line, from) - from).length() > verge) continue;
    const Point end = nearest_along(road.line, ahead);
    if ((goal - from).length() - (goal - end).length() > (ahead - from).length() / 2) return end;
  }
  return std::nullopt;
}

std::optional<Point> onto_the_road(const PiecesView& pieces, Point from, Point goal) {
  for (const Feature& road : pieces.terrain) {
    if (road.kind != Ground::road) continue;
    const Point on = nearest_along(road.line, from);
    const double across_country = (on - from).length() + (nearest_along(road.line, goal) - goal).length();
    if ((on - from).length() > verge && across_country < (goal - from).length()) return on;
  }
  return std::nullopt;
}

Spot short_of(const Seen& own, Point goal, double short_by, double reach) {
  const int facing = bearing(goal - own.at);
  return {own.at + (heading(facing) * std::clamp(own.inches_to(goal) - short_by, 0.0, reach)), facing};
}

void BattleLine::keep(const Seen& own, const Spot& spot) {
  taken_.push_back({spot.at, own.unit->figures.front});
}

bool BattleLine::has_room(const Seen& own, Point at, int facing) const {
  // A friend who is less than this far ahead or behind is in the same line.
  constexpr double line_depth = 3.5;
  constexpr double interval = 0.3;
  const Point ahead = heading(facing);
  const Point right = heading(facing + 90);
  const double half = own.unit->figures.front / 2;
  return table_->holds(at + (right * half)) && table_->holds(at - (right * half)) &&
         std::ranges::none_of(taken_, [&](const Taken& other) {
           return std::abs((other.at - at).dot(ahead)) < line_depth &&
                  std::abs((other.at - at).dot(right)) < half + (other.front / 2) + interval;
         });
}

Spot BattleLine::take_a_place(const Seen& own, const Spot& wanted) {
  const int facing = wanted.facing.value_or(own.facing);
  const int furthest_aside = std::max(6, static_cast<int>(own.unit->figures.front * 2));
  for (int tried = 0; tried <= furthest_aside * 2; ++tried) {
    const int aside = tried % 2 == 0 ? tried / 2 : -(tried + 1) / 2;
    const Spot spot{wanted.at + (heading(facing + 90) * aside), facing};
    if (!has_room(own, spot.at, facing)) continue;
    keep(own, spot);
    return spot;
  }
  constexpr double second_line = 4;
  const Spot behind = short_of(own, wanted.at, second_line, own.inches_to(wanted.at));
  keep(own, behind);
  return {behind.at, facing};
}

std::optional<Command> march_to(const Offer& move, const Seen& own, const Spot& to) {
  if (own.inches_to(to.at) < 0.5 && heading(to.facing.value_or(own.facing)).dot(heading(own.facing)) > 0.87)
    return std::nullopt;
  Command command = take(move, "to", place_of(to));
  command.fields.set("towards", true);
  return command;
}

Intent all_fire(const BotView& bot_view) {
  return {{take({"fire", bot_view.role().id, {}})}, true};
}

std::optional<Command> charge_one_of(const BotView& bot_view, const Seen& own, const Troops& targets) {
  if (targets.empty()) return std::nullopt;
  for (const Offer& charge : bot_view.offers_of({"charge", own.unit->id})) {
    for (const Seen& target : targets) {
      if (contains(charge.field("target")->choices, target.unit->id.str()))
        return take(charge, "target", target.unit->id);
    }
  }
  return std::nullopt;
}

}  // namespace sandtable::table
