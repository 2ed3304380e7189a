#include "rules/table/route.hpp"

#include <fmt/core.h>

#include <cmath>

#include "base/text.hpp"

namespace sandtable::table {
namespace {

constexpr double stride = 0.1;
// What rounding to a tenth of an inch may add to a move.
constexpr double grace = 0.08;

struct Stride {
  Point at;
  int facing = 0;
  // So far.
  double inches = 0;
  double share = 0;
  std::string_view ground;
  double rate = 0;
  bool turns = false;
};
using Walk = std::vector<Stride>;

std::pair<std::string_view, double> going_at(const Survey& known, const Terrain& terrain, const Pace& pace,
                                             Point point) {
  const Lie lie = terrain.lie_at(point);
  if (lie.road && pace.road > 0)
    return known.is_jammed(point) ? std::pair("blocked road", pace.jammed) : std::pair("road", pace.road);
  if (lie.railway) return {{}, pace.open};
  if (lie.barrier != nullptr && !lie.road) return {word_for(lie.barrier->kind, ground_words()), pace.rough};
  if (lie.stream && !lie.road) return {"stream", pace.rough};
  if (lie.woods || lie.house != nullptr) return {lie.woods ? "woods" : "buildings", pace.rough};
  return {{}, pace.open};
}

Walk walk_along(const Survey& known, const Order& order, const Stand& start, const Line& path) {
  const bool follows = order.pace.leads_with_its_head && !order.to.facing;
  const int held = order.to.facing.value_or(start.facing);
  Walk walk{{start.at, held}};
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Point way = path[i] - path[i - 1];
    const int steps = static_cast<int>(std::ceil((way.length() / stride) - 1e-6));
    const double length = way.length() / std::max(steps, 1);
    const Terrain terrain = known.terrain().along(path[i - 1], path[i]);
    // The step on to a road, or off it, does not swing the whole column round.
    const bool sidestep = path.size() > 2 && way.length() <= verge + stride;
    const int along = sidestep ? walk.back().facing : bearing(way);
    walk.reserve(walk.size() + static_cast<std::size_t>(std::max(steps, 0)));
    for (int step = 0; step < steps; ++step) {
      const auto [ground, rate] =
          going_at(known, terrain, order.pace, path[i - 1] + (way * ((step + 0.5) / steps)));
      const Stride last = walk.back();
      walk.push_back({path[i - 1] + (way * ((step + 1.0) / steps)), follows ? along : held,
                      last.inches + length, last.share + (length / std::max(rate, 0.01)), ground, rate,
                      step == 0});
    }
  }
  return walk;
}

Line along_road(const Line& road, Point from, Point to) {
  const auto join = [&road](Point point) {
    std::size_t best = 1;
    const auto off = [&](std::size_t i) {
      return (nearest_on(road[i - 1], road[i], point) - point).length();
    };
    for (std::size_t i = 2; i < road.size(); ++i) best = off(i) < off(best) ? i : best;
    return std::pair(best, nearest_on(road[best - 1], road[best], point));
  };
  const auto [first, on] = join(from);
  const auto [last, off] = join(to);
  if (first == last || (on - from).length() > verge || (off - to).length() > verge) return {};
  Line path{from, on};
  for (std::size_t i = first; i < last; ++i) path.push_back(road[i]);
  for (std::size_t i = first; i > last; --i) path.push_back(road[i - 1]);
  path.insert(path.end(), {off, to});
  return path;
}

Walk quickest_walk(const Survey& known, const Order& order, const Stand& start) {
  Walk best = walk_along(known, order, start, {start.at, order.to.at});
  for (const Feature& road : known.world().terrain) {
    if (road.kind != Ground::road || order.pace.road == 0) continue;
    const Line path = along_road(road.line, start.at, order.to.at);
    if (path.empty()) continue;
    if (Walk walk = walk_along(known, order, start, path); walk.back().share < best.back().share)
      best = std::move(walk);
  }
  return best;
}

// Front to the edge that it comes at, as near as there is room.
std::optional<Spot> contact_with(const Survey& known, const Stand& charger, const Stand& target) {
  const Figures& own = charger.unit->figures;
  const Figures& theirs = target.unit->figures;
  const Point off = charger.at - target.at;
  const double ahead = off.dot(heading(target.facing));
  const double aside = off.dot(heading(target.facing + 90));
  const bool end_on = std::abs(aside) - (theirs.front / 2) > std::abs(ahead) - (theirs.depth / 2);
  const int outward = target.facing + (end_on ? 90 : 0) + ((end_on ? aside : ahead) < 0 ? 180 : 0);
  const Point edge =
      target.at + (heading(outward) * (((end_on ? theirs.front : theirs.depth) + own.depth + stride) / 2));
  const Point along = heading(outward + 90);
  const double half = std::abs(end_on ? theirs.depth : theirs.front) / 2;
  const double wanted = std::clamp(off.dot(along), -half, half);
  for (int step = 0; step < 80; ++step) {
    const int halves = step % 2 == 0 ? step / 2 : -(step + 1) / 2;
    const double slide = wanted + (halves * 0.25);
    const Stand there = stand_at(*charger.unit, edge + (along * slide), outward + 180);
    if (std::abs(slide) <= half + (own.front / 2) - 0.25 && known.table().holds(there.at) &&
        known.in_the_way(there) == nullptr)
      return Spot{there.at, there.facing};
  }
  return std::nullopt;
}

// The first stride at which an enemy is too close, and which enemy. One that starts too close may draw off.
std::pair<std::size_t, const Unit*> first_brush(const Survey& known, const Order& order, const Stand& start,
                                                const Walk& walk) {
  std::pair<std::size_t, const Unit*> first{walk.size(), nullptr};
  // A leader and his staff can slip between regiments. Otherwise one who was cut off could never get back.
  if (!known.fights(*order.unit)) return first;
  for (const Stand& enemy : known.stands()) {
    const double reach = start.radius + enemy.radius + keep_off;
    if (!start.may_be_within(keep_off + walk.back().inches, enemy) || enemy.unit->side == order.unit->side ||
        enemy.unit == order.target || !known.fights(*enemy.unit))
      continue;
    const double allowed = start.may_be_within(keep_off + stride, enemy)
                               ? std::min(keep_off, gap_between(start.outline, enemy.outline) - stride)
                               : keep_off;
    for (std::size_t i = 0; i < first.first; ++i) {
      const Stride& now = walk[i];
      if ((enemy.at - now.at).dot(enemy.at - now.at) > reach * reach) continue;
      const bool brushes =
          order.target != nullptr
              ? encloses(enemy.outline, now.at)
              : gap_between(stand_at(*order.unit, now.at, now.facing).outline, enemy.outline) < allowed;
      if (brushes) first = {i, enemy.unit};
    }
  }
  return first;
}

// As it will stand once its place has been rounded.
Stand standing(const Order& order, const Stride& at) {
  return stand_at(*order.unit, spot_of(place_of({at.at})).value_or(Spot()).at, at.facing);
}

std::string bar_to_standing(const Survey& known, const Order& order, const Stride& at) {
  const Stand there = standing(order, at);
  if (!known.table().holds(there.at)) return "That is off the table.";
  if (const Unit* other = order.target == nullptr ? known.in_the_way(there, order.with) : nullptr)
    return fmt::format("{} would end on top of {}.", order.unit->name, other->name);
  const auto is_too_near = [&](const Stand& other) {
    return there.may_be_within(keep_off, other) && other.unit->side != order.unit->side &&
           known.fights(*other.unit) && gap_between(there.outline, other.outline) < keep_off;
  };
  if (const Stand* enemy = known.fights(*order.unit) ? nullptr : first_that(known.stands(), is_too_near))
    return fmt::format("{} cannot stop within an inch of {}.", order.unit->name, enemy->unit->name);
  return order.bar ? order.bar(there) : "";
}

void describe(const Order& order, const Walk& walk, double allowed, Route& route) {
  std::map<std::string_view, std::pair<double, double>> by_ground;
  for (std::size_t i = 1; i < walk.size(); ++i) {
    const Stride& now = walk[i];
    const March::Leg leg{walk[i - 1].at, now.at, order.pace.open / std::max(now.rate, 0.01),
                         now.share > allowed};
    std::vector<March::Leg>& legs = route.march.legs;
    if (now.turns || now.rate != walk[i - 1].rate || legs.back().too_far != leg.too_far) legs.push_back(leg);
    legs.back().to = now.at;
    by_ground[now.ground].first += now.inches - walk[i - 1].inches;
    by_ground[now.ground].second += (now.share - walk[i - 1].share) * order.pace.open;
  }
  std::vector<std::string> parts;
  parts.reserve(by_ground.size() + 1);
  for (const auto& [ground, sums] : by_ground) {
    parts.push_back(ground.empty() ? in_tenths(sums.first) + " in"
                                   : fmt::format("{} in of {} as {}", in_tenths(sums.first), ground,
                                                 in_tenths(sums.second)));
  }
  const double spare = ((static_cast<double>(order.left) / whole_move) - walk.back().share) * order.pace.open;
  const bool over = walk.back().share > allowed;
  route.march.words = fmt::format("{}: {} {}", parts.empty() ? "On the spot" : joined(parts, " + "),
                                  in_tenths(over ? -spare : std::max(0.0, spare)), over ? "too far" : "left");
}

std::string too_far(const Order& order, const Stride& end) {
  return fmt::format("{} moves {} inches. {} has {} left, and this costs {}.", order.pace.name,
                     in_tenths(order.pace.open), order.unit->name,
                     in_tenths(order.left * order.pace.open / whole_move),
                     in_tenths(end.share * order.pace.open));
}

// Cuts the walk short at whatever stops it, if that is within its move.
const Unit* stop_short(const Order& order, double allowed, Walk& walk) {
  for (std::size_t i = 0; order.stopper && i < walk.size() && walk[i].share <= allowed; ++i) {
    if (const Unit* stopper = order.stopper(stand_at(*order.unit, walk[i].at, walk[i].facing))) {
      walk.resize(i + 1);
      return stopper;
    }
  }
  return nullptr;
}

}  // namespace

