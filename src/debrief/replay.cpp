// Goes through a game's steps, and keeps the moments that one viewer heard or saw.

#include "base/text.hpp"
#include "debrief/parts.hpp"
#include "model/turn_names.hpp"
#include "view/story.hpp"
#include "view/viewing.hpp"

#include <set>

namespace sandtable::debrief {
namespace {

bool touches_the_table(const Step& step) {
  return std::ranges::any_of(step.changes, [](const Change& change) {
    const auto* removal = std::get_if<Removal>(&change);
    const auto* turn = std::get_if<Turn>(&change);
    return std::holds_alternative<Unit>(change) || std::holds_alternative<Track>(change) ||
           std::holds_alternative<Fact>(change) || std::holds_alternative<Feature>(change) ||
           std::holds_alternative<LaidMap>(change) || (turn != nullptr && turn->over) ||
           (removal != nullptr && (removal->part == Fact::part || removal->part == Unit::part));
  });
}

// The attacker comes first. A fight's command may name no unit, and then the open combat says who is in it.
std::vector<SideId> sides_fighting(const Game& game, const Step& step, const World& before) {
  const Command command{{step.command}};
  const Unit* unit = before.units.find(command.unit());
  const Unit* target = before.units.find(UnitId(command.text("target")));
  if (unit != nullptr && target != nullptr) return {unit->side, target->side};
  std::vector<SideId> sides;
  for (const Combat& combat : game.book().rules->situation(before, Viewer::umpire()).combats) {
    if (sides.empty() || (combat.at && combat.at.str() == command.text("at")))
      sides.assign(combat.sides.begin(), combat.sides.end());
  }
  if (sides.empty() && game.cast().sides.size() == 2)
    sides = {game.cast().sides[0].id, game.cast().sides[1].id};
  if (unit != nullptr && !sides.empty() && sides.back() == unit->side) std::ranges::reverse(sides);
  return sides;
}

Gamble gamble_of(const Game& game, const Step& step, const World& before, Odds odds, bool volley) {
  const RuleSystem& rules = *game.book().rules;
  Gamble gamble{.odds = std::move(odds),
                .outcome = step.outcome,
                .sides = sides_fighting(game, step, before),
                .went_well = rules.went_well(step.outcome)};
  if (volley && !gamble.sides.empty()) gamble.sides.resize(1);
  for (const Chance& each : gamble.odds.chances)
    gamble.chance += rules.went_well(each.outcome) ? each.chance.real() : 0;
  return gamble;
}

// The volleys of a step in which a whole side fired, as if each had been a step of its own.
std::vector<Step> volleys_in(const Step& step) {
  std::vector<Step> volleys;
  for (const Event& event : step.story) {
    const Value& facts = event.front().facts;
    if (event.front().kind != "fire") continue;
    const Value command =
        Value::object({{"do", "fire"}, {"unit", facts["unit"]}, {"target", facts["target"]}, {"force", true}})
            .set_some("with", facts["units"]);
    volleys.push_back({.id = step.id,
                       .parent = step.parent,
                       .seed = step.seed,
                       .command = command,
                       .outcome = facts["outcome"].text()});
  }
  return volleys;
}

class Replayer {
 public:
  Replayer(const Game& game, Debrief& debrief, const Request& request)
      : game_(&game),
        debrief_(&debrief),
        listener_{.viewer = debrief.view.viewer,
                  .sees_steps = debrief.view.viewer.is_umpire(),
                  .secret_seed = static_cast<int>(game.seeds().size()) - 1,
                  .looks_back = true},
        world_(game.history().world_after(StepId::start)),
        keeps_pieces_(!request.story_only) {
    if (keeps_pieces_) debrief.pieces.record(0, pieces_now());
    add_moment(StepId::start, world_.turn.number, filtered(opening_story(game, listener_)));
  }

