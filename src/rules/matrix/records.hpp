#pragma once

#include <optional>
#include <vector>

#include "model/world.hpp"

// What the matrix rules remember between steps.
namespace sandtable::matrix {

struct Go {
  // Empty while all the teams plan, and in a turn that is played under seal.
  RoleId role;
  std::vector<UnitId> moved;
  int argued = 0;
  // Who heard each secret argument that was impossible, and so not spent.
  std::vector<Audience> unspent;
  // Under seal, the roles first send their moves and arguments, and then fight the battles that come of them.
  bool sealing = false;
  bool opened = false;
  // This turn's order of play, when it is drawn afresh each turn.
  std::vector<RoleId> order = {};

  // Those who did not hear an argument cannot know that it was not spent.
  [[nodiscard]] int argued_as_known_to(const Viewer& viewer) const;
};

struct Battle {
  PlaceId at;
  // The two that fight, in the scenario's order, which is also the order of their dice.
  std::vector<SideId> sides;
  SideId caller;
  StepId called{};
  int turn = 0;
  // Under the argument method, once it is joined: whose say it is, and how many have failed.
  SideId arguing;
  int failures = 0;

  [[nodiscard]] const SideId& other(const SideId& side) const {
    return sides.at(sides.at(0) == side ? 1 : 0);
  }
};

struct Retreat {
  UnitId unit;
  PlaceId from;
  SideId beaten_by;
};

Go current_go(const World& world);
std::vector<Battle> open_battles(const World& world);
std::optional<Battle> battle_at(const World& world, const PlaceId& place);
// The battle whose outcome is being argued. There is at most one.
std::optional<Battle> argued_battle(const World& world);
std::vector<Retreat> open_retreats(const World& world);
std::optional<Retreat> retreat_of(const World& world, const UnitId& unit);
bool retreat_from(const World& world, const PlaceId& place);

void remember(World& world, const Go& go);
void remember(World& world, const Battle& battle);
void remember(World& world, const Retreat& retreat);
void forget(World& world, const Battle& battle);
void forget(World& world, const Retreat& retreat);

}  // namespace sandtable::matrix
