#include "dice/dice.hpp"

#include <fmt/core.h>

#include "base/hash.hpp"
#include "base/refusal.hpp"
#include "base/text.hpp"

namespace sandtable {
namespace {

int face_from(std::uint64_t random, int sides) {
  return 1 + static_cast<int>(random % static_cast<std::uint64_t>(sides));
}

std::string count_dice(std::size_t count) {
  return spelled(static_cast<int>(count)) + (count == 1 ? " die" : " dice");
}

}  // namespace

int seeded_face(std::string_view seed, const StreamId& stream, int n, int sides) {
  return face_from(sha256_number(fmt::format("{}/{}/{}", seed, stream.str(), n)), sides);
}

void SeededDice::roll(Roll& roll, std::string_view /*whose*/) {
  roll.face = seeded_face(seed_, roll.stream, roll.n, roll.sides);
}

void EnteredDice::roll(Roll& roll, std::string_view whose) {
  if (used_ == faces_.size()) {
    throw Refusal::for_die(fmt::format("Roll a {}-sided die for {}.", roll.sides, whose), roll.sides);
  }
  roll.face = faces_[used_++];
  roll.entered = true;
  if (roll.face < 1 || roll.face > roll.sides) {
    throw Refusal(
        Fault::bad_dice,
        fmt::format("A {}-sided die cannot show {}.{}", roll.sides, roll.face,
                    roll.face > roll.sides ? " Give each die by itself, and not their total." : ""));
  }
}

void EnteredDice::finish() const {
  if (used_ == faces_.size()) return;
  throw Refusal(Fault::bad_dice, fmt::format("This takes {}, not {}.", count_dice(used_),
                                             spelled(static_cast<int>(faces_.size()))));
}

void EnumeratingDice::roll(Roll& roll, std::string_view /*whose*/) {
  if (used_ == path_.size()) path_.push_back({1, roll.sides});
  roll.face = path_[used_++].face;
}

std::uint64_t EnumeratingDice::one_in() const {
  std::uint64_t ways = 1;
  for (const Die& die : path_) {
    if (ways > (std::uint64_t{1} << 32U)) return 0;
    ways *= static_cast<std::uint64_t>(die.sides);
  }
  return ways;
}

bool EnumeratingDice::advance() {
  used_ = 0;
  while (!path_.empty() && path_.back().face == path_.back().sides) path_.pop_back();
  if (path_.empty()) return false;
  ++path_.back().face;
  return true;
}

void FastDice::roll(Roll& roll, std::string_view /*whose*/) {
  roll.face = face_from(generator_(), roll.sides);
}

}  // namespace sandtable
