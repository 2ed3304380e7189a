#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/rule_system.hpp"
#include "core/step.hpp"
#include "core/view.hpp"

namespace sandtable {

const std::vector<Phrase>& core_phrases();

// What a step's words now are, after any amendment: `original` unless the umpire changed or struck it.
std::string amended(const World& world, StepId step, std::string_view key, const std::string& original);

// An argument that is to be told again, in the words that it now has. Struck reasons still count.
Value as_amended(const World& world, StepId step, const Value& argument);

struct Listener {
  Viewer viewer;
  bool sees_steps = false;
  // Seeds numbered below this one have been revealed.
  int secret_seed = 0;
};

// Words a step for one viewer: an entry for each thing that they heard of.
std::vector<StoryEntry> word_step(const Rulebook& book, const World& world, const Step& step,
                                  const Listener& listener);

}  // namespace sandtable
