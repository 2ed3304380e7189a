#pragma once

#include "engine/play.hpp"
#include "json/reader.hpp"

// What rules on a measured table read from their scenario.
namespace sandtable::table {

// A range band.
struct Band {
  std::string id;
  int to = 0;
  // What the rule system makes of it.
  int value = 0;
};
std::vector<Band> read_bands(const Reader& list, const char* value_key);
// The first that reaches so far, or else the last.
const Band& band_for(const std::vector<Band>& bands, double range);
// Throws Refusal when there is none of that name.
const Band& band_named(const std::vector<Band>& bands, const std::string& name);
// A track for each side.
std::map<SideId, TrackId> read_side_tracks(const Reader& section, const Scenario& scenario);

}  // namespace sandtable::table
