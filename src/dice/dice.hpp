#pragma once

#include <cstdint>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "base/ids.hpp"

namespace sandtable {

struct Roll {
  StreamId stream;
  // How many seeded dice the stream gave before this one.
  int n = 0;
  int sides = 6;
  int face = 0;
  bool entered = false;
  bool operator==(const Roll&) const = default;
};

// Where faces come from. Rules never know which source they have.
class Dice {
 public:
  Dice() = default;
  Dice(const Dice&) = delete;
  Dice& operator=(const Dice&) = delete;
  virtual ~Dice() = default;

  // Fills in the face. `whose` names the roller, for asking the umpire.
  virtual void roll(Roll& roll, std::string_view whose) = 0;
  // For odds, which care for no stream.
  int face(int sides) {
    Roll die{.sides = sides};
    roll(die, {});
    return die.face;
  }
};

// 1 + V mod sides, where V is the first 8 bytes of the SHA-256 of "SEED/STREAM/N".
int seeded_face(std::string_view seed, const StreamId& stream, int n, int sides);

class SeededDice final : public Dice {
 public:
  explicit SeededDice(std::string seed) : seed_(std::move(seed)) {}
  void roll(Roll& roll, std::string_view whose) override;

 private:
  std::string seed_;
};

// Real dice. Throws Refusal for an impossible face, and when the faces run out.
class EnteredDice final : public Dice {
 public:
  explicit EnteredDice(std::vector<int> faces) : faces_(std::move(faces)) {}
  void roll(Roll& roll, std::string_view whose) override;
  // Throws Refusal if any faces are left over.
  void finish() const;

 private:
  std::vector<int> faces_;
  std::size_t used_ = 0;
};

// Gives every sequence of faces in turn, to a rule that is run once for each.
class EnumeratingDice final : public Dice {
 public:
  void roll(Roll& roll, std::string_view whose) override;
  // The last run had one chance in this many. Zero when that is too many to hold.
  [[nodiscard]] std::uint64_t one_in() const;
  // Moves on to the next sequence. False when there is none.
  bool advance();

 private:
  struct Die {
    int face;
    int sides;
  };
  std::vector<Die> path_;
  std::size_t used_ = 0;
};

// A plain generator for sampling, the same on every platform.
class FastDice final : public Dice {
 public:
  explicit FastDice(std::uint64_t seed) : generator_(seed) {}
  void roll(Roll& roll, std::string_view whose) override;

 private:
  std::mt19937_64 generator_;
};

}  // namespace sandtable