  void take(const Step& step) {
    std::vector<StoryEntry> story = sift(word_step(game_->book(), game_->world(), step, listener_));
    std::vector<Gamble> gambles = gambles_in(step, story);
    apply_changes(world_, step.changes);
    place_remarks(step, story);
    const bool heard = !story.empty();
    const int turn = heard ? story.front().turn : world_.turn.number;
    story = filtered(std::move(story));
    if (!story.empty()) kept_.insert(step.id);
    const bool changed = keeps_pieces_ && touches_the_table(step) && record_table(step);
    if (changed) pieces_since_ = debrief_->moments.size();
    if (!heard && !changed) return;
    if (story.empty()) gambles.clear();
    for (Gamble& gamble : gambles) odds_.emplace(debrief_->moments.size(), std::move(gamble));
    add_moment(step.id, turn, std::move(story));
  }

  CombatOdds finish() {
    release_remarks(game_->history().head());
    return std::move(odds_);
  }

 private:
  void add_moment(StepId step, int turn, std::vector<StoryEntry> story) {
    debrief_->moments.push_back({step, turn, std::move(story), pieces_since_});
  }

  // Most steps change a few units and show no new ones, and then only those are looked at again.
  bool record_table(const Step& step) {
    PiecesHistory& pieces = debrief_->pieces;
    const std::size_t moment = debrief_->moments.size();
    World changed{.turn = world_.turn, .maps = world_.maps};
    bool only_units = true;
    bool all = debrief_->filter.narrows() || world_.turn.over || was_over_;
    was_over_ = world_.turn.over;
    for (const Change& change : step.changes) {
      if (const auto* unit = std::get_if<Unit>(&change)) changed.units.append(world_.units.at(unit->id));
      const auto* removal = std::get_if<Removal>(&change);
      all = all || std::holds_alternative<LaidMap>(change) ||
            (removal != nullptr && removal->part == Unit::part);
      only_units = only_units && removal == nullptr && !std::holds_alternative<Track>(change) &&
                   !std::holds_alternative<Fact>(change) && !std::holds_alternative<Feature>(change);
    }
    const PiecesView seen = pieces_in(*game_, changed, listener_.viewer);
    const auto comes_or_goes = [&](const Unit& unit) {
      return (seen.units.find(unit.id) == nullptr) != (pieces.of(unit.id).at(moment) == nullptr);
    };
    if (all || std::ranges::any_of(changed.units, comes_or_goes)) return pieces.record(moment, pieces_now());
    bool any = false;
    for (const UnitView& unit : seen.units) any = pieces.record_unit(moment, unit) || any;
    if (only_units) return any;
    const World rest{.turn = world_.turn,
                     .tracks = world_.tracks,
                     .facts = world_.facts,
                     .terrain = world_.terrain,
                     .maps = world_.maps};
    return pieces.record_the_rest(moment, pieces_in(*game_, rest, listener_.viewer)) || any;
  }

  // Sorts what was heard of a step into the story and the write-ups.
  std::vector<StoryEntry> sift(std::vector<StoryEntry> heard) {
    const bool for_the_class = listener_.viewer.is_umpire() && !debrief_->for_the_umpire;
    std::vector<StoryEntry> story;
    for (StoryEntry& entry : heard) {
      const bool umpires_own = for_the_class && entry.secret;
      if (entry.kind == "summary" || entry.kind == "finding") {
        if (!umpires_own && !entry.struck && debrief_->filter.passes(entry))
          debrief_->write_ups.push_back(std::move(entry));
      } else if (entry.kind != "sealed-order") {
        if (umpires_own && entry.kind == "ruling") entry.body.clear();
        if (!entry.body.empty() || !entry.consequences.empty()) story.push_back(std::move(entry));
      }
    }
    return story;
  }

  [[nodiscard]] std::vector<Gamble> gambles_in(const Step& step, const std::vector<StoryEntry>& story) const {
    std::vector<Gamble> gambles;
    if (!keeps_pieces_ || !listener_.viewer.is_umpire() || story.empty() || step.rolls.empty())
      return gambles;
    const bool volley = story.front().volley;
    const auto add = [&](const Step& fight, const World& world) {
      if (std::optional<Odds> odds = game_->odds_before(fight, world))
        gambles.push_back(gamble_of(*game_, fight, world, std::move(*odds), volley));
    };
    if (!step.outcome.empty() && (volley || story.front().combat)) add(step, world_);
    for (const Step& each : step.outcome.empty() && volley ? volleys_in(step) : std::vector<Step>()) {
      const Unit* target = world_.units.find(Command{{each.command}}.target());
      if (target != nullptr && target->in_play()) {
        add(each, world_);
        continue;
      }
      // An earlier volley turned their card over, so only the end of the step says where they stood.
      World after = world_;
      apply_changes(after, step.changes);
      add(each, after);
    }
    return gambles;
  }

