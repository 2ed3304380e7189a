#include "engine/score.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "model/amendments.hpp"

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

Value stored_terms(const std::vector<Term>& terms) {
  return list_of(terms, [](const Term& term) {
    return Value::object({{"label", term.label}, {"add", term.value}}).set_some("said", list_of(term.said));
  });
}

Words total_of(const Score& score, Value::Field who, std::optional<int> face) {
  return say("total", {std::move(who),
                       {"total", score.total() + face.value_or(0)},
                       {"terms", stored_terms(score.terms)},
                       {"bare", score.terms.empty()},
                       {"die", face ? Value(*face) : Value()}});
}

Term term_for(const World& world, const Modifier& modifier) {
  Term term{label_of(world, modifier), modifier.add, modifier.said};
  term.said.push_back(modifier.step);
  return term;
}

std::vector<Term> modifier_terms(const World& world, const Unit& unit, std::string_view applies,
                                 const Viewer& knower) {
  std::vector<Term> terms;
  for (const Modifier& modifier : unit.modifiers) {
    if (modifier.audience.includes(knower) && (modifier.applies.empty() || modifier.applies == applies))
      terms.push_back(term_for(world, modifier));
  }
  return terms;
}

}  // namespace sandtable
