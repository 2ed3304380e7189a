#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <typeinfo>
#include <vector>

#include "base/ids.hpp"
#include "base/roster.hpp"
#include "base/shared_roster.hpp"
#include "board/board.hpp"
#include "json/value.hpp"
#include "model/audience.hpp"
#include "model/cast.hpp"

namespace sandtable {

struct Stat {
  StatId id;
  int value = 0;
  bool operator==(const Stat&) const = default;
};

enum class Until : std::uint8_t { turn, moved, battle, removed };
enum class Status : std::uint8_t { waiting, in_play, out };

// The protocol's words, in the order of each enum.
const std::vector<std::string>& until_words();
const std::vector<std::string>& status_words();

// "until it moves".
std::string_view lasting(Until until);

struct Modifier {
  std::string label;
  int add = 0;
  Until until = Until::removed;
  // "fire" or "melee". Empty for both.
  std::string applies;
  Audience audience;
  // When it was won, and by whom. A ruling has no role.
  int turn = 0;
  StepId step{};
  RoleId by;
  // Earlier steps whose words it has, such as an argument that was won under seal.
  Steps said = {};
  bool operator==(const Modifier&) const = default;
};

// What an audience learned of a unit at one moment. It does not follow the unit.
struct Sighting {
  Audience audience;
  PlaceId at;
  Roster<Stat> stats;
  int turn = 0;
  bool operator==(const Sighting&) const = default;
};

constexpr std::string_view hidden_condition = "hidden";
constexpr std::string_view last_seen_condition = "last-seen";

// How a unit stands on a measured table.
struct Figures {
  // A few letters or a number, for where its name will not fit.
  std::string label;
  std::string formation;
  // In inches.
  double front = 0;
  double depth = 0;
  // Its own colours, by which it is known from its neighbours.
  std::string colour;
  // The brigade or division that it belongs to.
  std::string part_of;
  // The card that it is on, or the brigade that a leader rides with.
  UnitId carrier;
  bool operator==(const Figures&) const = default;
};

struct Unit {
  static constexpr std::string_view part = "unit";
  UnitId id;
  std::string name;
  std::string kind;
  SideId side;
  // Empty when any role of its side commands it.
  RoleId role;
  Status status = Status::in_play;
  PlaceId at;
  Roster<Stat> stats;
  std::vector<std::string> conditions;
  std::vector<Modifier> modifiers;
  // Oldest first.
  std::vector<Sighting> sightings;
  Figures figures = {};
  // Behind the curtain or on a card: the enemy does not know that it exists.
  bool secret = false;
  PictureId picture = {};

  [[nodiscard]] bool in_play() const { return status == Status::in_play; }
  [[nodiscard]] bool is(std::string_view condition) const {
    return std::ranges::any_of(conditions,
                               [condition](const std::string& own) { return same_word(own, condition); });
  }
  [[nodiscard]] bool out_of_sight() const { return secret || is(hidden_condition); }
  // Who can watch what happens to it.
  [[nodiscard]] Audience onlookers() const { return out_of_sight() ? Audience(side) : Audience::everyone(); }
  [[nodiscard]] bool hidden_from(const Viewer& viewer) const {
    return out_of_sight() && !viewer.is_umpire() && viewer.side != side;
  }
  // Zero when the unit has no such stat.
  [[nodiscard]] int stat(const StatId& stat_id) const;
  void set_condition(std::string_view condition, bool on);
  void end_modifiers(Until until);
  // What was won for one clash lasts until the unit's next of a kind that it applies to.
  void use_up_modifiers(std::string_view applies);
  void sight(Sighting sighting);
  // The latest that the viewer shared in, with a count of the unit if `counted`. Null when there is none.
  [[nodiscard]] const Sighting* last_sighting(const Viewer& viewer, bool counted) const;
  bool operator==(const Unit&) const = default;
};

struct Track {
  static constexpr std::string_view part = "track";
  TrackId id;
  std::string name;
  SideId side;
  int min = 0;
  int max = 0;
  int value = 0;
  Audience audience;
  // The value at which something happens, such as exhaustion. Zero for none.
  int mark = 0;
  // It counts the successes of a big project.
  bool project = false;

  bool operator==(const Track&) const = default;
};

// A successful argument that changed no number, or the umpire's own marker. It stands until it is retired.
struct Fact {
  static constexpr std::string_view part = "fact";
  FactId id;
  StepId step{};
  RoleId by;
  std::string text;
  Audience audience;
  // Where it is pinned, and its marker's short label.
  PlaceId at;
  std::string label;
  Steps said = {};
  bool operator==(const Fact&) const = default;
};

// A private message, which the umpire ticks off once it is handed over.
struct Note {
  static constexpr std::string_view part = "note";
  NoteId id;
  StepId step{};
  int turn = 0;
  Audience audience;
  // Empty for a note that is not signed.

  RoleId from;
  std::string text;
  // A scouting result is in the rules' words, which amending its argument leaves alone.
  bool is_sighting = false;
  bool held = false;
  bool delivered = false;
  Steps said = {};
  // A sighting's facts, which stand in for the text.
  Value report = {};
  bool operator==(const Note&) const = default;
};

// What a rule must remember. Each rule system wraps its own kinds in structs, and no view copies one.
struct Record {
  static constexpr std::string_view part = "record";
  RecordId id;
  std::string kind;
  Value fields;
  // While a step is worked out, the struct itself stands in for the fields. See memory.hpp.
  std::shared_ptr<const void> memo = {};
  const std::type_info* memo_type = nullptr;
  Value (*write_memo)(const void*) = nullptr;

  bool operator==(const Record&) const = default;
};

// What the umpire has since done to a step's wording, or to its secrecy.
struct Amendment {
  static constexpr std::string_view part = "amendment";
  AmendmentId id;
  Value wording;
  bool struck = false;
  Audience disclosed_to;
  // Nobody else hears the step until the seals are opened.
  RoleId sealed_for = {};
  bool operator==(const Amendment&) const = default;
};

// How many seeded dice a stream has given on this line of play.
struct Stream {
  static constexpr std::string_view part = "stream";
  StreamId id;
  int rolled = 0;
  bool operator==(const Stream&) const = default;
};

struct Option {
  static constexpr std::string_view part = "option";
  OptionId id;
  std::string value;
  Audience audience;
  bool operator==(const Option&) const = default;
};

struct Turn {
  static constexpr std::string_view part = "turn";
  int number = 1;
  std::string phase;
  std::vector<RoleId> active;
  bool over = false;
  std::vector<ViewerId> winners;
  bool operator==(const Turn&) const = default;
};

// Everything that play can change, for every rule system.
struct World {
  Turn turn;
  Roster<Option> options;
  Roster<Unit> units;
  Roster<Track> tracks;
  SharedRoster<Fact> facts;
  SharedRoster<Note> notes;
  Roster<Record> records;
  Roster<Amendment> amendments;
  Roster<Stream> streams;
  Roster<Feature> terrain;
  // What was brought to the table in mid-game. There is at most one map.
  Roster<LaidMap> maps;
  Roster<Artwork> pictures;
  SharedCast cast = {};

  [[nodiscard]] bool option_is(std::string_view id, std::string_view value) const;
  [[nodiscard]] int option_number(std::string_view id) const;
  bool operator==(const World&) const = default;
};

}  // namespace sandtable