  // Remarks are made before their argument is rolled and told, so they wait for it.
  void place_remarks(const Step& step, std::vector<StoryEntry>& story) {
    const bool remarked = !story.empty() && is_remark(story.front());
    if (!remarked && remarks_.empty()) return;
    const std::optional<Floor> floor = game_->book().rules->situation(world_, listener_.viewer).floor;
    if (remarked && floor) {
      proposer_ = floor->by;
      std::ranges::move(std::exchange(story, {}), std::back_inserter(remarks_));
    }
    if (floor && !floor->remarks.empty()) return;
    const auto argument = std::ranges::find_if(
        story, [this](const StoryEntry& entry) { return is_argument(entry) && entry.by == proposer_; });
    if (argument == story.end()) return release_remarks(step.parent);
    story.insert(argument + 1, remarks_.begin(), remarks_.end());
    remarks_.clear();
  }

  // Remarks whose argument was withdrawn, or is not yet rolled, stand by themselves.
  void release_remarks(StepId after) {
    for (const StoryEntry& remark : std::exchange(remarks_, {}))
      add_moment(std::max(remark.step.value_or(after), debrief_->moments.back().step), remark.turn,
                 filtered({remark}));
  }

  // An argument that passes brings its remarks with it.
  [[nodiscard]] std::vector<StoryEntry> filtered(std::vector<StoryEntry> story) const {
    std::vector<StoryEntry> kept;
    bool after_kept_argument = false;
    for (StoryEntry& entry : story) {
      const bool passes = debrief_->filter.passes(entry);
      if (!is_remark(entry)) after_kept_argument = passes && is_argument(entry);
      if (passes || after_kept_argument) kept.push_back(std::move(entry));
    }
    return kept;
  }

  // Markers and modifiers carry the words of the steps that made them, so a filter takes them off the table.
  [[nodiscard]] PiecesView pieces_now() const {
    const Filter& filter = debrief_->filter;
    if (!filter.narrows()) return pieces_in(*game_, world_, listener_.viewer);
    const auto left_out = [&](const auto& row) {
      return row.step != StepId::start &&
             (!kept_.contains(row.step) || (filter.role && row.by != filter.role));
    };
    World shown = world_;
    for (const Fact& fact : world_.facts) {
      if (left_out(fact)) shown.facts.erase(fact.id);
    }
    for (const Unit& unit : world_.units) shown.units.at(unit.id).modifiers.erase_if(left_out);
    return pieces_in(*game_, shown, listener_.viewer);
  }

  const Game* game_;
  Debrief* debrief_;
  Listener listener_;
  World world_;
  bool keeps_pieces_;
  // The steps of which the filter has kept something.
  std::set<StepId> kept_;
  std::size_t pieces_since_ = 0;
  // The end of a game makes some numbers public, and playing on hides them again.
  bool was_over_ = false;
  CombatOdds odds_;
  std::vector<StoryEntry> remarks_;
  RoleId proposer_;
};

}  // namespace

std::vector<const Step*> line_to(const History& history, StepId tip) {
  std::vector<const Step*> line;
  for (StepId id = tip; id != StepId::start; id = history.at(id).parent) line.push_back(&history.at(id));
  std::ranges::reverse(line);
  return line;
}

CombatOdds replay(const Game& game, Debrief& debrief, const Request& request) {
  Replayer replayer(game, debrief, request);
  for (const Step* step : line_to(game.history(), game.history().head())) replayer.take(*step);
  CombatOdds odds = replayer.finish();
  for (std::size_t index = 0; index < debrief.moments.size(); ++index) {
    const int turn = debrief.moments[index].turn;
    if (debrief.turns.empty() || debrief.turns.back().turn != turn)
      debrief.turns.push_back(
          {turn, index, index,
           joined({name_of_turn(game.scenario(), game.world(), turn), game.scenario().time_of(turn)}, ", ")});
    debrief.turns.back().last = index;
  }
  return odds;
}

}  // namespace sandtable::debrief
