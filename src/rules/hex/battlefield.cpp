#include "rules/hex/battlefield.hpp"

#include <fmt/core.h>

#include "engine/bans.hpp"
#include "model/memory.hpp"

namespace sandtable::hex {

// Inline, so that the codec finds this beside the struct.
inline namespace stored {
inline namespace {

// Stored games depend on these keys: add, and never rename.
STORED_FIELDS(Go, side, rallied, moved, done, pursuit)

const Grid& grid_of(const Board& board) {
  if (!board.grid) throw WrongType("the board has no grid");
  return *board.grid;
}

void add_if(Score& score, bool applies, std::string label, int value) {
  if (applies && value != 0) score.terms.push_back({std::move(label), value});
}

}  // namespace
}  // namespace stored

Go current_go(const World& world) {
  const Record* record = world.records.find(RecordId("go"));
  return record != nullptr ? memory::recall<Go>(*record) : Go();
}

void remember(World& world, const Go& go) {
  memory::keep(world, RecordId("go"), "go", go);
}

Battlefield::Battlefield(const Scenario& scenario, const Tables& tables, const World& world,
                         const Viewer& knower)
    : board_(scenario.board.get()),
      grid_(&grid_of(*board_)),
      tables_(&tables),
      world_(&world),
      knower_(knower),
      held_(board_->places.size()) {
  for (const Unit& unit : world.units) {
    if (!fights(unit) || unit.hidden_from(knower)) continue;
    fighters_.emplace_back(&unit, cell_of(unit));
    held_[index_of(fighters_.back().second)] = &unit;
  }
}

const UnitType& Battlefield::type_of(const Unit& unit) const {
  const UnitType& type = tables_->types.at(unit.kind);
  return !type.on_foot.empty() && unit.is(dismounted) ? tables_->types.at(type.on_foot) : type;
}

std::vector<const Unit*> Battlefield::enemies_of(const Unit& unit) const {
  std::vector<const Unit*> found;
  for (const auto& [other, cell] : fighters_) {
    if (other->side != unit.side) found.push_back(other);
  }
  return found;
}

int Battlefield::range_to_enemy(Cell cell, const SideId& side) const {
  int least = limits::number;
  for (const auto& [other, there] : fighters_) {
    if (other->side != side) least = std::min(least, grid_->range(cell, there));
  }
  return least;
}

std::vector<UnitId> Battlefield::commanders_with(const Unit& unit) const {
  std::vector<UnitId> all;
  for (const Unit& other : world_->units) {
    if (other.at == unit.at && other.side == unit.side && type_of(other).commander &&
        !other.hidden_from(knower_))
      all.push_back(other.id);
  }
  return all;
}

const Unit* Battlefield::commander_near(const Unit& unit, int within) const {
  for (const Unit& other : world_->units) {
    if (other.side == unit.side && other.in_play() && type_of(other).commander &&
        !other.hidden_from(knower_) && range(unit, other) <= within)
      return &other;
  }
  return nullptr;
}

const Unit* Battlefield::nearest_friend(const Unit& unit) const {
  const Unit* nearest = nullptr;
  for (const auto& [other, cell] : fighters_) {
    if (other->side == unit.side && other != &unit &&
        (nearest == nullptr || range(unit, *other) < range(unit, *nearest)))
      nearest = other;
  }
  return nearest;
}

Terrain Battlefield::hexside(Cell one, Cell other) const {
  const auto found = board_->hexsides.find(std::minmax(one, other));
  if (found == board_->hexsides.end()) return {};
  return found->second == Scenery::Kind::wall ? tables_->wall : tables_->fence;
}

bool Battlefield::is_covered(const Unit& target, const Unit& attacker) const {
  const Cell own = cell_of(target);
  if (terrain(own).cover || board_->hexsides.empty()) return terrain(own).cover;
  const auto from_the_enemy = [&](Cell cell) {
    return (middle_of(place(cell).outline) - middle_of(place(cell_of(attacker)).outline)).length();
  };
  const std::vector<Cell> beside = grid_->neighbours(own);
  const double least = from_the_enemy(std::ranges::min(beside, {}, from_the_enemy));
  return std::ranges::any_of(
      beside, [&](Cell cell) { return from_the_enemy(cell) < least + 0.01 && hexside(own, cell).cover; });
}

PlaceId Battlefield::room_for(const Unit& unit, const PlaceId& entry) const {
  const auto is_open = [&](Cell cell) {
    const Unit* there = held_[index_of(cell)];
    return there == nullptr || (there->side == unit.side && type_of(unit).commander);
  };
  if (is_open(cell_of(entry))) return entry;
  for (const auto& [cell, steps] :
       grid_->reach(cell_of(entry), 3, [](Cell, Cell) { return Grid::Going::open; })) {
    if (is_open(cell) && range_to_enemy(cell, unit.side) > 1) return place(cell).id;
  }
  return {};
}

std::vector<Cell> Battlefield::within_a_move(const Unit& unit) const {
  using enum Grid::Going;
  const auto by_road = [this](Cell from, Cell to) { return contains(place(from).road_to, place(to).id); };
  const auto going = [&](Cell from, Cell to) {
    const int gap = range_to_enemy(to, unit.side);
    if (gap == 0) return barred;
    return gap == 1 || ((terrain(to).ends_the_move || hexside(from, to).ends_the_move) && !by_road(from, to))
               ? ends_the_move
               : open;
  };
  const int steps = type_of(unit).move;
  std::vector<Cell> cells;
  for (const auto& [cell, taken] : grid_->reach(cell_of(unit), steps, going)) cells.push_back(cell);
  const auto road_only = [&](Cell from, Cell to) { return by_road(from, to) ? going(from, to) : barred; };
  for (const auto& [cell, taken] :
       grid_->reach(cell_of(unit), steps > 0 ? steps + (*tables_)["move.road"] : 0, road_only)) {
    if (!contains(cells, cell)) cells.push_back(cell);
  }
  std::ranges::sort(cells);
  return cells;
}

std::string Battlefield::bar_to_halt(const Unit& unit, Cell cell) const {
  if (std::string bar = bar_by_ban(*world_, unit, Banned::move, place(cell).id); !bar.empty()) return bar;
  const Unit* there = held_[index_of(cell)];
  if (there != nullptr && (there->side != unit.side || fights(unit)))
    return fmt::format("{} is in {}.", there->name, place(cell).name);
  if (fights(unit) && unit.is(exhausted) && range_to_enemy(cell, unit.side) < range_to_enemy(unit))
    return unit.name + "'s side is exhausted, and may not close with the enemy.";
  return {};
}

std::vector<PlaceId> Battlefield::moves(const Unit& unit) const {
  std::vector<PlaceId> places;
  for (const Cell cell : within_a_move(unit)) {
    if (bar_to_halt(unit, cell).empty()) places.push_back(place(cell).id);
  }
  return places;
}

std::string Battlefield::bar_to_move(const Unit& unit, const PlaceId& to) const {
  const int steps = type_of(unit).move;
  const int distance = grid_->range(cell_of(unit), cell_of(to));
  if (steps == 0) return unit.name + " cannot move.";
  if (std::string bar = bar_to_halt(unit, cell_of(to));
      !bar.empty() || contains(within_a_move(unit), cell_of(to)))
    return bar;
  if (distance > steps)
    return fmt::format("{} moves {}, or {} along a road, and {} is {} away.", unit.name, steps,
                       steps + (*tables_)["move.road"], to.str(), distance);
  return fmt::format("{} cannot reach {}, because a move ends in rough ground or next to an enemy.",
                     unit.name, to.str());
}

std::string Battlefield::bar_to_fire(const Unit& unit, const Unit& target) const {
  const int reach = type_of(unit).range;
  if (reach == 0) return unit.name + " cannot fire.";
  if (std::string bar = bar_by_ban(*world_, unit, Banned::battle); !bar.empty()) return bar;
  if (range(unit, target) > reach)
    return fmt::format("{} is {} away, and {}'s range is {}.", target.name, range(unit, target), unit.name,
                       reach);
  const std::optional<Cell> cell = grid_->in_the_way(cell_of(unit), cell_of(target), [this](Cell each) {
    return held_[index_of(each)] != nullptr || terrain(each).blocks_fire;
  });
  if (!cell) return {};
  const Unit* between = held_[index_of(*cell)];
  return between != nullptr ? between->name + " is in the way."
                            : fmt::format("The line of fire is blocked by the {} in {}.",
                                          place(*cell).terrain, place(*cell).name);
}

std::string Battlefield::bar_to_fight(const Unit& unit, const Unit& target) const {
  if (type_of(unit).camp) return "A camp cannot start a close combat.";
  if (std::string bar = bar_by_ban(*world_, unit, Banned::battle); !bar.empty()) return bar;
  if (unit.is(exhausted)) return unit.name + "'s side is exhausted, and may not start a close combat.";
  return range(unit, target) > 1 ? fmt::format("{} is not next to {}.", unit.name, target.name) : "";
}

PlaceId Battlefield::retreat_for(const Unit& unit, const Unit* attacker) const {
  using enum Grid::Going;
  const auto gap = [&](Cell cell) {
    return attacker != nullptr ? grid_->range(cell, cell_of(*attacker)) : range_to_enemy(cell, unit.side);
  };
  const auto going = [&](Cell from, Cell to) {
    const Unit* there = held_[index_of(to)];
    if ((there != nullptr && there->side != unit.side) || (attacker != nullptr && gap(to) < gap(from)))
      return barred;
    return there != nullptr ? open : ends_the_move;
  };
  // Away before sideways, the fewest friends passed through, and then the safest.
  std::optional<std::tuple<bool, int, int, bool, Cell>> best;
  for (const auto& [cell, steps] : grid_->reach(cell_of(unit), grid_->size(), going)) {
    const std::tuple choice(gap(cell) <= gap(cell_of(unit)), steps, -range_to_enemy(cell, unit.side),
                            !terrain(cell).cover, cell);
    if (held_[index_of(cell)] == nullptr && (!best || choice < *best)) best = choice;
  }
  return best ? place(std::get<Cell>(*best)).id : PlaceId();
}

void Battlefield::add_common(Score& score, const Unit& unit, const std::string& table,
                             std::string_view applies) const {
  if (const Unit* commander = commander_near(unit, 0))
    add_if(score, true, commander->name, (*tables_)[table + ".commander"]);
  add_if(score, unit.is(disordered), "disorder", (*tables_)[table + ".disordered"]);
  std::ranges::copy_if(modifier_terms(*world_, unit, applies, knower_), std::back_inserter(score.terms),
                       [](const Term& term) { return term.value != 0; });
}

Score Battlefield::fire_score(const Unit& unit, const Unit& target, bool moved) const {
  Score score{unit.side, {}, unit.name};
  add_if(score, !moved, "not moving", (*tables_)["fire.not_moved"]);
  add_if(score, is_covered(target, unit), "cover", (*tables_)["fire.cover"]);
  add_common(score, unit, "fire", "fire");
  return score;
}

Score Battlefield::combat_score(const Unit& own, const Unit& enemy, bool defending) const {
  Score score{own.side, {{"combat", own.stat(tables_->combat)}}, own.name};
  const bool uphill = terrain(cell_of(own)).high && !terrain(cell_of(enemy)).high;
  add_if(score, uphill || (defending && is_covered(own, enemy)), uphill ? "uphill" : "cover",
         (*tables_)["close_combat.ground"]);
  const auto helps = [&](const Unit* other) { return other != &own && range(*other, enemy) == 1; };
  const int friends = std::min(static_cast<int>(std::ranges::count_if(enemies_of(enemy), helps)),
                               (*tables_)["close_combat.most_friends"]);
  add_if(score, friends > 0, "friends", friends * (*tables_)["close_combat.each_friend"]);
  add_common(score, own, "close_combat", "melee");
  return score;
}

int Battlefield::needs_to_wake(const Unit& camp) const {
  return (*tables_)[range_to_enemy(camp) <= (*tables_)["wake.near"] ? "wake.needs_when_near" : "wake.needs"];
}

Score Battlefield::rally_score(const Unit& unit) const {
  Score score{unit.side, {}, unit.name};
  if (const Unit* commander = commander_near(unit, 1))
    add_if(score, true, commander->name, (*tables_)["rally.commander"]);
  add_if(score, range_to_enemy(unit) <= 1, "an enemy alongside", (*tables_)["rally.enemy"]);
  return score;
}

}  // namespace sandtable::hex
