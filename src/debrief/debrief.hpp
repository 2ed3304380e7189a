#pragma once

#include "debrief/pieces_history.hpp"
#include "model/step.hpp"
#include "view/view.hpp"

namespace sandtable {
class Game;
}

// A game looked back on, through one viewer's eyes. Like a view, it is made only of what they may know:
// even its number of moments does not count other people's secret steps.
namespace sandtable::debrief {

bool is_argument(const StoryEntry& entry);
// Something that was said from the room, for or against an argument.
bool is_remark(const StoryEntry& entry);

// A step of which the viewer heard or saw something. The first is the start.
struct Moment {
  // For the console, and never for an export.
  StepId step{};
  int turn = 0;
  // Remarks come straight after the argument that they were about.
  std::vector<StoryEntry> story;
  // The latest moment at which the table changed. Two moments that agree in this have the same table.
  std::size_t pieces_since = 0;

  // For an entry of this story: a sentence for each remark on it, with who made it and which way.
  [[nodiscard]] std::vector<std::string> remarks_on(const StoryEntry& entry) const;
};

struct TurnSpan {
  int turn = 0;
  std::size_t first = 0;
  std::size_t last = 0;
  // "April 1862". Empty when turns have no names.
  std::string name = {};
};

// Where a unit has been, and the moment at which it got to each place.
struct Trail {
  UnitId unit;
  SideId side;
  std::vector<std::pair<std::size_t, PlaceId>> stops;
};

// One number over time, with a point for each change. It has no value while it is not known.
struct Series {
  std::string name;
  SideId side;
  std::vector<std::pair<std::size_t, std::optional<int>>> points;
};

struct Plot {
  std::string title;
  std::vector<Series> series;
};

struct TurningPoint {
  std::size_t moment = 0;
  // "Long odds: a 17% chance came off".
  std::string why;
  std::string what;
  double weight = 0;
  // What to call it in a list: "Taylor was lost". It is `what` if no unit was.
  std::string title = {};
};

struct Luck {
  std::string name;
  SideId side;
  int tried = 0;
  int succeeded = 0;
  double expected = 0;
};

// How many of a side's arguments were put on each rung of the ladder.
struct Ratings {
  SideId side;
  std::vector<int> counts;
  // Those whose chance came from pros and cons, or from a vote.
  int off_the_ladder = 0;
  double mean_chance = 0;
};

// Something that was kept from others: a secret argument, a planted message or a hidden march.
struct Secret {
  // When it had done its work.
  std::size_t moment = 0;
  int turn = 0;
  std::string heading;
  std::vector<std::string> story;
  // Those who were misled, if any were.
  ViewerId misled;
  // When it began.
  std::size_t start = 0;
};

struct Message {
  StepId step{};
  int turn = 0;
  Audience audience;
  std::string text;
  // Whose argument sent it, if that is not on the message itself.
  RoleId planted_by;
  // When it reached them, if it ever did.
  std::optional<StepId> delivered;
};

// With neither, everything passes.
struct Filter {
  RoleId role;
  std::string tag;

  [[nodiscard]] bool narrows() const { return role || !tag.empty(); }
  [[nodiscard]] bool passes(const StoryEntry& entry) const;
};

struct Request {
  Viewer viewer;
  // With the umpire's eyes: all the players' secrets, but none of the umpire's own notes or judgement.
  bool for_the_class = false;
  // For a spreadsheet, which needs no pieces and nothing that is worked out from them.
  bool story_only = false;
};

struct Debrief {
  // How the game stands now, without its story.
  View view;
  bool for_the_umpire = false;
  // It has been applied already, to every part.
  Filter filter = {};
  std::string name;
  std::string credit;
  Background history;
  std::vector<Team> teams;
  std::vector<Moment> moments;
  PiecesHistory pieces;
  std::vector<TurnSpan> turns;
  std::vector<Trail> trails;
  std::vector<Plot> plots;
  std::vector<TurningPoint> turning_points;
  std::vector<Luck> luck;
  std::vector<Secret> secrets;
  // The umpire's turn summaries and findings.
  std::vector<StoryEntry> write_ups;
  // Only through the umpire's eyes.
  std::vector<Message> messages;
  // Only for the umpire.
  std::vector<Ratings> ratings;
  std::vector<StoryEntry> undone;

  // The last moment at or before the step.
  [[nodiscard]] std::size_t moment_at(StepId step) const;
  [[nodiscard]] std::size_t turn_index(std::size_t moment) const;
  // From 0 at the start to the number of turns at the end, so that every turn is as wide on a chart.
  [[nodiscard]] double time_of(std::size_t moment) const;
  // Enough to paint the map as it was.
  [[nodiscard]] View view_at(std::size_t moment) const;
  // The last few moves of each unit, up to the moment.
  [[nodiscard]] std::vector<Trail> trails_at(std::size_t moment) const;
  [[nodiscard]] const Rung* rung_of(const StoryEntry& entry) const;
  // Nothing unless it is an argument that was left to the dice, or rated impossible.
  [[nodiscard]] std::optional<double> chance_of(const StoryEntry& entry) const;
  // The team's name, or else the role's.
  [[nodiscard]] std::string team_of(const RoleId& role) const;
};

Debrief make_debrief(const Game& game, const Request& request, const Filter& filter = {});

// Where what a viewer believed at a step was not the truth, in sentences.
std::vector<std::string> misbeliefs(const Debrief& believer, const Debrief& truth, StepId step);

}  // namespace sandtable::debrief
