// How places and numbers changed over the game.

#include "base/text.hpp"
#include "debrief/parts.hpp"

namespace sandtable::debrief {
namespace {

template <class Read>
void add_series(Plot& plot, Series series, const Debrief& debrief, Read read) {
  const PiecesView* last = nullptr;
  for (std::size_t moment = 0; moment < debrief.moments.size(); ++moment) {
    const PiecesView* table = debrief.moments[moment].table.get();
    if (std::exchange(last, table) == table) continue;
    const std::optional<int> value = read(*table);
    if (series.points.empty() ? value.has_value() : series.points.back().second != value)
      series.points.emplace_back(moment, value);
  }
  if (!series.points.empty()) plot.series.push_back(std::move(series));
}

// A scouted number was true once, and is no line on a chart.
std::optional<int> stat_in(const PiecesView& table, const UnitId& id, const StatId& kind) {
  const UnitView* unit = table.units.find(id);
  if (unit == nullptr) return std::nullopt;
  const auto stat = std::ranges::find(unit->stats, kind, &StatView::id);
  return stat == unit->stats.end() || stat->as_of ? std::nullopt : std::optional(stat->value);
}

}  // namespace

std::vector<Trail> find_trails(const Debrief& debrief) {
  std::vector<Trail> trails;
  for (const UnitView& unit : debrief.view.units) {
    Trail trail{unit.id, unit.side, {}};
    for (std::size_t moment = 0; moment < debrief.moments.size(); ++moment) {
      const UnitView* then = debrief.moments[moment].table->units.find(unit.id);
      // Being set out behind the curtain is no march.
      if (then != nullptr && then->at && !then->secret &&
          (trail.stops.empty() || trail.stops.back().second != then->at))
        trail.stops.emplace_back(moment, then->at);
    }
    if (trail.stops.size() > 1) trails.push_back(std::move(trail));
  }
  return trails;
}

std::vector<Plot> find_plots(const Debrief& debrief) {
  const View& view = debrief.view;
  std::vector<Plot> plots{{"Tracks", {}}};
  for (const TrackView& track : view.tracks) {
    add_series(plots.back(), {view.track_name(track.id), track.side, {}}, debrief,
               [&track](const PiecesView& table) {
                 const TrackView* then = table.tracks.find(track.id);
                 return then != nullptr ? std::optional(then->value) : std::nullopt;
               });
  }
  for (const StatKind& kind : view.stat_kinds) {
    if (!kind.charted) continue;
    plots.push_back({capitalised(kind.name), {}});
    for (const UnitView& unit : view.units) {
      add_series(plots.back(), {unit.name, unit.side, {}}, debrief,
                 [&](const PiecesView& table) { return stat_in(table, unit.id, kind.id); });
    }
    // A number that came out only at the end has no history to draw.
    std::erase_if(plots.back().series, [&debrief](const Series& series) {
      return series.points.front().first > 0 &&
             debrief.moments[series.points.front().first].table == debrief.moments.back().table;
    });
    // In a crowd, a line that never moves says nothing.
    constexpr std::size_t crowd = 10;
    if (plots.back().series.size() > crowd)
      std::erase_if(plots.back().series, [](const Series& series) { return series.points.size() < 2; });
  }
  std::erase_if(plots, [](const Plot& plot) { return plot.series.empty(); });
  return plots;
}

}  // namespace sandtable::debrief
