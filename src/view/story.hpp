#pragma once

#include <vector>

#include "engine/rule_system.hpp"
#include "model/step.hpp"
#include "view/view.hpp"

namespace sandtable {

struct Listener {
  Viewer viewer;
  bool sees_steps = false;
  // Seeds numbered below this one have been revealed.
  int secret_seed = 0;
  // One person plays all of the viewer's side, and so hears what each of its roles has sealed.
  bool plays_whole_side = false;
  // They are told once that sums leave out secret numbers, and not after each of hundreds.
  bool looks_back = false;
};

// Words a step for one viewer: an entry for each thing that they heard of.
std::vector<StoryEntry> word_step(const Rulebook& book, const World& world, const Step& step,
                                  const Listener& listener);

}  // namespace sandtable
