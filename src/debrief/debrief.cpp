#include "debrief/debrief.hpp"

#include "core/game.hpp"
#include "core/names.hpp"
#include "core/story.hpp"
#include "debrief/parts.hpp"

namespace sandtable::debrief {
namespace {

std::vector<const Step*> line_to(const History& history, StepId tip) {
  std::vector<const Step*> line;
  for (StepId id = tip; id != StepId::start; id = history.at(id).parent) line.push_back(&history.at(id));
  std::ranges::reverse(line);
  return line;
}

bool touches_the_table(const Step& step) {
  return std::ranges::any_of(step.changes, [](const Change& change) {
    const auto* removal = std::get_if<Removal>(&change);
    const auto* turn = std::get_if<Turn>(&change);
    return std::holds_alternative<Unit>(change) || std::holds_alternative<Track>(change) ||
           std::holds_alternative<Fact>(change) || std::holds_alternative<Feature>(change) ||
           (turn != nullptr && turn->over) ||
           (removal != nullptr && (removal->part == Fact::part || removal->part == Unit::part));
  });
}

// Sorts what was heard of a step into the story and the write-ups.
std::vector<StoryEntry> sift(std::vector<StoryEntry> heard, const Request& request, Debrief& debrief) {
  std::vector<StoryEntry> story;
  for (StoryEntry& entry : heard) {
    const bool umpires_own = request.for_the_class && entry.secret;
    if (entry.kind == "summary" || entry.kind == "finding") {
      if (!umpires_own && !entry.struck) debrief.write_ups.push_back(std::move(entry));
    } else if (entry.kind != "sealed-order") {
      if (umpires_own && entry.kind == "ruling") entry.body.clear();
      if (!entry.body.empty() || !entry.consequences.empty()) story.push_back(std::move(entry));
    }
  }
  return story;
}

Gamble gamble_of(const Game& game, const Step& step, Odds odds) {
  const RuleSystem& rules = *game.book().rules;
  Gamble gamble{.odds = std::move(odds), .went_well = rules.went_well(step.outcome)};
  if (const Unit* unit = game.world().units.find(Command{{step.command}}.unit()))
    gamble.attacker = unit->side;
  for (const Chance& each : gamble.odds.chances)
    gamble.chance += rules.went_well(each.outcome) ? each.chance.real() : 0;
  return gamble;
}

CombatOdds replay(const Game& game, const Request& request, Debrief& debrief) {
  const Viewer& viewer = request.viewer;
  const Listener listener{viewer, viewer.is_umpire(), static_cast<int>(game.seeds().size()) - 1};
  World world = game.history().world_after(StepId::start);
  auto table = std::make_shared<const TableView>(table_in(game, world, viewer));
  debrief.moments.push_back({StepId::start, world.turn.number, opening_story(game, listener), table});
  CombatOdds odds;
  for (const Step* step : line_to(game.history(), game.history().head())) {
    std::vector<StoryEntry> story =
        sift(word_step(game.book(), game.world(), *step, listener), request, debrief);
    if (viewer.is_umpire() && !story.empty() && !step->outcome.empty() &&
        (story.front().combat || story.front().volley)) {
      if (auto chances = game.odds_before(*step, world))
        odds.emplace(debrief.moments.size(), gamble_of(game, *step, std::move(*chances)));
    }
    apply_changes(world, step->changes);
    if (touches_the_table(*step)) {
      if (TableView now = table_in(game, world, viewer); now != *table)
        table = std::make_shared<const TableView>(std::move(now));
    }
    if (story.empty() && table == debrief.moments.back().table) continue;
    const int turn = story.empty() ? world.turn.number : story.front().turn;
    debrief.moments.push_back({step->id, turn, std::move(story), table});
  }
  for (std::size_t index = 0; index < debrief.moments.size(); ++index) {
    const int turn = debrief.moments[index].turn;
    if (debrief.turns.empty() || debrief.turns.back().turn != turn)
      debrief.turns.push_back({turn, index, index});
    debrief.turns.back().last = index;
  }
  return odds;
}

std::vector<Message> find_messages(const Game& game) {
  std::vector<Message> messages;
  for (const Note& note : game.world().notes) {
    if (note.is_sighting || note.from || !game.history().has(note.step)) continue;
    // A sealed argument's message is sent by a later step, whose telling still says whose it was.
    RoleId sender;
    for (const Event& event : game.history().at(note.step).story) {
      const Telling& telling = event.front();
      if (telling.kind == "message" && telling.facts["message"].text() == note.text &&
          !telling.audience.viewers().empty())
        sender = RoleId(telling.audience.viewers().front().str());
    }
    messages.push_back({note.step, note.turn, note.audience, text_of(game, note), sender});
  }
  return messages;
}

// Steps that are on no line of play, what-ifs included.
std::vector<StoryEntry> find_undone(const Game& game) {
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
  std::erase_if(undone, [](const StoryEntry& entry) { return entry.kind == "turn"; });
  return undone;
}

}  // namespace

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
  past.options = view.options;
  past.sides = view.sides;
  for (const RoleView& role : view.roles) past.roles.append({role.id, role.name, role.side});
  past.units = then.table->units;
  past.tracks = then.table->tracks;
  past.facts = then.table->markers;
  past.terrain = then.table->terrain;
  return past;
}

std::vector<Trail> Debrief::trails_at(std::size_t moment) const {
  // More would be a tangle.
  const std::ptrdiff_t most_stops = view.units.size() > 12 ? 3 : 6;
  std::vector<Trail> recent;
  for (const Trail& trail : trails) {
    const auto end =
        std::ranges::upper_bound(trail.stops, moment, {}, [](const auto& stop) { return stop.first; });
    recent.push_back({trail.unit, trail.side, {end - std::min(most_stops, end - trail.stops.begin()), end}});
  }
  return recent;
}

const Rung* Debrief::rung_of(const StoryEntry& entry) const {
  const auto found = std::ranges::find(view.situation.ladder, entry.rating, &Rung::name);
  return found != view.situation.ladder.end() ? &*found : nullptr;
}

std::optional<double> Debrief::chance_of(const StoryEntry& entry) const {
  const Rung* rung = rung_of(entry);
  return entry.chance || rung == nullptr ? entry.chance : rung->chance.real();
}

std::string Debrief::team_of(const RoleId& role) const {
  const RoleView* seen = view.roles.find(role);
  return seen != nullptr && !seen->team.empty() ? seen->team : name_of(view.roles, role);
}

Debrief make_debrief(const Game& game, const Request& request) {
  Debrief debrief{.view = view_of(game, {request.viewer, 0}),
                  .for_the_umpire = request.viewer.is_umpire() && !request.for_the_class,
                  .name = game.setup().name,
                  .credit = game.scenario().credit,
                  .history = game.scenario().history};
  const CombatOdds odds = replay(game, request, debrief);
  if (request.viewer.is_umpire()) debrief.messages = find_messages(game);
  debrief.trails = find_trails(debrief);
  debrief.plots = find_plots(debrief);
  debrief.turning_points = find_turning_points(debrief, odds);
  debrief.luck = find_luck(debrief, odds);
  debrief.secrets = find_secrets(debrief);
  if (!debrief.for_the_umpire) return debrief;
  debrief.ratings = find_ratings(debrief);
  debrief.undone = find_undone(game);
  return debrief;
}

}  // namespace sandtable::debrief
