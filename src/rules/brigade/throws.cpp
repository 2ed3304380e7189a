#include "rules/brigade/throws.hpp"

#include <fmt/core.h>

#include "core/names.hpp"

namespace sandtable::brigade {

std::int64_t Throw::total(const std::vector<int>& faces) const {
  const std::int64_t first = faces.at(0) + scores.at(0).total();
  return scores.size() == 1 ? first : first - faces.at(1) - scores[1].total();
}

std::string Throw::working(const std::vector<int>& faces) const {
  std::vector<std::string> parts{opening};
  for (std::size_t index = 0; index < scores.size(); ++index) {
    const Score& score = scores[index];
    const std::string terms = joined(signed_terms(score.terms, " "), ", ");
    const std::string who = scores.size() > 1 ? score.name + ": " : "";
    if (faces.size() > 1) {
      parts.push_back(fmt::format("{}{} ({})", who, faces[index] + score.total(),
                                  joined({fmt::format("die {}", faces[index]), terms}, ", ")));
    } else {
      // A lone die is shown beside the working.
      const std::string adds = terms.empty() ? "nothing to add" : (who.empty() ? "to the die, " : "") + terms;
      parts.push_back(capitalised(who + adds));
    }
  }
  if (faces.size() > 1) parts.push_back("The attacker's lead is " + with_sign(total(faces)));
  return joined(parts, ". ");
}

Odds Throw::odds() const {
  return odds_of([this](Dice& dice) {
    std::vector<int> faces;
    for (Roll roll{.sides = die}; faces.size() < scores.size(); faces.push_back(roll.face))
      dice.roll(roll, {});
    return result(faces).id.str();
  });
}

Thrown make_throw(Play& play, const Command& command, const Throw& whole,
                  const std::vector<StreamId>& rollers) {
  if (command.has("result")) {
    const Roster<Result>& results = whole.table->results;
    if (const Result* named = find_named(results, command.text("result"))) return {named, {}};
    throw Refusal(Fault::unknown_name,
                  fmt::format("result: There is no result called {}.{}", in_quotes(command.text("result")),
                              suggestion(command.text("result"), ids_of(results))));
  }
  Thrown thrown;
  for (std::size_t index = 0; index < rollers.size(); ++index)
    thrown.faces.push_back(play.roll(rollers[index], die, whole.scores.at(index).name));
  thrown.result = &whole.result(thrown.faces);
  return thrown;
}

void tell_throw(Play& play, const char* kind, Value facts, const Thrown& thrown, const Throw& whole,
                const Throw& open) {
  facts.set("outcome", thrown.result->id).set("result", thrown.result->name);
  const auto as_known = [&](const Throw& known) {
    if (thrown.faces.empty()) return Value(facts).set("sums", "Rolled at the table");
    Value told = Value(facts).set("sums", known.working(thrown.faces));
    if (known.total(thrown.faces) != whole.total(thrown.faces)) return told;
    return told.set("chart", whole.table->chart->id)
        .set("column", static_cast<int>(whole.column))
        .set("row", static_cast<int>(whole.table->row_for(whole.total(thrown.faces))));
  };
  tell_working(play, kind, as_known(whole), as_known(open), static_cast<int>(thrown.faces.size()));
}

OfferField result_field(const ResultTable& table) {
  return {"result", FieldType::choice, ids_of(table.results)};
}

}  // namespace sandtable::brigade
