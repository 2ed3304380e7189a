#pragma once

#include "engine/form.hpp"
#include "model/scenario.hpp"
#include "rules/table/go.hpp"
#include "rules/table/terrain.hpp"

namespace sandtable::table {

// What a rule system says of the ground. Lengths are in inches.
struct GroundRules {
  int sight_in_woods = 2;
  // In degrees, either side of straight ahead.
  int arc = 45;
  // Enemies this close are in one melee.
  double contact = 0.25;
  // Whether a unit that is in contact with an enemy can be fired on.
  bool fire_into_melees = true;
  // Kinds of unit that neither fight nor take up room.
  std::vector<std::string> bystanders = {};
  // The kind that takes the good out of the road that it stands on.
  std::string jams_roads = {};
};

// A move that is no charge stays this far from the enemy.
constexpr double keep_off = 1;

struct Stand {
  const Unit* unit = nullptr;
  Point at;
  int facing = 0;
  Corners outline;
  double radius = 0;

  // False only if the two are surely further apart than this. It is much quicker than measuring the gap.
  [[nodiscard]] bool may_be_within(double inches, const Stand& other) const {
    const double reach = radius + other.radius + inches;
    return (at - other.at).dot(at - other.at) <= reach * reach;
  }
};
Stand stand_at(const Unit& unit, Point at, int facing);

struct Shot {
  double range = 0;
  // Why it cannot be made, if it cannot.
  std::string bar;
};

// The table as one viewer knows it. It holds on to the world, and to where things stood when it was made.
class Survey {
 public:
  Survey(const Tabletop& table, const GroundRules& rules, const World& world, Viewer knower);

  [[nodiscard]] const World& world() const { return *world_; }
  [[nodiscard]] const Tabletop& table() const { return *table_; }
  [[nodiscard]] const Go& go() const { return *go_; }
  // There are no positions, and every fact comes from the umpire.
  [[nodiscard]] bool real() const { return real_; }
  [[nodiscard]] const Viewer& knower() const { return knower_; }
  [[nodiscard]] bool knows(const Unit& unit) const { return !unit.hidden_from(knower_); }
  [[nodiscard]] bool fights(const Unit& unit) const;
  [[nodiscard]] const std::vector<Stand>& stands() const { return stands_; }
  // Null for a unit that is not known to be on the table.
  [[nodiscard]] const Stand* stand_of(const Unit& unit) const;

  [[nodiscard]] const Terrain& terrain() const;
  [[nodiscard]] Lie lie_at(Point point) const { return terrain().lie_at(point); }
  [[nodiscard]] bool is_jammed(Point point) const;
  // "in woods", "in a town" or "behind a wall". Empty in the open. With no enemy, a wall must be to its
  // front.
  [[nodiscard]] std::string_view shelter_of(const Unit& unit, const Unit* enemy = nullptr) const;
  // Sheltered, or at a house.
  [[nodiscard]] bool in_cover(const Unit& unit, const Unit* enemy = nullptr) const;
  // Very far if either is not on the table.
  [[nodiscard]] double gap(const Unit& one, const Unit& other) const;
  [[nodiscard]] bool is_within(double inches, const Unit& one, const Unit& other) const;
  [[nodiscard]] std::vector<const Unit*> enemies_of(const Unit& unit) const;
  // Those that it could fire on if nothing were in the way, nearest first. On a real table that is all of
  // them.
  [[nodiscard]] std::vector<const Unit*> enemies_in_range(const Unit& unit, double longest) const;
  [[nodiscard]] const Unit* nearest_enemy(const Unit& unit) const;
  // It, and all that are joined to it through contact with an enemy. Empty if it is in contact with none.
  [[nodiscard]] std::vector<const Unit*> melee_of(const Unit& unit) const;
  // Every melee on the table, each with a unit that charged first if it has one.
  [[nodiscard]] std::vector<std::vector<const Unit*>> melees() const;
  // The melee of the command's unit, and then any others that it names.
  [[nodiscard]] std::vector<const Unit*> all_in_melee(const Command& command) const;

  // What terrain is in the way, if any.
  [[nodiscard]] std::string screen_between(Point eye, Point mark) const;
  [[nodiscard]] Shot shot_at(const Unit& unit, const Unit& target, double longest) const;
  // What it would overlap there, leaving out those that move with it.
  [[nodiscard]] const Unit* in_the_way(const Stand& stand, const std::vector<UnitId>& apart_from = {}) const;
  // The bearing nearest to `away` on which it can fall back without going through or up to an enemy.
  [[nodiscard]] int line_of_retreat(const Stand& own, int away, double inches) const;
  // The first place with room, and this far from any enemy, from the one that is wanted and on along the way.
  [[nodiscard]] Spot room_for(const Unit& unit, Point wanted, int facing, Point way, double clear = 0) const;

 private:
  [[nodiscard]] std::string bar_to_sight(const Stand& from, const Stand& target, Point mark) const;

  const Tabletop* table_;
  const GroundRules* rules_;
  const World* world_;
  Viewer knower_;
  std::shared_ptr<const Go> go_;
  bool real_;
  std::vector<Stand> stands_;
  // Many surveys never look at the ground.
  mutable std::optional<Terrain> terrain_;
};

}  // namespace sandtable::table
