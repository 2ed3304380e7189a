#include "rules/matrix/theater.hpp"

#include <fmt/core.h>

#include "engine/bans.hpp"
#include "json/names.hpp"

namespace sandtable::matrix {

bool is_garrison(const Unit& unit) {
  return unit.kind == "garrison";
}

bool commands(const Role& role, const Unit& unit) {
  return unit.role ? unit.role == role.id : unit.side == role.side;
}

std::string Theater::name(const PlaceId& place) const {
  return board().name_of(place, world_->landmarks);
}

std::vector<const Unit*> Theater::forces(const PlaceId& place, const SideId& side) const {
  std::vector<const Unit*> units = world_->units.in(place);
  std::erase_if(units, [&side](const Unit* unit) { return unit->side != side; });
  std::ranges::sort(units, {}, [this](const Unit* unit) {
    return std::pair(world_->cast->roles.index_of(unit->role), unit);
  });
  return units;
}

std::vector<SideId> Theater::sides_in(const PlaceId& place, const Viewer& knower) const {
  std::vector<SideId> sides;
  for (const Unit* unit : world_->units.in(place)) {
    if (unit->side && !unit->hidden_from(knower) && !contains(sides, unit->side)) sides.push_back(unit->side);
  }
  std::ranges::sort(sides, {}, [this](const SideId& side) { return world_->cast->sides.index_of(side); });
  return sides;
}

bool Theater::has_enemy_of(const SideId& side, const PlaceId& place, const Viewer& knower) const {
  return std::ranges::any_of(world_->units.in(place), [&](const Unit* unit) {
    return !unit->hidden_from(knower) && world_->are_enemies(side, unit->side);
  });
}

Value Theater::bar_to_attack(const SideId& side, const PlaceId& place) const {
  if (world_->bans.empty()) return {};
  Value bar;
  for (const Unit* unit : forces(place, side)) {
    const Ban* ban = ban_on(*world_, *unit, Banned::battle, {}, scenario_->board_in(*world_).get());
    if (ban == nullptr) return {};
    bar = refusal_for(*world_, *ban, *unit);
  }
  return bar;
}

bool Theater::has_marches() const {
  const Board* map = scenario_->board_in(*world_).get();
  return tables_->movement_rules && map != nullptr && !map->free;
}

std::vector<const Unit*> Theater::armies_of(const Role& role, const Viewer& knower) const {
  std::vector<const Unit*> armies = world_->units.under(role.id, role.side);
  std::erase_if(armies, [&knower](const Unit* unit) {
    return !unit->at || is_garrison(*unit) || unit->hidden_from(knower);
  });
  return armies;
}

bool Theater::nears_capital(const SideId& enemy, const PlaceId& from, const PlaceId& to) const {
  const auto known = tables_->from_capital.find(enemy);
  if (known == tables_->from_capital.end()) return false;
  const Distances& distance = known->second;
  return distance.contains(from) && distance.contains(to) && distance.at(to) < distance.at(from);
}

std::string Theater::bar_by_distance(const Unit& army, const PlaceId& to) const {
  if (board().places.empty()) return "This map has no areas to move between.";
  if (contains(board().places.at(army.at).adjacent, to)) return {};
  const Distances distance = board().distances_from(army.at);
  if (!distance.contains(to))
    return fmt::format("{} is in {}, and no road leads to {}.", army.name, name(army.at), name(to));
  return fmt::format("{} is in {}, and {} is {} areas away.", army.name, name(army.at), name(to),
                     spelled(distance.at(to)));
}

std::string Theater::bar_to_move(const Unit& army, const PlaceId& to) const {
  if (std::string bar = bar_by_ban(*world_, army, Banned::move, to, scenario_->board_in(*world_).get());
      !bar.empty())
    return bar;
  if (std::string bar = bar_by_distance(army, to); !bar.empty()) return bar;
  for (const Unit* enemy : world_->units.in(army.at)) {
    // Under seal, a role plans from an area that it has not entered, and so has not seen into.
    if (!world_->are_enemies(enemy->side, army.side) || is_garrison(*enemy) || enemy->out_of_sight())
      continue;
    if (nears_capital(enemy->side, army.at, to)) {
      return fmt::format("No leapfrogging: {} shares {} with {}, and {} is nearer the enemy capital.",
                         army.name, name(army.at), enemy->name, name(to));
    }
  }
  return {};
}

std::vector<PlaceId> Theater::moves(const Unit& army) const {
  if (!has_marches()) return {};
  std::vector<PlaceId> places = board().places.at(army.at).adjacent;
  std::erase_if(places, [&](const PlaceId& to) { return !bar_to_move(army, to).empty(); });
  return places;
}

bool Theater::blocks_retreat(const PlaceId& place, const SideId& side) const {
  return std::ranges::any_of(world_->units.in(place), [&](const Unit* unit) {
    return world_->are_enemies(unit->side, side) && !unit->is(hidden_condition);
  });
}

std::vector<PlaceId> Theater::retreats(const Retreat& retreat) const {
  if (board().places.empty()) return {};
  const SideId& side = world_->units.at(retreat.unit).side;
  std::vector<PlaceId> free = board().places.at(retreat.from).adjacent;
  std::erase_if(free, [&](const PlaceId& to) { return blocks_retreat(to, side); });
  std::vector<PlaceId> rearward = free;
  std::erase_if(rearward,
                [&](const PlaceId& to) { return nears_capital(retreat.beaten_by, retreat.from, to); });
  return rearward.empty() ? free : rearward;
}

std::string Theater::bar_to_retreat(const Retreat& retreat, const PlaceId& to) const {
  const Unit& army = world_->units.at(retreat.unit);
  if (contains(retreats(retreat), to)) return {};
  if (std::string bar = bar_by_distance(army, to); !bar.empty()) return bar;
  if (blocks_retreat(to, army.side))
    return fmt::format("{} cannot retreat to {}, where the enemy is.", army.name, name(to));
  return fmt::format("{} cannot retreat to {}, which is nearer the enemy capital.", army.name, name(to));
}

bool Theater::holds_a_capital(const Unit& unit) const {
  // An envoy or a crowd that was put on the table in play is no army.
  const auto is_an_army = [&] {
    return !is_garrison(unit) && (!unit.stats.empty() || scenario_->start.units.find(unit.id) != nullptr);
  };
  return std::ranges::any_of(tables_->capitals, [&](const auto& capital) {
    const auto& [owner, place] = capital;
    const auto defends = [&](const Unit* other) {
      return other->side && !world_->are_enemies(other->side, capital.first) &&
             world_->are_enemies(other->side, unit.side);
    };
    return unit.at == place && is_an_army() && world_->are_enemies(owner, unit.side) &&
           std::ranges::none_of(world_->units.in(place), defends);
  });
}

std::vector<ViewerId> Theater::captors() const {
  std::vector<SideId> holders;
  for (const auto& [owner, place] : tables_->capitals) {
    for (const Unit* unit : world_->units.in(place)) {
      if (holds_a_capital(*unit)) holders.push_back(unit->side);
    }
  }
  std::vector<ViewerId> winners;
  for (const Side& side : world_->cast->sides) {
    if (contains(holders, side.id)) winners.emplace_back(side.id.str());
  }
  return winners;
}

}  // namespace sandtable::matrix
