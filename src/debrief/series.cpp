// How places and numbers changed over the game.

#include <climits>
#include <map>
#include "base/text.hpp"
#include "debrief/parts.hpp"

namespace sandtable::debrief {
namespace {

void add_point(Series& series, std::size_t moment, std::optional<int> value) {
  if (series.points.empty() ? value.has_value() : series.points.back().second != value)
    series.points.emplace_back(moment, value);
}

Series series_of(const Debrief& debrief, const TrackView& track) {
  Series series{debrief.view.track_name(track.id), track.side, {}};
  for (std::size_t moment = 0; moment < debrief.moments.size(); ++moment) {
    const TrackView* then = debrief.pieces.tracks_at(moment).find(track.id);
    add_point(series, moment, then != nullptr ? std::optional(then->value) : std::nullopt);
  }
  return series;
}

// Troops on a card are in the field, though they are not yet on the table.
bool is_in_the_field(const UnitView& unit) {
  return unit.status == Status::in_play || (unit.status == Status::waiting && unit.figures.carrier);
}

enum class Counted : std::uint8_t { always, in_the_field };

Series series_of(const Debrief& debrief, const UnitView& unit, const StatId& kind, Counted counted) {
  Series series{unit.name, unit.side, {}};
  for (const auto& [moment, then, kept] : debrief.pieces.of(unit.id).changes) {
    const bool counts = then && (counted == Counted::always || is_in_the_field(*then));
    const StatView* stat = counts ? find_by(then->stats, kind, &StatView::id) : nullptr;
    // A scouted number was true once, and is no line on a chart.
    add_point(series, moment, stat == nullptr || stat->as_of ? std::nullopt : std::optional(stat->value));
  }
  return series;
}

// Each side's total, of the units whose numbers are known at each moment.
std::vector<Series> totals_of(const std::vector<Series>& units, const View& view) {
  std::map<SideId, std::map<std::size_t, std::int64_t>> changes;
  for (const Series& unit : units) {
    std::int64_t was = 0;
    for (const auto& [moment, value] : unit.points)
      changes[unit.side][moment] += value.value_or(0) - std::exchange(was, value.value_or(0));
  }
  std::vector<Series> totals;
  for (const Side& side : view.sides) {
    if (!changes.contains(side.id)) continue;
    Series& series = totals.emplace_back(Series{side.name, side.id, {}});
    std::int64_t total = 0;
    for (const auto& [moment, change] : changes.at(side.id)) {
      total += change;
      add_point(series, moment, static_cast<int>(std::clamp<std::int64_t>(total, INT_MIN, INT_MAX)));
    }
  }
  return totals;
}

void add_series(Plot& plot, Series series) {
  if (!series.points.empty()) plot.series.push_back(std::move(series));
}

Plot plot_of(const Debrief& debrief, const StatKind& kind, Counted counted) {
  Plot plot{capitalised(kind.name), {}};
  for (const UnitView& unit : debrief.view.units) {
    Series whole = series_of(debrief, unit, kind.id, Counted::always);
    // A number that came out only at the end has no history to draw.
    if (whole.points.empty() || (debrief.view.turn.over && whole.points.front().first > 0 &&
                                 whole.points.front().first >= debrief.moments.back().pieces_since))
      continue;
    add_series(plot,
               counted == Counted::always ? std::move(whole) : series_of(debrief, unit, kind.id, counted));
  }
  return plot;
}

}  // namespace

std::vector<Trail> find_trails(const Debrief& debrief) {
  std::vector<Trail> trails;
  for (const UnitView& unit : debrief.view.units) {
    Trail trail{unit.id, unit.side, {}};
    for (const auto& [moment, then, kept] : debrief.pieces.of(unit.id).changes) {
      // Being set out behind the curtain is no march.
      if (then && then->at && !then->secret && (trail.stops.empty() || trail.stops.back().second != then->at))
        trail.stops.emplace_back(moment, then->at);
    }
    if (trail.stops.size() > 1) trails.push_back(std::move(trail));
  }
  return trails;
}

std::vector<Plot> find_plots(const Debrief& debrief) {
  const View& view = debrief.view;
  std::vector<Plot> plots{{"Tracks", {}}};
  for (const TrackView& track : view.tracks) add_series(plots.back(), series_of(debrief, track));
  for (const StatKind& kind : view.stat_kinds) {
    if (!kind.charted) continue;
    Plot plot = plot_of(debrief, kind, Counted::always);
    // Nobody could tell more lines than this apart.
    constexpr std::size_t most_lines = 10;
    if (plot.series.size() > most_lines)
      plot = {plot.title + (view.viewer.is_umpire() ? " of each side" : " of each side, as far as was seen"),
              totals_of(plot_of(debrief, kind, Counted::in_the_field).series, view)};
    plots.push_back(std::move(plot));
  }
  std::erase_if(plots, [](const Plot& plot) { return plot.series.empty(); });
  return plots;
}

}  // namespace sandtable::debrief
