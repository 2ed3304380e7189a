#include "rules/argument/placings.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "engine/wording.hpp"
#include "json/names.hpp"
#include "model/amendments.hpp"

namespace sandtable::argument {
namespace {

// Gathers the tests of one objective, all of which must pass.
class Measurement {
 public:
  Measurement(const Scenario& scenario, const World& world, const Viewer& viewer)
      : scenario_(&scenario), world_(&world), viewer_(&viewer) {}

  void of_track(const TrackId& id, const Bounds& bounds) {
    const Track& track = world_->tracks.at(id);
    const Side* side = world_->cast->sides.find(track.side);
    note(
        bounds.hold(track.value), track.audience.includes(*viewer_),
        fmt::format("{}: {}",
                    joined({side != nullptr ? side->adjective : "", unless_struck(*world_, track.name)}, " "),
                    track.value));
  }

  void of_stat(const Unit& unit, const StatId& stat, const Bounds& bounds) {
    const int value = unit.status == Status::out ? 0 : unit.stat(stat);
    const StatKind* kind = scenario_->stats.find(stat);
    const bool is_open =
        (kind != nullptr && kind->public_at_end) || scenario_->audience_of(stat, unit).includes(*viewer_);
    note(bounds.hold(value), (is_open || unit.status == Status::out) && !unit.hidden_from(*viewer_),
         fmt::format("{} has {} {}", name(unit), name_of(scenario_->stats, stat), value));
  }

  void of_place(const Unit& unit, const std::vector<PlaceId>& places) {
    note(unit.in_play() && contains(places, unit.at), !unit.hidden_from(*viewer_), whereabouts(unit));
  }

  // The reason is the first such unit that the viewer can see, whichever way that counts.
  template <class Test>
  void of_anyone_in(const std::vector<PlaceId>& places, Test counts, bool wanted, const std::string& nobody) {
    const auto is_there = [&](const Unit& unit) {
      return unit.in_play() && contains(places, unit.at) && counts(unit);
    };
    const Unit* seen = first_that(
        world_->units, [&](const Unit& unit) { return is_there(unit) && !unit.hidden_from(*viewer_); });
    met = met && std::ranges::any_of(world_->units, is_there) == wanted;
    seems_met_ = seems_met_ && (seen != nullptr) == wanted;
    reasons_.push_back(seen != nullptr
                           ? whereabouts(*seen)
                           : nobody + (viewer_->is_umpire() ? " is there" : " can be seen there"));
  }

  // It depends only on what the viewer knows and on whether the objective is met, so it tells nothing more.
  [[nodiscard]] std::string why() const {
    return joined({joined(reasons_, ". "), has_a_secret_ || met != seems_met_ ? "A secret counts here" : ""},
                  ". ");
  }

  bool met = true;

 private:
  void note(bool passed, bool is_known, const std::string& reason) {
    met = met && passed;
    has_a_secret_ = has_a_secret_ || !is_known;
    if (!is_known) return;
    seems_met_ = seems_met_ && passed;
    reasons_.push_back(reason);
  }

  [[nodiscard]] std::string name(const Unit& unit) const { return unless_struck(*world_, unit.name); }

  [[nodiscard]] std::string whereabouts(const Unit& unit) const {
    const Board* board = scenario_->board_in(*world_).get();
    if (!unit.in_play() || !unit.at || board == nullptr) return name(unit) + " is off the map";
    return name(unit) + " is " + board->where(unit.at);
  }

  const Scenario* scenario_;
  const World* world_;
  const Viewer* viewer_;
  std::vector<std::string> reasons_;
  bool seems_met_ = true;
  bool has_a_secret_ = false;
};

bool has_the_larger_share(const Placing& one, const Placing& other) {
  return std::int64_t{one.points} * other.out_of > std::int64_t{other.points} * one.out_of;
}

}  // namespace

void measure(const MeasuredObjective& test, const Scenario& scenario, const World& world,
             const Viewer& viewer, Objective& objective) {
  const SideId& side = world.cast->roles.at(test.role).side;
  const Unit* unit = world.units.find(test.unit);
  // An army that is mustered again can lose a unit altogether, and then the umpire must judge.
  if (test.unit && unit == nullptr) return;
  Measurement measurement(scenario, world, viewer);
  if (test.track) measurement.of_track(test.track, test.bounds);
  if (unit != nullptr && test.stat) measurement.of_stat(*unit, test.stat, test.bounds);
  if (unit != nullptr && !test.in.empty()) measurement.of_place(*unit, test.in);
  if (unit == nullptr && !test.in.empty())
    measurement.of_anyone_in(test.in, [&](const Unit& any) { return any.side == side; }, true, "Nobody");
  if (!test.no_enemy_in.empty())
    measurement.of_anyone_in(
        test.no_enemy_in, [&](const Unit& any) { return world.are_enemies(any.side, side); }, false,
        "No enemy");
  objective.measured = measurement.met ? "met" : "missed";
  objective.why = measurement.why();
}

std::vector<Placing> placings_from(const std::vector<Objective>& objectives, const Cast& cast) {
  if (std::ranges::all_of(objectives, [](const Objective& each) { return each.score().empty(); })) return {};
  std::vector<Placing> placings = mapped(cast.sides, [](const Side& side) { return Placing{side.id}; });
  for (const Objective& objective : objectives) {
    Placing& placing = placings.at(cast.sides.index_of(cast.roles.at(objective.role).side));
    placing.points += objective.points_won();
    placing.out_of += objective.points;
  }
  std::erase_if(placings, [](const Placing& placing) { return placing.out_of == 0; });
  std::ranges::stable_sort(placings, has_the_larger_share);
  for (std::size_t index = 0; index < placings.size(); ++index) {
    const bool level = index > 0 && !has_the_larger_share(placings[index - 1], placings[index]);
    placings[index].place = level ? placings[index - 1].place : static_cast<int>(index) + 1;
  }
  return placings;
}

void announce_who_is_ahead(const World& world, Situation& situation) {
  const std::vector<Placing>& placings = situation.placings;
  situation.call = "The game is over";
  if (placings.size() < 2) return;
  std::vector<std::string> leaders;
  for (const Placing& placing : placings) {
    if (placing.place == 1) leaders.push_back(name_of(world.cast->sides, placing.side));
  }
  const Placing& first = placings.front();
  if (leaders.size() == 1) {
    situation.called = first.side;
    situation.call = leaders.front() + (is_plural(world, first.side.str()) ? " are ahead" : " is ahead");
  } else if (leaders.size() < placings.size()) {
    situation.call = listed(leaders) + " share the lead";
  } else {
    situation.call = leaders.size() == 2 ? listed(leaders) + " are tied" : "All sides are tied";
  }
  const std::string points =
      leaders.size() == 1 ? fmt::format(", with {} of {} points", first.points, first.out_of) : "";
  situation.prompt = fmt::format("{} on objectives{}. {}", situation.call, points, situation.prompt);
}

}  // namespace sandtable::argument
