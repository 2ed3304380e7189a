#include "debrief/comparison.hpp"

#include <fmt/core.h>

#include <set>

#include "base/text.hpp"
#include "game/game.hpp"

namespace sandtable::debrief {
namespace {

// A turn that has only been announced has not been played.
int turns_played(const Debrief& game) {
  int last = 1;
  for (const Moment& moment : game.moments) {
    if (std::ranges::any_of(moment.story, [](const StoryEntry& entry) { return entry.kind != "turn"; }))
      last = std::max(last, moment.turn);
  }
  return last;
}

std::string state_of(const UnitView* unit, const View& view) {
  if (unit == nullptr || unit->status != Status::in_play) return "off the map";
  if (unit->is(last_seen_condition)) return "out of sight";
  return unit->at ? view.where(unit->at) : "in play";
}

// What each of the scenario's own units and tracks is called, and how it stood. Those that were added in play
// belong to one game alone.
std::vector<std::pair<std::string, std::string>> states_in(const Debrief& first, const Debrief& game,
                                                           int turn) {
  const PiecesView then = game.pieces.at(end_of_turn(game, turn));
  const View start = first.view_at(0);
  std::vector<std::pair<std::string, std::string>> states;
  states.reserve(start.units.size() + start.tracks.size());
  for (const UnitView& unit : start.units)
    states.emplace_back(unit.name, state_of(then.units.find(unit.id), game.view));
  for (const TrackView& track : start.tracks) {
    const TrackView* same = then.tracks.find(track.id);
    states.emplace_back(start.track_name(track.id),
                        same != nullptr ? std::to_string(same->value) : "unknown");
  }
  return states;
}

std::vector<Parting> find_partings(const std::vector<Debrief>& games) {
  std::set<int> turns;
  for (const Debrief& game : games) {
    for (const TurnSpan& span : game.turns) turns.insert(span.turn);
  }
  const std::vector<int> played = mapped(games, turns_played);
  std::vector<Parting> partings;
  std::set<std::size_t> parted;
  for (const int turn : turns) {
    std::vector<Parting> now;
    for (std::size_t game = 0; game < games.size(); ++game) {
      if (played[game] < turn) continue;
      const auto states = states_in(games.front(), games[game], turn);
      now.resize(states.size());
      for (std::size_t index = 0; index < states.size(); ++index) {
        const auto& [subject, state] = states[index];
        std::vector<Parting::Way>& ways = now[index].ways;
        now[index].turn = turn;
        now[index].subject = subject;
        const auto same = std::ranges::find(ways, state, &Parting::Way::state);
        (same != ways.end() ? *same : ways.emplace_back(Parting::Way{state, {}}))
            .games.push_back(games[game].name);
      }
    }
    for (std::size_t index = 0; index < now.size(); ++index) {
      if (now[index].ways.size() > 1 && parted.insert(index).second)
        partings.push_back(std::move(now[index]));
    }
  }
  return partings;
}

// Games take different numbers of steps, so on the chart each turn is cut into this many moments.
constexpr std::size_t moments_a_turn = 12;

Series on_the_shared_axis(const Debrief& game, const TrackId& track, const Side& line, std::size_t moments) {
  Series series{line.name, line.id, {}};
  for (std::size_t moment = 0; moment < game.moments.size(); ++moment) {
    const TrackView* then = game.pieces.tracks_at(moment).find(track);
    if (then == nullptr || (!series.points.empty() && series.points.back().second == then->value)) continue;
    const auto at = static_cast<std::size_t>(game.time_of(moment) * moments_a_turn);
    series.points.emplace_back(std::min(at, moments - 1), then->value);
  }
  return series;
}

Debrief chart_of(const std::vector<Debrief>& games) {
  const Debrief& longest =
      *std::ranges::max_element(games, {}, [](const Debrief& game) { return game.turns.size(); });
  Debrief chart;
  for (const TurnSpan& span : longest.turns) {
    const std::size_t first = chart.moments.size();
    chart.turns.push_back({span.turn, first, first + moments_a_turn - 1});
    chart.moments.resize(first + moments_a_turn);
  }
  for (const Debrief& game : games) {
    const std::size_t index = chart.view.sides.size();
    chart.view.sides.append(
        {SideId(std::to_string(index)), {}, game.name, {}, side_shapes()[index % side_shapes().size()]});
  }
  // They are named afterwards, or "Green room" would be drawn in green.
  deal_colours(chart.view.sides);
  for (Side& line : chart.view.sides) line.name = line.adjective;

  const View start = games.front().view_at(0);
  for (const TrackView& track : start.tracks) {
    Plot& plot = chart.plots.emplace_back(Plot{start.track_name(track.id), {}});
    for (std::size_t index = 0; index < games.size(); ++index) {
      Series series =
          on_the_shared_axis(games[index], track.id, chart.view.sides[index], chart.moments.size());
      if (!series.points.empty()) plot.series.push_back(std::move(series));
    }
  }
  return chart;
}

}  // namespace

std::vector<std::string> names_to_compare(const std::vector<NamedGame>& games) {
  if (games.empty() || games.size() > most_compared)
    throw Error(fmt::format("From 1 to {} games can be taken together, and there are {}.", most_compared,
                            games.size()));
  std::vector<std::string> names;
  for (const auto& [game, fallback] : games) {
    const std::string& own = game->setup().name.empty() ? fallback : game->setup().name;
    if (const Scenario& first = games.front().game->scenario(); game->scenario().id != first.id)
      throw Error(fmt::format("{} is a game of {}, and {} is of {}. They must all be of one scenario.",
                              in_quotes(own), game->scenario().title, in_quotes(names.front()), first.title));
    std::string name = own;
    for (int copy = 2; contains(names, name); ++copy) name = fmt::format("{} ({})", own, copy);
    names.push_back(std::move(name));
  }
  return names;
}

Comparison compare(const std::vector<NamedGame>& games) {
  Comparison comparison;
  for (const std::string& name : names_to_compare(games)) {
    Debrief game = make_debrief(*games[comparison.games.size()].game, {Viewer::room()});
    game.name = name;
    comparison.turns = std::max(comparison.turns, turns_played(game));
    comparison.games.push_back(std::move(game));
  }
  comparison.partings = find_partings(comparison.games);
  comparison.chart = chart_of(comparison.games);
  return comparison;
}

std::size_t end_of_turn(const Debrief& game, int turn) {
  std::size_t last = 0;
  for (const TurnSpan& span : game.turns) last = span.turn <= turn ? span.last : last;
  return last;
}

std::string standing_of(const Debrief& game) {
  return game.view.turn.over ? game.view.situation.call : fmt::format("On turn {}", game.view.turn.number);
}

}  // namespace sandtable::debrief
