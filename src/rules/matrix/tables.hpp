#pragma once

#include <map>
#include <vector>

#include "model/scenario.hpp"

namespace sandtable::matrix {

// Losses fall one at a time, so there must not be millions of them.
constexpr int most_losses = 1000;

// The game ends as soon as the track is within the bounds.
struct TrackWin {
  TrackId track;
  Bounds bounds;
  // With none, everyone has lost.
  std::vector<SideId> sides;
  // What has happened, in the scenario's words.
  std::string text;
};

// The numbers of a matrix game, from the scenario's "tables".
struct Tables {
  StatId strength{"strength"};
  bool battles = true;
  // Otherwise a counter only shows how things stand, and the umpire moves it anywhere at any time.
  bool movement_rules = true;
  std::map<SideId, PlaceId> capitals;
  // Moves from each side's capital to every place.
  std::map<SideId, Distances> from_capital;
  // The same the other way round: each side's capital, then the places one move from it, and so on.
  std::map<SideId, std::vector<std::vector<PlaceId>>> around_capital;
  // The tracks that each side adds to its total in a battle.
  std::map<SideId, std::vector<TrackId>> battle_tracks;
  int die = 6;
  int winner_loses = 1;
  int loser_loses = 2;
  int draw_loses = 1;
  int trapped_loses = 1;
  int most_argued_losses = 2;
  // Zero for a game that goes on until it is ended.
  int last_turn = 0;
  std::vector<TrackWin> wins;
};

Tables read_tables(const Reader& root, const Scenario& scenario);

}  // namespace sandtable::matrix
