#include "rules/table/survey.hpp"

#include <fmt/core.h>

#include <cmath>

namespace sandtable::table {
namespace {

constexpr double far_away = 1e6;
// Places are kept to a tenth of an inch, so edges that were meant to meet may miss by this much.
constexpr double hair = 0.1;

double range_between(const Stand& one, const Stand& other) {
  return std::round(gap_between(one.outline, other.outline) * 10) / 10;
}

std::string called(const Feature& feature, const char* unnamed) {
  return feature.name.empty() ? unnamed : feature.name;
}

}  // namespace

Stand stand_at(const Unit& unit, Point at, int facing) {
  return {&unit, at, facing, corners_of(at, facing, unit.figures.front, unit.figures.depth),
          Point{unit.figures.front, unit.figures.depth}.length() / 2};
}

Survey::Survey(const Tabletop& table, const GroundRules& rules, const World& world, Viewer knower)
    : table_(&table),
      rules_(&rules),
      world_(&world),
      knower_(std::move(knower)),
      go_(shared_go(world)),
      real_(world.option_is("table", "real")) {
  stands_.reserve(world.units.size());
  for (const Unit& unit : world.units) {
    if (const auto spot = unit.in_play() && knows(unit) ? spot_of(unit.at) : std::nullopt)
      stands_.push_back(stand_at(unit, spot->at, spot->facing.value_or(0)));
  }
}

const Terrain& Survey::terrain() const {
  if (!terrain_) terrain_.emplace(world_->terrain);
  return *terrain_;
}

bool Survey::fights(const Unit& unit) const {
  return unit.in_play() && knows(unit) && !contains(rules_->bystanders, unit.kind);
}

const Stand* Survey::stand_of(const Unit& unit) const {
  return find_by(stands_, &unit, &Stand::unit);
}

bool Survey::is_jammed(Point point) const {
  return std::ranges::any_of(stands_, [&](const Stand& stand) {
    return (stand.at - point).dot(stand.at - point) <= verge * verge * 1.5625 &&
           stand.unit->kind == rules_->jams_roads;
  });
}

std::string_view Survey::shelter_of(const Unit& unit, const Unit* enemy) const {
  const Stand* stand = stand_of(unit);
  if (stand == nullptr) return {};
  const Lie lie = lie_at(stand->at);
  if (lie.woods) return "in woods";
  if (lie.house != nullptr && lie.house->kind == Ground::town) return "in a town";
  const Stand* theirs = enemy != nullptr ? stand_of(*enemy) : nullptr;
  const Point way = heading(theirs != nullptr ? bearing(theirs->at - stand->at) : stand->facing);
  for (const Feature& wall : world_->terrain) {
    for (std::size_t i = 1; wall.kind == Ground::wall && i < wall.line.size(); ++i) {
      const Point off = nearest_on(wall.line[i - 1], wall.line[i], stand->at) - stand->at;
      // Fire along a wall is not stopped by it.
      if (off.length() <= (unit.figures.depth / 2) + 1 && off.dot(way) >= off.length() * 0.3)
        return "behind a wall";
    }
  }
  return {};
}

bool Survey::in_cover(const Unit& unit, const Unit* enemy) const {
  const Stand* stand = stand_of(unit);
  if (stand == nullptr) return false;
  return !shelter_of(unit, enemy).empty() ||
         std::ranges::any_of(world_->terrain, [stand](const Feature& feature) {
           return feature.kind == Ground::house &&
                  (nearest_in(feature.line, stand->at) - stand->at).length() <= 0.5;
         });
}

double Survey::gap(const Unit& one, const Unit& other) const {
  const Stand* first = stand_of(one);
  const Stand* second = stand_of(other);
  return first != nullptr && second != nullptr ? gap_between(first->outline, second->outline) : far_away;
}

bool Survey::is_within(double inches, const Unit& one, const Unit& other) const {
  const Stand* first = stand_of(one);
  const Stand* second = stand_of(other);
  return first != nullptr && second != nullptr && first->may_be_within(inches, *second) &&
         gap_between(first->outline, second->outline) <= inches;
}

std::vector<const Unit*> Survey::enemies_in_range(const Unit& unit, double longest) const {
  if (real_) return enemies_of(unit);
  const Stand* own = stand_of(unit);
  std::vector<std::pair<double, const Unit*>> found;
  for (const Stand& other : stands_) {
    if (own == nullptr || other.unit->side == unit.side || !own->may_be_within(longest + hair, other) ||
        !fights(*other.unit) || other.unit->out_of_sight())
      continue;
    if (const double range = range_between(*own, other); range <= longest)
      found.emplace_back(range, other.unit);
  }
  // At the same range, they stay in the order of battle.
  std::ranges::sort(found);
  return mapped(found, [](const auto& each) { return each.second; });
}

std::vector<const Unit*> Survey::enemies_of(const Unit& unit) const {
  std::vector<const Unit*> enemies;
  for (const Unit& other : world_->units) {
    if (other.side != unit.side && fights(other) && !other.out_of_sight()) enemies.push_back(&other);
  }
  return enemies;
}

const Unit* Survey::nearest_enemy(const Unit& unit) const {
  const Stand* own = stand_of(unit);
  const Unit* nearest = nullptr;
  double least = far_away;
  for (const Stand& other : stands_) {
    if (own == nullptr || other.unit->side == unit.side || !fights(*other.unit) ||
        (other.at - own->at).length() - other.radius - own->radius >= least)
      continue;
    if (const double between = gap_between(own->outline, other.outline); between < least) {
      least = between;
      nearest = other.unit;
    }
  }
  return nearest;
}

std::vector<const Unit*> Survey::melee_of(const Unit& unit) const {
  std::vector<const Unit*> joined_in{&unit};
  for (std::size_t next = 0; next < joined_in.size(); ++next) {
    const Stand* own = stand_of(*joined_in[next]);
    if (own == nullptr || !fights(*own->unit) || own->unit->out_of_sight()) continue;
    for (const Stand& other : stands_) {
      if (own->may_be_within(rules_->contact, other) && other.unit->side != own->unit->side &&
          fights(*other.unit) && !other.unit->out_of_sight() && !contains(joined_in, other.unit) &&
          gap_between(own->outline, other.outline) <= rules_->contact)
        joined_in.push_back(other.unit);
    }
  }
  if (joined_in.size() == 1) joined_in.clear();
  return joined_in;
}

std::vector<std::vector<const Unit*>> Survey::melees() const {
  std::vector<std::vector<const Unit*>> all;
  std::vector<const Unit*> placed;
  for (const bool chargers : {true, false}) {
    for (const Stand& stand : stands_) {
      if (contains(go_->charged, stand.unit->id) != chargers || contains(placed, stand.unit)) continue;
      const std::vector<const Unit*> units = melee_of(*stand.unit);
      placed.insert(placed.end(), units.begin(), units.end());
      if (!units.empty()) all.push_back(units);
    }
  }
  return all;
}

std::vector<const Unit*> Survey::all_in_melee(const Command& command) const {
  std::vector<const Unit*> units;
  for (const std::vector<const Unit*>& melee : melees()) {
    if (contains(melee, &world_->units.at(command.unit()))) units = melee;
  }
  std::vector<UnitId> named = command.units();
  if (command.has("target")) named.push_back(command.target());
  for (const UnitId& id : named) {
    if (!contains(units, &world_->units.at(id))) units.push_back(&world_->units.at(id));
  }
  return units;
}

std::string Survey::screen_between(Point eye, Point mark) const {
  const Terrain screens = terrain().along(eye, mark).screens();
  if (screens.empty()) return {};
  const double length = (mark - eye).length();
  const int steps = static_cast<int>(std::ceil(length * 4));
  const Feature* eyes_hill = lie_at(eye).hill;
  const Feature* marks_hill = lie_at(mark).hill;
  double trees = 0;
  for (int step = 0; step < steps; ++step) {
    const double share = (step + 0.5) / steps;
    const Lie lie = screens.lie_at(eye + ((mark - eye) * share));
    trees += lie.woods ? length / steps : 0;
    if (trees > rules_->sight_in_woods + hair)
      return fmt::format("Nobody can see through more than {} inches of woods.", rules_->sight_in_woods);
    if (lie.hill != nullptr && lie.hill != eyes_hill && lie.hill != marks_hill)
      return called(*lie.hill, "A hill") + " is in the way.";
    // Those who hold a house can fire from it, and be fired on.
    if (lie.house != nullptr && std::min(share, 1 - share) * length > 2)
      return called(*lie.house, lie.house->kind == Ground::town ? "A town" : "A house") + " is in the way.";
  }
  return {};
}

std::string Survey::bar_to_sight(const Stand& from, const Stand& target, Point mark) const {
  const Point eye = nearest_on(from.outline[0], from.outline[1], mark);
  const Point line = mark - eye;
  if (line.length() > rules_->contact &&
      line.dot(heading(from.facing)) < (line.length() * -heading(rules_->arc).y) - hair)
    return fmt::format("{} is not within {} degrees of {}'s front.", target.unit->name, rules_->arc,
                       from.unit->name);
  const bool overhead = (lie_at(from.at).hill != nullptr) != (lie_at(target.at).hill != nullptr);
  for (const Stand& other : stands_) {
    const Point off = nearest_on(eye, mark, other.at) - other.at;
    if (off.dot(off) > other.radius * other.radius || &other == &from || &other == &target ||
        !fights(*other.unit))
      continue;
    // From a hill, or up at one, fire passes over those on the flat.
    if (crosses(other.outline, eye, mark) && (!overhead || lie_at(other.at).hill != nullptr))
      return other.unit->name + " is in the way.";
  }
  return screen_between(eye, mark);
}

// The range is between their nearest points. It is enough to see that point of the target, or its middle.
Shot Survey::shot_at(const Unit& unit, const Unit& target, double longest) const {
  const Stand* from = stand_of(unit);
  const Stand* mark = stand_of(target);
  if (from == nullptr || mark == nullptr) return {far_away, target.name + " is out of sight."};
  const double range = range_between(*from, *mark);
  if (range > longest) {
    return {range, fmt::format("{} is {} inches away, and {}'s range is {}.", target.name, in_tenths(range),
                               unit.name, in_tenths(longest))};
  }
  if (!rules_->fire_into_melees && !melee_of(target).empty())
    return {range, target.name + " is in a melee, and cannot be fired on."};
  std::string bar = bar_to_sight(*from, *mark, nearest_in(mark->outline, from->at));
  return {range, bar.empty() || bar_to_sight(*from, *mark, mark->at).empty() ? "" : bar};
}

const Unit* Survey::in_the_way(const Stand& stand, const std::vector<UnitId>& apart_from) const {
  if (contains(rules_->bystanders, stand.unit->kind)) return nullptr;
  const Figures& figures = stand.unit->figures;
  const Corners core =
      corners_of(stand.at, stand.facing, figures.front - (2 * hair), figures.depth - (2 * hair));
  for (const Stand& other : stands_) {
    if (stand.may_be_within(0, other) && other.unit->id != stand.unit->id && fights(*other.unit) &&
        !contains(apart_from, other.unit->id) && gap_between(core, other.outline) == 0)
      return other.unit;
  }
  return nullptr;
}

int Survey::line_of_retreat(const Stand& own, int away, double inches) const {
  for (const int turn : {0, 30, -30, 60, -60, 90, -90}) {
    const Stand end = stand_at(*own.unit, own.at + (heading(away + turn) * inches), own.facing);
    const auto bars_it = [&](const Stand& other) {
      if (!own.may_be_within(inches * 1.5, other) || other.unit->side == own.unit->side ||
          !fights(*other.unit))
        return false;
      return crosses(other.outline, own.at, end.at) ||
             gap_between(end.outline, other.outline) <
                 std::min(inches / 2, gap_between(own.outline, other.outline));
    };
    if (std::ranges::none_of(stands_, bars_it)) return away + turn;
  }
  return away;
}

Spot Survey::room_for(const Unit& unit, Point wanted, int facing, Point way, double clear) const {
  const auto on_table = [this](Point point) {
    return Point{std::clamp(point.x, 0.5, table_->width - 0.5),
                 std::clamp(point.y, 0.5, table_->depth - 0.5)};
  };
  // Where the table's edge stops it, it tries to either hand.
  for (const Point along : {way, Point{-way.y, way.x}, Point{way.y, -way.x}}) {
    for (int step = 0; step < 80; ++step) {
      const Point at = on_table(on_table(wanted) + (along * (step * 0.25)));
      const Stand there = stand_at(unit, at, facing);
      const auto too_near = [&](const Stand& other) {
        return there.may_be_within(clear, other) && other.unit->side != unit.side && fights(*other.unit) &&
               gap_between(there.outline, other.outline) < clear;
      };
      if (in_the_way(there) == nullptr && std::ranges::none_of(stands_, too_near)) return {at, facing};
    }
  }
  return {on_table(wanted), facing};
}

}  // namespace sandtable::table
