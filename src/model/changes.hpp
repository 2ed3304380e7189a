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

// An absolute write with no rule in it: one part of the world, whole, or its removal.
using Change =
    std::variant<Removal, Turn, Option, Unit, Track, Fact, Note, Record, Amendment, Stream, Feature, LaidMap,
                 Artwork, Side, Role, Landmark, Ban, RoleModifier, Alliance, FormerName>;
using Changes = std::vector<Change>;

// Rules work on a copy of the world, so they cannot forget to record what they did.
Changes changes_between(const World& before, const World& after);

// The only way that a game's world changes, in play and when a file is opened.
void apply_changes(World& world, const Changes& changes);

Value encode_change(const Change& change);
// Throws WrongType.
Change decode_change(const Value& value);

}  // namespace sandtable