Route plan_route(const Survey& known, const Order& given) {
  Order order = given;
  const Stand& start = *known.stand_of(*order.unit);
  Route route{{order.unit->id, {}, order.unit->at, {}, {}}};
  if (order.target != nullptr) {
    const std::optional<Spot> contact = contact_with(known, start, *known.stand_of(*order.target));
    order.to = contact.value_or(Spot{start.at});
    if (!contact)
      route.march.bar =
          fmt::format("There is no room for {} to reach {}.", order.unit->name, order.target->name);
  }
  const double exactly = static_cast<double>(order.left) / whole_move;
  const double allowed = exactly + (grace / std::max(order.pace.open, 0.01));
  Walk walk = quickest_walk(known, order, start);
  while (order.towards && walk.size() > 1 && walk.back().share > exactly + 1e-6) walk.pop_back();
  const auto [brush, enemy] = first_brush(known, order, start, walk);
  if (order.towards) walk.resize(std::max<std::size_t>(brush, 1));
  route.stopped_by = stop_short(order, allowed, walk);
  // Where it is stopped on top of friends, it draws up behind them.
  const bool gives_way = order.towards || route.stopped_by != nullptr;
  while (gives_way && walk.size() > 1 && !bar_to_standing(known, order, walk.back()).empty()) {
    walk.pop_back();
    route.stopped_by = nullptr;
  }

  if (order.shown) describe(order, walk, allowed, route);
  if (walk.back().share > allowed) route.march.bar = too_far(order, walk.back());
  route.march.end = place_of({walk.back().at, walk.back().facing});
  route.cost = static_cast<int>(std::lround(std::min(walk.back().share, 100.0) * whole_move));
  route.inches = (walk.back().at - start.at).length();
  if (order.shown && route.stopped_by != nullptr)
    route.march.words += ". It stops at " + route.stopped_by->name;
  std::string& bar = route.march.bar;
  if (bar.empty() && brush < walk.size()) {
    bar = order.target != nullptr ? enemy->name + " is in the way."
                                  : fmt::format("Only a charge may come within an inch of {}.", enemy->name);
  }
  if (bar.empty()) bar = bar_to_standing(known, order, walk.back());
  return route;
}

}  // namespace sandtable::table
