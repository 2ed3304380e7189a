#include "debrief/debrief.hpp"

#include "base/text.hpp"
#include "debrief/parts.hpp"
#include "json/names.hpp"
#include "view/story.hpp"
#include "view/view_without_offers.hpp"

namespace sandtable::debrief {
namespace {

// Steps that are on no line of play, what-ifs included.
std::vector<StoryEntry> find_undone(const Game& game, const Filter& filter) {
  const History& history = game.history();
  std::vector<bool> played(static_cast<std::size_t>(number(history.next_id())));
  std::map<int, StepId> tips = game.other_lines();
  tips[game.line()] = history.head();
  for (const auto& [line, tip] : tips) {
    for (const Step* step : line_to(history, tip)) played[static_cast<std::size_t>(number(step->id))] = true;
  }
  std::vector<StoryEntry> undone;
  for (int id = 1; id < number(history.next_id()); ++id) {
    if (played[static_cast<std::size_t>(id)]) continue;
    std::ranges::move(word_step(game.book(), game.world(), history.numbered(id), {Viewer::umpire()}),
                      std::back_inserter(undone));
  }
  std::erase_if(undone,
                [&filter](const StoryEntry& entry) { return entry.kind == "turn" || !filter.passes(entry); });
  return undone;
}

}  // namespace

bool is_argument(const StoryEntry& entry) {
  return !entry.rating.empty() || entry.kind == "lodged-secret";
}

bool is_remark(const StoryEntry& entry) {
  return entry.kind == "remark-for" || entry.kind == "remark-against";
}

std::vector<std::string> Moment::remarks_on(const StoryEntry& entry) const {
  std::vector<std::string> remarks;
  for (auto next = story.begin() + (&entry - story.data()) + 1;
       is_argument(entry) && next != story.end() && is_remark(*next); ++next)
    remarks.push_back(next->heading + ": " + as_sentence(next->body));
  return remarks;
}

bool Filter::passes(const StoryEntry& entry) const {
  const bool everyones = entry.kind == "summary" || (entry.kind == "finding" && !entry.by);
  const auto is_wanted = [this](const std::string& each) { return slug(each) == slug(tag); };
  return (!role || everyones || entry.actor == role || entry.by == role) &&
         (tag.empty() || std::ranges::any_of(entry.tags, is_wanted));
}

std::size_t Debrief::moment_at(StepId step) const {
  return static_cast<std::size_t>(std::ranges::upper_bound(moments, step, {}, &Moment::step) -
                                  moments.begin()) -
         1;
}

std::size_t Debrief::turn_index(std::size_t moment) const {
  return static_cast<std::size_t>(std::ranges::lower_bound(turns, moment, {}, &TurnSpan::last) -
                                  turns.begin());
}

double Debrief::time_of(std::size_t moment) const {
  const std::size_t index = turn_index(moment);
  const TurnSpan& span = turns.at(index);
  return static_cast<double>(index) +
         (static_cast<double>(moment - span.first) / static_cast<double>(span.last - span.first + 1));
}

View Debrief::view_at(std::size_t moment) const {
  const Moment& then = moments.at(moment);
  View past;
  past.title = view.title;
  past.summary = view.summary;
  past.viewer = view.viewer;
  past.turn.number = then.turn;
  past.board = view.board;
  past.landmarks = view.landmarks;
  past.options = view.options;
  past.sides = view.sides;
  for (const RoleView& role : view.roles) past.roles.append({role.id, role.name, role.side});
  PiecesView then_seen = pieces.at(moment);
  past.units = std::move(then_seen.units);
  past.tracks = std::move(then_seen.tracks);
  past.facts = std::move(then_seen.markers);
  past.terrain = std::move(then_seen.terrain);
  // Who holds a place at the end, and who is still to come, may not have been so then.
  for (const MapMark& mark : view.situation.map_marks) {
    if (mark.kind == "victory") past.situation.map_marks.push_back({mark.kind, mark.name, {}, mark.at});
  }
  // A map draws the arrows of what has just happened.
  if (view.is_a_battlefield()) past.story = then.story;
  // With no map, the motions that have passed stand in its place.
  past.situation.method = view.situation.method;
  for (std::size_t index = 0; !view.board && view.situation.method == "majority" && index <= moment; ++index)
    std::ranges::copy_if(moments[index].story, std::back_inserter(past.story), is_argument);
  return past;
}

std::vector<Trail> Debrief::trails_at(std::size_t moment) const {
  // More would be a tangle.
  const bool is_crowded = view.units.size() > 12;
  const std::ptrdiff_t most_stops = is_crowded ? 3 : 6;
  std::vector<Trail> recent;
  for (const Trail& trail : trails) {
    const UnitView* unit = pieces.of(trail.unit).at(moment);
    if (is_crowded && unit != nullptr && unit->status == Status::out) continue;
    const auto end =
        std::ranges::upper_bound(trail.stops, moment, {}, [](const auto& stop) { return stop.first; });
    recent.push_back({trail.unit, trail.side, {end - std::min(most_stops, end - trail.stops.begin()), end}});
  }
  return recent;
}

const Rung* Debrief::rung_of(const StoryEntry& entry) const {
  return find_by(view.situation.ladder, entry.rating, &Rung::name);
}

std::optional<double> Debrief::chance_of(const StoryEntry& entry) const {
  const Rung* rung = rung_of(entry);
  return entry.chance || rung == nullptr ? entry.chance : rung->chance.real();
}

std::string Debrief::team_of(const RoleId& role) const {
  const RoleView* seen = view.roles.find(role);
  return seen != nullptr && !seen->team.empty() ? seen->team : name_of(view.roles, role);
}

Debrief make_debrief(const Game& game, const Request& request, const Filter& filter) {
  Debrief debrief{.view = view_without_offers(game, {request.viewer, 0}),
                  .for_the_umpire = request.viewer.is_umpire() && !request.for_the_class,
                  .filter = filter,
                  .name = game.setup().name,
                  .credit = game.scenario().credit,
                  .history = game.scenario().history,
                  .teams = game.setup().teams};
  const CombatOdds odds = replay(game, debrief, request);
  if (request.story_only) return debrief;
  if (request.viewer.is_umpire()) {
    debrief.messages = find_messages(game, debrief);
  } else {
    keep_notes_received(game, debrief);
  }
  std::erase_if(debrief.view.situation.objectives,
                [&filter](const Objective& objective) { return !filter.passes({.by = objective.role}); });
  // The totals would tell of the objectives that have been left out.
  if (filter.narrows()) debrief.view.situation.placings.clear();
  debrief.trails = find_trails(debrief);
  debrief.plots = find_plots(debrief);
  debrief.turning_points = find_turning_points(debrief, odds);
  debrief.luck = find_luck(debrief, odds);
  debrief.secrets = find_secrets(debrief);
  if (!debrief.for_the_umpire) return debrief;
  debrief.ratings = find_ratings(debrief);
  debrief.undone = find_undone(game, filter);
  return debrief;
}

}  // namespace sandtable::debrief
