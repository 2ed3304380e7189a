#pragma once

#include "engine/situation.hpp"
#include "rules/hex/tables.hpp"

namespace sandtable::hex {

constexpr std::string_view disordered = "disordered";
constexpr std::string_view exhausted = "exhausted";
constexpr std::string_view dismounted = "dismounted";

// Whose go it is, and what each of their units has done in it.
struct Go {
  SideId side;
  std::vector<UnitId> rallied;
  std::vector<UnitId> moved;
  // It has fired or fought, or has rolled to wake.
  std::vector<UnitId> done;
  // The battle is decided, and play goes on all the same.
  bool pursuit = false;
};

Go current_go(const World& world);
void remember(World& world, const Go& go);

// The battlefield as one viewer knows it. The world must outlive it, and no unit may move meanwhile.
class Battlefield {
 public:
  Battlefield(const Scenario& scenario, const Tables& tables, const World& world,
              const Viewer& knower = Viewer::umpire());

  [[nodiscard]] const UnitType& type_of(const Unit& unit) const;
  [[nodiscard]] bool fights(const Unit& unit) const { return unit.in_play() && !type_of(unit).commander; }
  [[nodiscard]] int range(const Unit& one, const Unit& other) const {
    return grid_->range(cell_of(one), cell_of(other));
  }
  [[nodiscard]] const Unit* unit_in(const PlaceId& place) const { return held_[index_of(cell_of(place))]; }
  [[nodiscard]] std::vector<const Unit*> enemies_of(const Unit& unit) const;
  // A large number when there is none.
  [[nodiscard]] int range_to_enemy(const Unit& unit) const {
    return range_to_enemy(cell_of(unit), unit.side);
  }
  [[nodiscard]] const Unit* commander_near(const Unit& unit, int within) const;
  [[nodiscard]] std::vector<UnitId> commanders_with(const Unit& unit) const;
  // Null when the side has no other unit.
  [[nodiscard]] const Unit* nearest_friend(const Unit& unit) const;

  [[nodiscard]] std::vector<PlaceId> moves(const Unit& unit) const;
  // These say why not, in a sentence, and are empty when it may.
  [[nodiscard]] std::string bar_to_move(const Unit& unit, const PlaceId& to) const;
  [[nodiscard]] std::string bar_to_fire(const Unit& unit, const Unit& target) const;
  [[nodiscard]] std::string bar_to_fight(const Unit& unit, const Unit& target) const;
  // For a unit that comes on: the place itself, or else the nearest that is empty and not beside an enemy.
  [[nodiscard]] PlaceId room_for(const Unit& unit, const PlaceId& entry) const;
  // Empty when there is nowhere. With no attacker, it falls back from the nearest enemy.
  [[nodiscard]] PlaceId retreat_for(const Unit& unit, const Unit* attacker) const;

  // What is added to each die, with only those modifiers that the knower has heard of.
  [[nodiscard]] Score fire_score(const Unit& unit, const Unit& target, bool moved) const;
  [[nodiscard]] Score combat_score(const Unit& own, const Unit& enemy, bool defending) const;
  [[nodiscard]] Score rally_score(const Unit& unit) const;
  [[nodiscard]] int needs_to_wake(const Unit& camp) const;

 private:
  [[nodiscard]] Cell cell_of(const PlaceId& place) const { return grid_->find(place).value_or(Cell()); }
  [[nodiscard]] Cell cell_of(const Unit& unit) const { return cell_of(unit.at); }
  [[nodiscard]] const Place& place(Cell cell) const { return board_->places[index_of(cell)]; }
  [[nodiscard]] const Terrain& terrain(Cell cell) const { return tables_->terrain[index_of(cell)]; }
  [[nodiscard]] Terrain hexside(Cell one, Cell other) const;
  // By its ground, or by a wall on the side that is towards the enemy.
  [[nodiscard]] bool is_covered(const Unit& target, const Unit& attacker) const;
  [[nodiscard]] int range_to_enemy(Cell cell, const SideId& side) const;
  [[nodiscard]] std::vector<Cell> within_a_move(const Unit& unit) const;
  [[nodiscard]] std::string bar_to_halt(const Unit& unit, Cell cell) const;
  void add_common(Score& score, const Unit& unit, const std::string& table, std::string_view applies) const;

  const Board* board_;
  const Grid* grid_;
  const Tables* tables_;
  const World* world_;
  Viewer knower_;
  // Commanders hold no ground.
  std::vector<const Unit*> held_;
  std::vector<std::pair<const Unit*, Cell>> fighters_;
};

}  // namespace sandtable::hex
