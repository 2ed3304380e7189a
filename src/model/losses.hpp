#pragma once

#include <map>

#include "model/world.hpp"

namespace sandtable {

// What each side has lost between two moments of a game.
struct Losses {
  // "strength", "units".
  std::string_view counted_in;
  std::map<SideId, int> lost = {};

  // By how far each unit's stat has fallen.
  static Losses of_stat(std::string_view counted_in, const StatId& stat, const World& from,
                        const World& now) {
    Losses losses{counted_in};
    for (const Unit& was : from.units) {
      if (const Unit* unit = now.units.find(was.id))
        losses.lost[was.side] += std::max(0, was.stat(stat) - unit->stat(stat));
    }
    return losses;
  }

  static Losses of_tracks(std::string_view counted_in, const std::map<SideId, TrackId>& tracks,
                          const World& from, const World& now) {
    Losses losses{counted_in};
    for (const auto& [side, id] : tracks)
      losses.lost[side] = now.tracks.at(id).value - from.tracks.at(id).value;
    return losses;
  }
};

}  // namespace sandtable
