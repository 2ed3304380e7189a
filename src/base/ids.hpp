#pragma once

#include <compare>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/limits.hpp"

namespace sandtable {

// Ids and keys are short, and are compared so often that calling memcmp for each would be a fifth of a
// simulation. The two must be of one length.
inline bool same_letters_inline(std::string_view one, std::string_view other) {
  // A copy of a fixed size is one load. The two ends may overlap.
  const auto same_ends = [&]<class Chunk>(Chunk mine, Chunk theirs) {
    const auto same_at = [&](std::size_t at) {
      std::memcpy(&mine, &one[at], sizeof mine);
      std::memcpy(&theirs, &other[at], sizeof theirs);
      return mine == theirs;
    };
    return same_at(one.size() - sizeof mine) && same_at(0);
  };
  if (one.size() >= 8) return one.size() > 16 ? one == other : same_ends(std::uint64_t(), std::uint64_t());
  if (one.size() >= 4) return same_ends(std::uint32_t(), std::uint32_t());
  return one.size() >= 2 ? same_ends(std::uint16_t(), std::uint16_t()) : one.empty() || one[0] == other[0];
}

// Most callers call this, since a copy in each of them would slow the build.
[[gnu::noinline, gnu::flatten]] inline bool same_letters(std::string_view one, std::string_view other) {
  return same_letters_inline(one, other);
}

// Most words differ in length, and this much is small enough to be inlined everywhere.
inline bool same_word(std::string_view one, std::string_view other) {
  return one.size() == other.size() && same_letters(one, other);
}

// An id is its own text, so a stored step needs no index to be read, and a view gives no position away.
template <class Tag>
class Id {
 public:
  Id() = default;
  explicit Id(std::string text) : text_(std::move(text)) {}

  [[nodiscard]] const std::string& str() const { return text_; }
  explicit operator bool() const { return !text_.empty(); }
  bool operator==(const Id& other) const { return same_word(text_, other.text_); }
  std::strong_ordering operator<=>(const Id&) const = default;

 private:
  std::string text_;
};

using SideId = Id<struct SideTag>;
using RoleId = Id<struct RoleTag>;
using UnitId = Id<struct UnitTag>;
using PlaceId = Id<struct PlaceTag>;
using TrackId = Id<struct TrackTag>;
using FeatureId = Id<struct FeatureTag>;
using StatId = Id<struct StatTag>;
using OptionId = Id<struct OptionTag>;
using RecordId = Id<struct RecordTag>;
using NoteId = Id<struct NoteTag>;
using FactId = Id<struct FactTag>;
using AmendmentId = Id<struct AmendmentTag>;
using StreamId = Id<struct StreamTag>;
using PictureId = Id<struct PictureTag>;
using BanId = Id<struct BanTag>;
using InjectId = Id<struct InjectTag>;
// "umpire", "public", a side or a role.
using ViewerId = Id<struct ViewerTag>;

// Steps are numbered as they are made, on whichever branch. Step 0 sets the game up.
enum class StepId : int { start = 0, last = limits::steps };

using Steps = std::vector<StepId>;

constexpr int number(StepId step) {
  return static_cast<int>(step);
}

// The id of the one fact or amendment that belongs to a step.
template <class IdType>
IdType id_for(StepId step) {
  return IdType(std::to_string(number(step)));
}

}  // namespace sandtable
