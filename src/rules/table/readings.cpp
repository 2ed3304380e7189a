#include "rules/table/readings.hpp"

#include <functional>

#include "base/text.hpp"
#include "json/names.hpp"

namespace sandtable::table {

std::vector<Band> read_bands(const Reader& list, const char* value_key) {
  std::vector<Band> bands;
  for (const Reader& item : list.required().items(10)) {
    item.allow({"name", "to", value_key});
    const int least = bands.empty() ? 1 : bands.back().to + 1;
    bands.push_back({slug(item["name"].required().text()), item["to"].required().number(least, least, 500),
                     item[value_key].required().number(0, 0, 1000)});
  }
  if (bands.empty()) {
    if (list) list.complain("This needs at least one range.");
    bands.emplace_back();
  }
  return bands;
}

const Band& band_for(const std::vector<Band>& bands, double range) {
  const auto found = std::ranges::find_if(bands, [range](const Band& band) { return range <= band.to; });
  return found != bands.end() ? *found : bands.back();
}

const Band& band_named(const std::vector<Band>& bands, const std::string& name) {
  const auto found = std::ranges::find(bands, slug(name), &Band::id);
  if (found != bands.end()) return *found;
  throw Refusal(Fault::bad_command, "range: Say whether it is " +
                                        listed(list_of(bands, std::mem_fn(&Band::id)).texts(), "or") + ".");
}

std::map<SideId, TrackId> read_side_tracks(const Reader& section, const Scenario& scenario) {
  std::map<SideId, TrackId> tracks;
  section.allow(ids_of(scenario.sides));
  for (const Side& side : scenario.sides)
    tracks[side.id] = read_name(section[side.id.str()].required(), scenario.start.tracks, "track");
  if (tracks.size() == 2 && tracks.begin()->second == tracks.rbegin()->second)
    section.complain("Each side needs a track of its own.");
  return tracks;
}

}  // namespace sandtable::table
