// Turning points, luck, and how the arguments were rated.

#include <fmt/core.h>

#include <cmath>

#include "base/text.hpp"
#include "debrief/parts.hpp"
#include "json/names.hpp"

namespace sandtable::debrief {
namespace {

// As many as a class can talk about. Those that were starred are always kept.
constexpr std::size_t most_found = 8;
constexpr double starred = 100;
constexpr double long_odds = 0.34;
// One of a table's many results must be rarer than that to be a surprise.
constexpr double freak = 0.1;

struct Case {
  std::vector<std::string> reasons;
  double weight = 0;
  std::vector<UnitView> lost;

  void add(std::string reason, double more) {
    reasons.push_back(std::move(reason));
    weight += more;
  }
};

long percent(double chance) {
  return std::lround(chance * 100);
}

void weigh_odds(const Debrief& debrief, const StoryEntry& entry, const Odds* odds, Case& found) {
  if (const double chance = debrief.chance_of(entry).value_or(0); chance > 0) {
    // Among several contenders, nobody is likely to win.
    if (entry.outcome == "success" && chance < (entry.kind == "contender" ? freak : long_odds))
      found.add(fmt::format("Long odds: a {}% chance came off", percent(chance)), 1.5 - chance);
    if (entry.outcome == "failure" && chance > 0.8)
      found.add(fmt::format("It failed, in spite of a {}% chance", percent(chance)), 0.5);
  }
  if (odds == nullptr || !entry.combat) return;
  const double chance = odds->of(entry.outcome).real();
  const bool won = debrief.view.sides.find(SideId(entry.outcome)) != nullptr;
  if (chance > 0 && chance < (won ? long_odds : freak))
    found.add(fmt::format("Long odds: this had a {}% chance", percent(chance)), 2 - chance);
}

// Of the fights and rolls in one step, the one that cost a unit, or else the first that did anything.
const StoryEntry* fight_that_told(const Moment& moment, const std::vector<UnitView>& lost) {
  const auto importance = [&lost](const StoryEntry& entry) {
    const bool cost_a_unit = std::ranges::any_of(lost, [&entry](const UnitView& unit) {
      return find_by(entry.consequences, unit.id, &Consequence::unit) != nullptr;
    });
    return std::tuple(!entry.verdict.empty(), cost_a_unit, !entry.consequences.empty());
  };
  const StoryEntry& best = *std::ranges::max_element(moment.story, {}, importance);
  return best.verdict.empty() ? nullptr : &best;
}

// A player remembers the fight, and not the move that led to it.
std::string what_came_of(const Moment& moment, const std::vector<UnitView>& lost) {
  const StoryEntry* fight = fight_that_told(moment, lost);
  // News comes in the same step as the start of its turn.
  for (const char* news : {"inject", "arrival"}) {
    if (fight == nullptr) fight = find_by(moment.story, news, &StoryEntry::kind);
  }
  StoryEntry told = fight != nullptr ? *fight : moment.story.front();
  std::vector<Consequence> results = std::exchange(told.consequences, {});
  std::erase_if(results, std::mem_fn(&Consequence::is_routine));
  // The reasons for which it is a turning point name what was lost in a fight.
  // A table's code, such as "A1R", means nothing without its results.
  if (told.combat && told.verdict == told.outcome) return fight->gist();
  if (told.combat || told.volley || (fight != nullptr && !lost.empty() && !is_argument(told)))
    return told.gist();
  if (!told.is_routine() || results.empty()) return (fight != nullptr ? *fight : moment.story.front()).gist();
  return joined(mapped(results, [](const Consequence& result) { return as_sentence(result.text); }), " ");
}

void weigh_swings(const Debrief& debrief, const PiecesView& before, const PiecesView& after, Case& found) {
  // Two points or more, and a fifth or more of what there was.
  int swings = 0;
  const auto swing = [&found, &swings](const std::string& name, int from, int to, int scale) {
    const double share = std::abs(static_cast<double>(to) - from) / std::max(1, scale);
    if (std::abs(to - from) >= 2 && share >= 0.2 && ++swings <= 3)
      found.add(fmt::format("{}{} went from {} to {}", swings == 1 ? "A big swing: " : "", name, from, to),
                std::min(share, 1.0));
  };
  for (const TrackView& track : after.tracks) {
    if (const TrackView* was = before.tracks.find(track.id))
      swing(debrief.view.track_name(track.id), was->value, track.value,
            std::max(std::abs(was->value), track.full() / 4));
  }
  for (const UnitView& unit : after.units) {
    const UnitView* was = before.units.find(unit.id);
    if (was == nullptr) continue;
    // One that gives way to another, as a camp does to the men in it, is no loss.
    const auto comes_on = [&](const UnitView& other) {
      const UnitView* earlier = before.units.find(other.id);
      return other.status == Status::in_play && (earlier == nullptr || earlier->status == Status::waiting);
    };
    if (unit.status == Status::out && was->status != Status::out &&
        std::ranges::none_of(after.units, comes_on)) {
      found.add(
          unit.name + (unit.traits.symbol == Symbol::wagon ? " was captured" : " was put out of the game"),
          2);
      found.lost.push_back(unit);
    }
    for (const StatView& stat : unit.stats) {
      const auto old = std::ranges::find(was->stats, stat.id, &StatView::id);
      const StatKind* kind = debrief.view.stat_kinds.find(stat.id);
      if (kind != nullptr && kind->charted && unit.status != Status::out && old != was->stats.end() &&
          !old->as_of && !stat.as_of)
        swing(unit.name + (unit.name.ends_with('s') ? "' " : "'s ") + stat.name, old->value, stat.value,
              old->value);
    }
  }
}

// An army is exhausted or beaten at its mark, so that loss matters more than those before it.
void weigh_marks(const Debrief& debrief, const PiecesView& before, const PiecesView& after, Case& found) {
  for (const TrackView& track : after.tracks) {
    const TrackView* was = before.tracks.find(track.id);
    if (was != nullptr && track.mark > 0 && was->value < track.mark && track.value >= track.mark)
      found.add(fmt::format("{} reached {}", debrief.view.track_name(track.id), track.mark), 3);
  }
}

// Those that were starred, and the weightiest of the rest. No turn has more than two while another turn's is
// left out, or a bloody opening would crowd out the end.
void keep_the_weightiest(const Debrief& debrief, std::vector<TurningPoint>& points) {
  constexpr int most_in_a_turn = 2;
  std::ranges::sort(points, {},
                    [](const TurningPoint& point) { return std::pair(-point.weight, point.moment); });
  const auto stars =
      std::ranges::count_if(points, [](const TurningPoint& point) { return point.weight >= starred; });
  std::map<int, int> in_turn;
  std::vector<TurningPoint> kept;
  std::vector<TurningPoint> crowded;
  for (TurningPoint& point : points) {
    const bool has_room =
        point.weight >= starred || ++in_turn[debrief.moments[point.moment].turn] <= most_in_a_turn;
    (has_room ? kept : crowded).push_back(std::move(point));
  }
  std::ranges::move(crowded, std::back_inserter(kept));
  kept.resize(std::min(kept.size(), static_cast<std::size_t>(stars) + most_found));
  std::ranges::sort(kept, {}, &TurningPoint::moment);
  points = std::move(kept);
}

std::string contest_in(const Moment& moment) {
  const auto winner = std::ranges::find(moment.story, "success", &StoryEntry::outcome);
  return winner != moment.story.end() ? winner->gist() + " It wins a contest." : moment.story.front().gist();
}

template <class Each>
void for_each_argument(const Debrief& debrief, Each each) {
  for (const Moment& moment : debrief.moments) {
    for (const StoryEntry& entry : moment.story) {
      if (const std::optional<double> chance = debrief.chance_of(entry)) each(entry, *chance);
    }
  }
}

}  // namespace

std::vector<TurningPoint> find_turning_points(const Debrief& debrief, const CombatOdds& odds) {
  std::vector<TurningPoint> points;
  std::map<std::pair<SideId, std::string>, int> lost_of_kind;
  for (std::size_t index = 1; index < debrief.moments.size(); ++index) {
    const Moment& moment = debrief.moments[index];
    const auto changes_nothing = [](const StoryEntry& entry) {
      return entry.is_routine() || (entry.volley && entry.consequences.empty() && !entry.starred);
    };
    if (std::ranges::all_of(moment.story, changes_nothing)) continue;
    Case found;
    if (std::ranges::any_of(moment.story, &StoryEntry::starred)) found.add("Starred by the umpire", starred);
    const auto known = odds.find(index);
    for (const StoryEntry& entry : moment.story)
      weigh_odds(debrief, entry, known != odds.end() ? &known->second.odds : nullptr, found);
    if (moment.pieces_since == index) {
      const auto [before, after] = debrief.pieces.change_at(index);
      weigh_swings(debrief, before, after, found);
      weigh_marks(debrief, before, after, found);
    }
    if (find_by(moment.story, "arrival", &StoryEntry::kind) != nullptr)
      found.add("Reinforcements arrived", 1.7);
    // Without the strengths, a battle is the plainest turning point there is.
    if (const Side* winner = debrief.view.sides.find(SideId(moment.story.front().outcome));
        found.reasons.empty() && moment.story.front().combat && winner != nullptr)
      found.add("A battle was decided", 0.4);
    if (found.reasons.empty()) continue;
    // The first general or the first wagon is news, and the fourth is less so.
    for (const UnitView& unit : found.lost)
      found.weight -= 0.4 * std::min(3, lost_of_kind[{unit.side, unit.kind}]++);
    const std::string what =
        moment.story.front().kind == "contender" ? contest_in(moment) : what_came_of(moment, found.lost);
    const std::string loss = listed(mapped(found.lost, std::mem_fn(&UnitView::name))) +
                             (found.lost.size() > 1 ? " were lost" : " was lost");
    points.push_back(
        {index, joined(found.reasons, ". "), what, found.weight, found.lost.empty() ? what : loss});
  }
  keep_the_weightiest(debrief, points);
  return points;
}

std::vector<Luck> find_luck(const Debrief& debrief, const CombatOdds& odds) {
  std::vector<Luck> rows;
  const auto row_for = [&rows](const std::string& name, const SideId& side) -> Luck& {
    const auto found =
        std::ranges::find_if(rows, [&](const Luck& row) { return row.name == name && row.side == side; });
    return found != rows.end() ? *found : rows.emplace_back(Luck{name, side});
  };
  const auto count = [](Luck& row, bool succeeded, double chance) {
    ++row.tried;
    row.succeeded += succeeded ? 1 : 0;
    row.expected += chance;
  };
  // In a battle that nobody argued in, every team's row would be empty.
  bool has_arguments = !debrief.view.is_a_battlefield();
  for_each_argument(debrief, [&](const StoryEntry& /*entry*/, double /*chance*/) { has_arguments = true; });
  for (const RoleView& role : debrief.view.roles) {
    if (!debrief.filter.narrows() && (has_arguments || odds.empty()))
      row_for(debrief.team_of(role.id), role.side);
  }
  for_each_argument(debrief, [&](const StoryEntry& entry, double chance) {
    if (chance > 0) count(row_for(debrief.team_of(entry.by), entry.side), entry.outcome == "success", chance);
  });
  for (const auto& [moment, gamble] : odds) {
    const bool names_a_winner = std::ranges::any_of(
        gamble.sides,
        [&chances = gamble.odds](const SideId& side) { return chances.of(side.str()).real() > 0; });
    for (const SideId& side : gamble.sides) {
      Luck& row = row_for(name_of(debrief.view.sides, side) + ", in battle", side);
      if (names_a_winner) {
        count(row, gamble.outcome == side.str(), gamble.odds.of(side.str()).real());
      } else if (side == gamble.sides.front()) {
        count(row, gamble.went_well, gamble.chance);
      } else {
        count(row, !gamble.went_well, 1 - gamble.chance);
      }
    }
  }
  return rows;
}

std::vector<Ratings> find_ratings(const Debrief& debrief) {
  const std::vector<Rung>& ladder = debrief.view.situation.ladder;
  std::vector<Ratings> all;
  for (const Side& side : debrief.view.sides) {
    if (debrief.filter.role && debrief.view.roles.at(debrief.filter.role).side != side.id) continue;
    Ratings ratings{side.id, std::vector<int>(ladder.size())};
    int made = 0;
    for_each_argument(debrief, [&](const StoryEntry& entry, double chance) {
      if (entry.side != side.id) return;
      const Rung* rung = debrief.rung_of(entry);
      ++(rung != nullptr ? ratings.counts.at(static_cast<std::size_t>(rung - ladder.data()))
                         : ratings.off_the_ladder);
      // A contender's chance depends on its rivals, and its rating does not.
      ratings.mean_chance +=
          ((rung != nullptr ? rung->chance.real() : chance) - ratings.mean_chance) / ++made;
    });
    all.push_back(std::move(ratings));
  }
  return all;
}

}  // namespace sandtable::debrief
