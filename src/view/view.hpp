#pragma once

#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "board/board.hpp"
#include "dice/dice.hpp"
#include "engine/situation.hpp"
#include "model/inbox.hpp"
#include "model/scenario.hpp"
#include "model/unit_traits.hpp"

// A view is built by copying in what its viewer may know, so it is safe to hand over whole.
// Step numbers would count other people's secret steps, so only the umpire's views carry them.
namespace sandtable {

struct RoleView {
  RoleId id;
  std::string name;
  SideId side;
  std::string commands;
  std::string team;
  bool done = false;
  std::string left;
  std::vector<std::string> briefing;
  // The kind of bot that plays it, if one does.
  std::string bot = {};
  // "The Kurds argue".
  bool plural = false;
  // It has said so, in a phase that several share.
  bool ready = false;
  bool retired = false;
};

struct OptionView {
  OptionId id;
  std::string value;
  // "The garrisons: As in history".
  std::string words;
};

struct TrackView {
  TrackId id;
  std::string name;
  SideId side;
  int min = 0;
  int max = 0;
  int value = 0;
  bool secret = false;
  int mark = 0;
  bool project = false;

  // What it is counted out of.
  [[nodiscard]] int full() const { return mark > 0 ? mark : max; }
  bool operator==(const TrackView&) const = default;
};

struct StatView {
  StatId id;
  std::string name;
  int value = 0;
  bool secret = false;
  // For a number that was scouted: the turn on which it was true.
  std::optional<int> as_of;

  bool operator==(const StatView&) const = default;
};

struct ModifierView {
  std::string label;
  int add = 0;
  Until until = Until::removed;
  std::string applies;
  bool secret = false;

  bool operator==(const ModifierView&) const = default;
};

struct UnitView {
  UnitId id;
  std::string name;
  std::string kind;
  SideId side;
  RoleId role;
  Status status = Status::in_play;
  PlaceId at;
  std::vector<StatView> stats;
  std::vector<std::string> conditions;
  std::vector<ModifierView> modifiers;
  Figures figures = {};
  bool secret = false;
  Artwork picture = {};
  UnitTraits traits = {};

  [[nodiscard]] bool is(std::string_view condition) const { return contains(conditions, condition); }

  bool operator==(const UnitView&) const = default;
};

struct FactView {
  std::optional<StepId> step;
  RoleId by;
  std::string text;
  PlaceId at;
  std::string label;
  bool secret = false;

  bool operator==(const FactView&) const = default;
};

// A ban, an alliance or a modifier, in words.
struct InEffect {
  // "ban", "alliance", "standing" for a role's modifier, "shared" for one that several units have, or
  // "bonus".
  std::string kind;
  // Whom a modifier is on. The text of a ban or an alliance says that itself.
  std::string subject;
  SideId side;
  std::string text;
  // Empty if it lasts until the umpire ends it.
  std::string lasts;
  bool secret = false;
  // The effect that would end it, or weigh it anew.
  Effect change;

  // All of it, as one line.
  [[nodiscard]] std::string words() const;
  bool operator==(const InEffect&) const = default;
};

// What stands on the table at one moment. Of the standing facts, it has those that are pinned,
// or with no map, the latest.
struct PiecesView {
  Roster<UnitView> units;
  Roster<TrackView> tracks;
  std::vector<FactView> markers;
  Roster<Feature> terrain;

  bool operator==(const PiecesView&) const = default;
};

struct NoteView {
  int turn = 0;
  RoleId from;
  std::string text;
  // The rest is for the umpire alone.
  NoteId id;
  std::vector<ViewerId> to;
  bool held = false;
  bool delivered = false;
};

struct RollView {
  StreamId stream;
  // N would count secret dice, so players see it only once the seed is out.
  std::optional<int> n;
  int sides = 6;
  int face = 0;
  bool entered = false;
};

struct Consequence {
  std::string text;
  bool secret = false;
  bool is_routine = false;
  // Whom it befell, if it was a unit.
  UnitId unit = {};
};

// One line of the arithmetic behind a result. A total's terms follow it.
struct WorkingRow {
  std::string text;
  std::string amount = {};
  bool is_total = false;
};

// Something to draw on the map: from a unit to its target, or to a unit from where it was.
struct Arrow {
  enum class Kind : std::uint8_t { march, fire, charge, retreat };
  Kind kind = Kind::march;
  UnitId unit;
  UnitId target = {};
  PlaceId from = {};
};

// One step, as this viewer heard it.
struct StoryEntry {
  std::optional<StepId> step;
  int turn = 0;
  std::string kind;
  RoleId by;
  SideId side;
  std::string heading;
  std::string body;
  std::vector<std::string> reasons;
  std::string working;
  // The room is given other working, or none.
  bool working_is_secret = false;
  std::string verdict;
  std::string outcome;
  std::vector<RollView> rolls;
  std::optional<ChartReading> chart;
  std::vector<Consequence> consequences;
  std::string commentary;
  bool secret = false;
  // It will be heard by others once the seals are opened.
  bool sealed = false;
  bool ruling = false;
  bool struck = false;
  // The role that spoke, or whose unit acted.
  RoleId actor = {};
  // The name of an argument's rung.
  std::string rating = {};
  bool combat = false;
  bool volley = false;
  bool starred = false;
  std::vector<std::string> tags = {};
  std::vector<std::string> against = {};
  // For an argument that was not rated on the ladder, and yet was left to the dice.
  std::optional<double> chance = {};
  // Why the umpire rated it so, and from what it was lowered.
  std::string judgement = {};
  // For the umpire: the rule that a forced step set aside.
  std::string overruled = {};
  // Under pros and cons, what each of its own reasons counted for.
  std::vector<int> weights = {};
  std::vector<int> against_weights = {};
  std::vector<WorkingRow> working_rows = {};
  std::vector<Arrow> arrows = {};
  // The tracks that an argument set to a value. A later one that sets the same track overturns it.
  std::vector<TrackId> settles = {};
  // People's own words in it, by key, for the umpire to amend.
  Value wording;

