#pragma once

#include <map>

#include "model/world.hpp"

namespace sandtable {

// What each side has lost between two moments of a game.
struct Toll {
  // "strength", "units".
  std::string_view counted_in;
  std::map<SideId, int> lost = {};

  // By how far each unit's stat has fallen.
  static Toll of_stat(std::string_view counted_in, const StatId& stat, const World& from, const World& now) {
    Toll toll{counted_in};
    for (const Unit& was : from.units) {
      if (const Unit* unit = now.units.find(was.id))
        toll.lost[was.side] += std::max(0, was.stat(stat) - unit->stat(stat));
    }
    return toll;
  }

  static Toll of_tracks(std::string_view counted_in, const std::map<SideId, TrackId>& tracks,
                        const World& from, const World& now) {
    Toll toll{counted_in};
    for (const auto& [side, id] : tracks)
      toll.lost[side] = now.tracks.at(id).value - from.tracks.at(id).value;
    return toll;
  }
};

}  // namespace sandtable
