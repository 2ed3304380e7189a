#pragma once

#include <string>
#include <vector>

#include "engine/wording.hpp"
#include "rules/matrix/records.hpp"
#include "rules/matrix/tables.hpp"

namespace sandtable::matrix {

// A garrison never moves, takes losses last and surrenders when beaten. Any other unit is an army.
bool is_garrison(const Unit& unit);
bool commands(const Role& role, const Unit& unit);

// The map as it stands: who is where, and where they may go.
class Theater {
 public:
  Theater(const Scenario& scenario, const Tables& tables, const World& world)
      : scenario_(&scenario), tables_(&tables), world_(&world) {}

  [[nodiscard]] std::string name(const PlaceId& place) const;
  // In order of play.
  [[nodiscard]] std::vector<const Unit*> forces(const PlaceId& place, const SideId& side) const;
  // In the scenario's order, and without the neutrals.
  [[nodiscard]] std::vector<SideId> sides_in(const PlaceId& place,
                                             const Viewer& knower = Viewer::umpire()) const;
  [[nodiscard]] bool has_enemy_of(const SideId& side, const PlaceId& place,
                                  const Viewer& knower = Viewer::umpire()) const;
  // Why none of the side's units there may attack. Null if one may.
  [[nodiscard]] Value bar_to_attack(const SideId& side, const PlaceId& place) const;
  // Whether counters are moved by rule, an area at a time.
  [[nodiscard]] bool has_marches() const;
  // The armies that a role moves, less any that `knower` has lost sight of.
  [[nodiscard]] std::vector<const Unit*> armies_of(const Role& role, const Viewer& knower) const;

  // The rule that a move of one area would break, as a sentence. Empty when it breaks none.
  [[nodiscard]] std::string bar_to_move(const Unit& army, const PlaceId& to) const;
  [[nodiscard]] std::vector<PlaceId> moves(const Unit& army) const;
  [[nodiscard]] std::string bar_to_retreat(const Retreat& retreat, const PlaceId& to) const;
  [[nodiscard]] std::vector<PlaceId> retreats(const Retreat& retreat) const;

  // Whether it is an army in an enemy's capital, where that enemy has no unit.
  [[nodiscard]] bool holds_a_capital(const Unit& unit) const;
  // The sides that hold an enemy's capital.
  [[nodiscard]] std::vector<ViewerId> captors() const;

 private:
  // Only for when there is a place to speak of.
  [[nodiscard]] const Board& board() const { return *scenario_->board_in(*world_); }
  [[nodiscard]] std::string bar_by_distance(const Unit& army, const PlaceId& to) const;
  [[nodiscard]] bool nears_capital(const SideId& enemy, const PlaceId& from, const PlaceId& to) const;
  [[nodiscard]] bool blocks_retreat(const PlaceId& place, const SideId& side) const;

  const Scenario* scenario_;
  const Tables* tables_;
  const World* world_;
};

}  // namespace sandtable::matrix