  // All of it, as sentences.
  [[nodiscard]] std::string text() const;
  // The same with the face of a lone die, which the working leaves out.
  [[nodiscard]] std::string text_with_die() const;
  // Who did what and how it came out, without the reasons or the working.
  [[nodiscard]] std::string gist() const;
  // A unit moved, turned or changed its formation, and nothing came of it.
  [[nodiscard]] bool is_routine() const;
};

// What a role has sent. Only that role and the umpire see it.
struct SentView {
  RoleId from;
  Value sent;
  bool returned = false;
  std::string advice;
  // Among the role's plans, from 1.
  int slot = 0;
  // The rest is for the umpire alone.
  std::optional<ItemId> item = {};
  Pasted pasted = {};
  Value replaced = {};
  // It could be played now, if it is legal.
  bool due = false;
  // For a plan that is due: the moves that it would make, its argument with the template filled in, and why
  // either is not allowed.
  std::vector<Command> would_move = {};
  Value would_argue = {};
  std::string problem = {};
  // The templates that would be on offer after its moves.
  std::vector<TemplateOffer> would_open = {};
  // Its moves, if the rules refuse them and the umpire could force them.
  std::vector<Command> could_force = {};

  [[nodiscard]] const std::string& verb() const { return sent["do"].text(); }
};

struct RevealedSeed {
  std::string seed;
  std::string hash;
};

struct View {
  std::string scenario;
  std::string title;
  std::string summary;
  Viewer viewer;
  std::optional<StepId> step;
  Turn turn;
  // Above 0 in a what-if.
  int line = 0;
  // The turn's name, and the time of day if the game has a clock.
  std::string time;
  Situation situation;

  std::string seed_hash;
  std::vector<RevealedSeed> revealed_seeds;
  // From revealing a seed until the next step: the hash of the one that will follow it.
  std::string next_seed_hash;

  std::shared_ptr<const Board> board;
  std::vector<OptionView> options;
  Roster<Side> sides;
  Roster<StatKind> stat_kinds;
  Roster<RoleView> roles;
  Roster<TrackView> tracks;
  Roster<UnitView> units;
  std::vector<FactView> facts;
  Roster<Feature> terrain;
  std::vector<NoteView> notes;
  std::vector<Offer> offers;
  std::vector<StoryEntry> story;
  // The umpire's: what waits, and the roles whose plans have been sent back.
  std::vector<SentView> inbox;
  std::vector<RoleId> sent_back;
  // A role's own.
  std::vector<SentView> submitted;
  std::optional<Plan> plan;
  // What binds most comes first. The standing facts are not repeated here.
  std::vector<InEffect> in_effect;
  Landmarks landmarks;
  // What everyone is told. Each role's own briefing starts with it.
  std::vector<std::string> briefing;
  // The side that a counter is drawn in. A neutral one has colours of its own.
  [[nodiscard]] const Side& side_or_neutral(const SideId& id) const;

  [[nodiscard]] std::string place_name(const PlaceId& place) const;
  // "in EE", "at the parapet".
  [[nodiscard]] std::string where(const PlaceId& place) const {
    return board ? board->where(place, landmarks) : "in " + place.str();
  }
  [[nodiscard]] bool on_a_table() const { return board && board->table; }
  // It is fought on hexes, squares or a measured table.
  [[nodiscard]] bool is_a_battlefield() const { return board && (board->table || board->grid); }
  // The figures are on a table in the room, so there are rosters and no positions.
  [[nodiscard]] bool on_a_real_table() const;
  // The name of a side or a role.
  [[nodiscard]] std::string viewer_name(const ViewerId& id) const;
  // "Lee, Jackson and the Union".
  [[nodiscard]] std::string viewer_names(const std::vector<ViewerId>& ids) const;
  // "Union Supply".
  [[nodiscard]] std::string track_name(const TrackId& id) const;
  [[nodiscard]] const Offer* offer(std::string_view verb) const;
};

struct ViewRequest {
  Viewer viewer;
  // The latest entries only, so that a screen costs the same late in a long game as early.
  std::size_t story_length = std::numeric_limits<std::size_t>::max();
  // For the umpire's console while it shows someone else's view: adds step numbers, which it never
  // paints, and every role's offers as far as this viewer could know them.
  bool for_console = false;
  // For one person who plays all of a side's roles, and so knows what each has sealed.
  bool plays_whole_side = false;
  // A role's plan takes longer to work out than the rest of its view, and only its own players need it.
  bool with_plan = false;

  static ViewRequest whole(const Viewer& viewer) { return {.viewer = viewer, .with_plan = true}; }
};

// With `drawing`, it has the map's scenery and every picture, which may be large and seldom change.
Value encode_view(const View& view, bool drawing = false);
Value encode_odds(const Odds& odds);

}  // namespace sandtable
