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
#include "model/units.hpp"

namespace sandtable {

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
  // For a deal: the sides and roles that made it.
  std::vector<ViewerId> parties = {};

  bool operator==(const Fact&) const = default;
};

// Units that an effect names together.
struct Group {
  bool all = false;
  std::vector<UnitId> units = {};
  std::vector<SideId> sides = {};
  std::vector<PlaceId> places = {};

  bool operator==(const Group&) const = default;
};

enum class Banned : std::uint8_t { move, battle, argue };
const std::vector<std::string>& banned_words();

// Who asked for something that stays in effect, and who knows of it.
struct Origin {
  StepId step{};
  // Empty for a ruling.
  RoleId by;
  Audience audience;
  Steps said = {};

  [[nodiscard]] bool comes_from(StepId earlier) const { return step == earlier || contains(said, earlier); }
  bool operator==(const Origin&) const = default;
};

struct Ban {
  static constexpr std::string_view part = "ban";
  BanId id;
  Banned what = Banned::move;
  // It binds a group or a role. A group is judged afresh each time, so an army may leave a place that it
  // names.
  Group group;
  RoleId role;
  // These narrow it: to moves into one place, to one topic, or to so many arguments of the role's next go.
  PlaceId to;
  std::string topic;
  int lose = 0;
  std::string label;
  Until until = Until::removed;
  // Its audience takes in those whom it binds. They learn the rule, but its label may say what caused it.
  Origin origin;
  Audience label_known_to = {};

  bool operator==(const Ban&) const = default;
};

// A pro or a con that comes up in each of a role's arguments.
struct RoleModifier {
  static constexpr std::string_view part = "role-modifier";
  Id<struct RoleModifierTag> id;
  RoleId role;
  std::string label;
  int add = 0;
  Until until = Until::removed;
  Origin origin;

  bool operator==(const RoleModifier&) const = default;
};

struct Alliance {
  static constexpr std::string_view part = "alliance";
  Id<struct AllianceTag> id;
  std::vector<SideId> sides;
  Origin origin;

  bool operator==(const Alliance&) const = default;
};

// What something was called up to and including a step, for the story of those steps.
struct FormerName {
  static constexpr std::string_view part = "former-name";
  Id<struct FormerNameTag> id;
  // Its kind and its id, as in "role:mcclellan".
  std::string of;
  std::string name;
  StepId step{};

  bool operator==(const FormerName&) const = default;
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
  std::shared_ptr<void> memo = {};
  const std::type_info* memo_type = nullptr;
  Value (*write_memo)(const void*) = nullptr;

  bool operator==(const Record&) const = default;
};

// A secret that waits for its trigger. It is stored as a record, and is held apart from the others because
// such secrets can pile up.
struct LodgedSecret {
  static constexpr std::string_view part = "record";
  static constexpr std::string_view stored_kind = "trigger";
  RecordId id;
  Value fields;
  bool operator==(const LodgedSecret&) const = default;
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
  Units units;
  Roster<Track> tracks;
  SharedRoster<Fact> facts;
  SharedRoster<Note> notes;
  Roster<Record> records;
  SharedRoster<Amendment> amendments;
  Roster<Stream> streams;
  Roster<Feature> terrain;
  // What was brought to the table in mid-game. The last map is the one in use.
  Roster<LaidMap> maps;
  Roster<Artwork> pictures;
  Landmarks landmarks = {};
  Roster<Ban> bans = {};
  Roster<RoleModifier> role_modifiers = {};
  Roster<Alliance> alliances = {};
  Roster<FormerName> former_names = {};
  SharedRoster<LodgedSecret> lodged_secrets = {};
  SharedCast cast = {};

  // A neutral, which has no side, is nobody's enemy.
  [[nodiscard]] bool are_enemies(const SideId& one, const SideId& other) const;
  [[nodiscard]] bool option_is(std::string_view id, std::string_view value) const;
  [[nodiscard]] int option_number(std::string_view id) const;
  bool operator==(const World&) const = default;
};

}  // namespace sandtable
