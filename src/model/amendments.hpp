#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/world.hpp"

// People's own words, as they stand after the umpire has reworded or struck them.
namespace sandtable {

constexpr std::string_view struck_words = "(struck out)";

// The facts of a telling that are people's own words, and so can be amended or struck.
const std::vector<std::string>& wording_keys();
// These go with a claim, and may be added to one that had none.
inline bool is_a_list_of_reasons(std::string_view key) {
  return key == "reasons" || key == "against";
}

// Null when the step has not been amended.
const Amendment* amendment_to(const World& world, StepId step);
// Adds an empty one if need be.
Amendment& amendment_of(World& world, StepId step);
// The steps in a telling's, a term's or an argument's "said".
Steps said_in(const Value& facts);
// The audience, with whomever the umpire has since disclosed any of these steps to.
Audience as_disclosed(const World& world, const Steps& steps, Audience audience);

// `original`, unless the umpire has changed or struck the step, or one in which the words were first `said`.
std::string amended(const World& world, StepId step, std::string_view key, const std::string& original,
                    const Steps& said = {});
std::string label_of(const World& world, const Modifier& modifier);
// The same for every wording key of a telling's facts.
Value with_amendments(const World& world, const Steps& steps, Value facts);
// An argument that is to be told again, in the words that it now has. Struck reasons still count.
Value as_amended(const World& world, StepId step, const Value& argument);

// The name of a project, a track, a counter or a condition is repeated by whatever refers to it later. So it
// is struck wherever it stands, and each gets a stand-in of its own.
void strike_names(World& world, StepId step, const std::vector<std::string>& names);
std::string unless_struck(const World& world, const std::string& name);

}  // namespace sandtable
