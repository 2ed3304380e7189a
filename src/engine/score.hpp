#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "dice/chart.hpp"
#include "dice/odds.hpp"
#include "engine/form.hpp"
#include "engine/wording.hpp"

// A combat, with all its working.
namespace sandtable {

struct Term {
  std::string label;
  std::int64_t value = 0;
  // For a label in people's own words: the steps in which they were said.
  Steps said = {};
};

struct Score {
  SideId side;
  std::vector<Term> terms;
  // Whose it is, when it is not the whole side's.
  std::string name = {};

  [[nodiscard]] std::int64_t total() const;
  // "Spirit 5 + Supply 7 + strength 6".
  [[nodiscard]] std::string working() const;
};

struct Combat {
  std::string title;
  PlaceId at;
  std::vector<SideId> sides;
  // Empty for a viewer who may not know them.
  std::vector<Score> scores;
  // The command that rolls for it, if dice settle it. Its odds are worked out when the scores are known.
  std::optional<Command> roll;
  std::optional<Odds> odds;
  // What anyone may know of how it is settled. A rule system gives it as Words, and a view as a sentence.
  Value working = {};
  std::string rule = {};
  // Whose real dice it takes, in order.
  std::vector<std::string> dice = {};
  // The side that an outcome is good for, where the outcome is not a side's id.
  std::map<std::string, SideId> favours = {};
  std::optional<ChartReading> chart = {};
};

// As a telling stores them.
Value stored_terms(const std::vector<Term>& terms);
// "Union 18 = Spirit 5 + Supply 7 + die 6". `who` is a side or a unit.
Words total_of(const Score& score, Value::Field who, std::optional<int> face);

Term term_for(const World& world, const Modifier& modifier);
// The unit's modifiers for "fire", "melee" or the like, as far as the viewer knows them, in today's wording.
std::vector<Term> modifier_terms(const World& world, const Unit& unit, std::string_view applies,
                                 const Viewer& knower);

}  // namespace sandtable
