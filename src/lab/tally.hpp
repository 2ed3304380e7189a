#pragma once

#include <map>

#include "base/ids.hpp"

namespace sandtable::lab {

// How many games had each value.
struct Spread {
  std::map<int, std::int64_t> games;

  void add(const Spread& more);
  [[nodiscard]] double mean() const;
  // The least value that this share of the games did not pass.
  [[nodiscard]] int quantile(double share) const;
  bool operator==(const Spread&) const = default;
};

// A share of the games, and the range that holds the true chance 19 times in 20.
struct Rate {
  double share = 0;
  double low = 0;
  double high = 1;
};

// Wilson's score interval, which stays sound near 0 and 1.
Rate rate_of(std::int64_t count, std::int64_t games);

// It holds only counts, so it does not grow with the games, nor depend on the order in which they ended.
struct Tally {
  std::int64_t games = 0;
  // Everyone who could win is here.
  std::map<ViewerId, std::int64_t> wins = {};
  // Nobody won.
  std::int64_t undecided = 0;
  // Ended by the lab at its limit of turns, and not by the rules.
  std::int64_t cut_short = 0;
  // Ended by the lab because the bots could not go on.
  std::int64_t stuck = 0;
  Spread turns = {};
  std::map<SideId, Spread> losses = {};
  std::map<TrackId, Spread> tracks = {};

  void add(const Tally& more);
  bool operator==(const Tally&) const = default;
};

}  // namespace sandtable::lab
