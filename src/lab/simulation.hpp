#pragma once

#include "lab/study.hpp"
#include "lab/tally.hpp"

namespace sandtable::lab {

struct Findings {
  // One for each setting of a sweep, or else just one.
  std::vector<Tally> tallies;
  // Whoever could win, in the scenario's order.
  std::vector<ViewerId> contenders;
  std::string losses_counted_in;

  [[nodiscard]] std::int64_t games() const;
};

// Called a few times a second, on the caller's thread, with the games so far. Returns whether to go on.
using Watcher = std::function<bool(const Findings&)>;

// The same study gives the same findings on any number of threads. Throws Error.
Findings simulate(const Study& study, const Watcher& watcher = {});

}  // namespace sandtable::lab
