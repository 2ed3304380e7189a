#pragma once

#include "rules/brigade/tables.hpp"

namespace sandtable::brigade {

// One look-up on a table, with all that is known before the dice fall.
struct Throw {
  const ResultTable* table = nullptr;
  std::size_t column = 0;
  // "16 points: 8 stands at close range".
  Words opening = {};
  // One for each die. With two, the total is the first's lead over the second.
  std::vector<Score> scores = {};

  [[nodiscard]] std::int64_t total(const std::vector<int>& faces) const;
  [[nodiscard]] const Result& result(const std::vector<int>& faces) const {
    return table->at(total(faces), column);
  }
  // Before the roll, there are no faces.
  [[nodiscard]] Words working(const std::vector<int>& faces) const;
  [[nodiscard]] Odds odds() const;
};

struct Thrown {
  const Result* result = nullptr;
  // Empty when the result came from another rule book.
  std::vector<int> faces;
  // In place of the result's name, when the umpire has entered other losses.
  Words said = {};
};

// Rolls, or takes the command's "result". Each of `rollers` names a die's stream.
Thrown make_throw(Play& play, const Command& command, const Throw& whole,
                  const std::vector<StreamId>& rollers);
// Tells of it. The room is given `open`, which lacks any secret modifier.
void tell_throw(Play& play, const char* kind, Value facts, const Thrown& thrown, const Throw& whole,
                const Throw& open);
// The result that another rule book gave, to be named after an equals sign.
OfferField result_field(const ResultTable& table);

}  // namespace sandtable::brigade
