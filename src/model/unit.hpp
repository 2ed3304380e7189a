#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/roster.hpp"
#include "base/shared_list.hpp"
#include "model/audience.hpp"

namespace sandtable {

struct Stat {
  StatId id;
  int value = 0;
  bool operator==(const Stat&) const = default;
};

enum class Until : std::uint8_t { turn, moved, battle, removed, next_turn };
enum class Status : std::uint8_t { waiting, in_play, out };

// The protocol's words, in the order of each enum.
const std::vector<std::string>& until_words();
const std::vector<std::string>& status_words();

// "until it moves".
std::string_view lasting(Until until);
// "+1 Inspired, in melee". One that counts in any fighting has only its label.
std::string modifier_in_words(int add, const std::string& label, std::string_view applies);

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
  // Empty for a neutral counter, which takes no go and fights nobody.
  SideId side;
  // Empty when any role of its side commands it.
  RoleId role;
  Status status = Status::in_play;
  PlaceId at;
  Roster<Stat> stats;
  std::vector<std::string> conditions;
  SharedList<Modifier> modifiers;
  // Oldest first.
  std::vector<Sighting> sightings;
  Figures figures = {};
  // Behind the curtain or on a card: the enemy does not know that it exists.
  bool secret = false;
  PictureId picture = {};
  // For a counter that was made in secret: who knows of it, beside its side.
  Audience known_to = {};

  [[nodiscard]] bool in_play() const { return status == Status::in_play; }
  [[nodiscard]] bool is(std::string_view condition) const {
    return std::ranges::any_of(conditions,
                               [condition](const std::string& own) { return same_word(own, condition); });
  }
  [[nodiscard]] bool out_of_sight() const { return secret || is(hidden_condition); }
  // Who can watch what happens to it.
  [[nodiscard]] Audience onlookers() const {
    return out_of_sight() ? Audience(side).with(known_to) : Audience::everyone();
  }
  [[nodiscard]] bool hidden_from(const Viewer& viewer) const {
    return out_of_sight() && !(side && viewer.side == side) && !known_to.includes(viewer);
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

}  // namespace sandtable
