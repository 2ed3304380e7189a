#pragma once

#include "engine/play.hpp"
#include "rules/argument/arguments.hpp"
#include "rules/matrix/theater.hpp"

namespace sandtable::matrix {

StreamId battle_stream(const SideId& side);

// A side's total before any die: its tracks, its strength in the area and the arguments in effect on it.
Score battle_score(const Scenario& scenario, const Tables& tables, const World& world, const Battle& battle,
                   const SideId& side, const Viewer& knower = Viewer::umpire());

// The battles of one step, from the call to the last retreat.
class Battles {
 public:
  Battles(Play& play, const Tables& tables)
      : play_(&play), tables_(&tables), theater_(play.scenario(), tables, play.world) {}

  // The effects `battle`, `losses` and `retreat`.
  void call(const Effect& effect, const Cause& cause);
  void argue_losses(const Effect& effect, const Cause& cause);
  void argue_retreat(const Effect& effect, const Cause& cause);

  // The commands `fight` and `retreat`.
  void fight(const Command& command);
  void retreat(const Command& command);
  // Follows an argument about the battle's outcome.
  void conclude(Battle battle, argument::Outcome outcome);

  // Drops battles and retreats that have lost their point, and punishes armies with nowhere to go.
  void settle();
  void drop_all();

 private:
  Battle open(const PlaceId& place, const Cause& cause, const SideId& against);
  [[nodiscard]] Battle battle_for(const Effect& effect) const;
  void roll_for(const Battle& battle);
  void join_by_argument(Battle battle);
  void take_losses(const PlaceId& place, const SideId& side, int losses);
  void beat(const Battle& battle, const SideId& side);
  void close(const Battle& battle);
  void remove_the_spent();

  Play* play_;
  const Tables* tables_;
  Theater theater_;
};

}  // namespace sandtable::matrix
