#pragma once

#include <string>
#include <variant>
#include <vector>

#include "model/world.hpp"

namespace sandtable {

struct Removal {
  std::string part;
  std::string id;
  bool operator==(const Removal&) const = default;
};

// The unit or record that is written next has only the middle of this list. It keeps its first `items`, and
// its `last` ones.
struct Kept {
  static constexpr std::string_view part = "kept";
  std::string list;
  int items = 0;
  int last = 0;
  bool operator==(const Kept&) const = default;
};

// A write with no rule in it: one part of the world, whole but for what is kept, or its removal.
using Change =
    std::variant<Removal, Turn, Option, Unit, Track, Fact, Note, Record, Amendment, Stream, Feature, LaidMap,
                 Artwork, Side, Role, Landmark, Ban, RoleModifier, Alliance, FormerName, LodgedSecret, Kept>;
using Changes = std::vector<Change>;

// Rules work on a copy of the world, so they cannot forget to record what they did.
Changes changes_between(const World& before, const World& after);

// The same changes with nothing kept, as every step was stored by 0.1.0.
Changes in_full(const Changes& changes, const World& before);

// The only way that a game's world changes, in play and when a file is opened.
void apply_changes(World& world, const Changes& changes);

Value encode_change(const Change& change);
// Throws WrongType.
Change decode_change(const Value& value);

}  // namespace sandtable
