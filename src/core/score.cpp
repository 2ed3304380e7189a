#include "core/score.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "core/story.hpp"

namespace sandtable {

std::int64_t Score::total() const {
  std::int64_t sum = 0;
  for (const Term& term : terms) sum += term.value;
  return sum;
}

std::string Score::working() const {
  std::string text;
  for (const Term& term : terms) {
    if (!text.empty()) text += ' ';
    if (!text.empty() || term.value < 0) text += term.value < 0 ? "− " : "+ ";
    text += fmt::format("{} {}", term.label, std::abs(term.value));
  }
  return text.empty() ? "0" : text;
}

std::vector<Term> modifier_terms(const World& world, const Unit& unit, std::string_view applies,
                                 const Viewer& knower) {
  std::vector<Term> terms;
  for (const Modifier& modifier : unit.modifiers) {
    if (modifier.audience.includes(knower) && (modifier.applies.empty() || modifier.applies == applies))
      terms.push_back({amended(world, modifier.step, "label", modifier.label), modifier.add});
  }
  return terms;
}

}  // namespace sandtable
