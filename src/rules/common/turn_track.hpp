#pragma once

#include <algorithm>
#include <vector>

#include "engine/situation.hpp"
#include "model/scenario.hpp"

namespace sandtable {

// A long game shows only the turns about this one.
inline std::vector<TurnMark> turn_track(const Scenario& scenario, int now, int last) {
  constexpr int most = 16;
  const int first = std::clamp(now - 3, 1, std::max(1, last - most + 1));
  std::vector<TurnMark> marks;
  for (int turn = first; turn <= std::min(last, first + most - 1); ++turn)
    marks.push_back({turn, scenario.time_of(turn)});
  return marks;
}

}  // namespace sandtable
