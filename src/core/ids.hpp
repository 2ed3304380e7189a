#pragma once

#include <compare>
#include <string>
#include <utility>

#include "core/limits.hpp"

namespace sandtable {

// An id is its own text, so a stored step needs no index to be read, and a view gives no position away.
template <class Tag>
class Id {
 public:
  Id() = default;
  explicit Id(std::string text) : text_(std::move(text)) {}

  [[nodiscard]] const std::string& str() const { return text_; }
  explicit operator bool() const { return !text_.empty(); }
  bool operator==(const Id&) const = default;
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
using InjectId = Id<struct InjectTag>;
// "umpire", "public", a side or a role.
using ViewerId = Id<struct ViewerTag>;

// Steps are numbered as they are made, on whichever branch. Step 0 sets the game up.
enum class StepId : int { start = 0, last = limits::steps };

constexpr int number(StepId step) {
  return static_cast<int>(step);
}

// The id of the one fact or amendment that belongs to a step.
template <class IdType>
IdType id_for(StepId step) {
  return IdType(std::to_string(number(step)));
}

}  // namespace sandtable
