#pragma once

#include <optional>

#include "game/game.hpp"

namespace sandtable::lab {

// Where the bots start from.
struct Position {
  std::shared_ptr<const Rulebook> book;
  // Each option's choice, for a game that is set out anew each time.
  Value options;
  // For a game that is under way.
  std::optional<World> world = {};
  StepId step{};

  [[nodiscard]] const Cast& cast() const { return world ? *world->cast : book->scenario; }
  // Both throw Error.
  static Position at_the_start(std::shared_ptr<const Rulebook> book, const Value& options);
  static Position now_in(const Game& game);
};

// An option or a number that can be varied.
struct Knob {
  // An option's id, "units.ID.STAT", "tracks.ID", "tracks.ID.mark" or "tables.KEY.KEY".
  std::string id;
  std::string name;
  int value = 0;
  // For an option that is no number.
  Roster<Choice> choices = {};
};

std::vector<Knob> knobs_of(const Position& position);
// Throws Error when there is none.
Knob knob_named(const Position& position, const std::string& name);
// The position with the knob at a number or a choice. Throws Error for one that the scenario does not allow.
Position turned(const Position& position, const Knob& knob, const std::string& setting);
bool allows(const Position& position, const Knob& knob, int number);

struct Study {
  Position position;
  std::vector<Chair> chairs;
  std::string seed;
  // At each setting.
  std::int64_t games = 1000;
  // A game is ended once it has run for this many turns.
  int turns = 40;
  // Zero for one on each core.
  int threads = 0;
  std::optional<Knob> knob = {};
  std::vector<std::string> settings = {};

  // Each of an option's choices, or else the numbers from one to the other. Throws Error for too many.
  void sweep(const Knob& swept, int from, int to, int step);
};

constexpr std::int64_t most_games = 1'000'000'000;
constexpr int most_settings = 50;
constexpr std::string_view bots_are_not_people =
    "Bots are not people. They do not bluff, learn or argue well, so take this as a first guess.";

}  // namespace sandtable::lab
