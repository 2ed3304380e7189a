#include "rules/brigade/throws.hpp"

#include <fmt/core.h>

#include "json/names.hpp"

namespace sandtable::brigade {

std::int64_t Throw::total(const std::vector<int>& faces) const {
  const std::int64_t first = faces.at(0) + scores.at(0).total();
  return scores.size() == 1 ? first : first - faces.at(1) - scores[1].total();
}

Words Throw::working(const std::vector<int>& faces) const {
  Value dice;
  for (std::size_t index = 0; index < scores.size(); ++index) {
    const Score& score = scores[index];
    // A lone die is shown beside the working.
    Words words =
        say(scores.size() > 1 ? "adds" : "added",
            {{"name", score.name}, {"terms", stored_terms(score.terms)}, {"bare", score.terms.empty()}});
    if (faces.size() > 1)
      words.set("say", "one-of-two").set("die", faces[index]).set("total", faces[index] + score.total());
    dice.push(words);
  }
  return say(
      "throw",
      {{"opening", opening}, {"dice", dice}, {"lead", faces.size() > 1 ? Value(total(faces)) : Value()}});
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
  facts.set("outcome", thrown.result->id)
      .set("result", thrown.said.is_null() ? Value(thrown.result->name) : Value(thrown.said));
  const auto as_known = [&](const Throw& known) {
    if (thrown.faces.empty()) return Value(facts).set("sums", say("at-the-table"));
    Value told = Value(facts).set("sums", known.working(thrown.faces));
    // The row is that of the known total, so that it tells no more than the result does.
    if (known.result(thrown.faces).id != thrown.result->id) return told;
    return told.set("chart", whole.table->chart->id)
        .set("column", static_cast<int>(whole.column))
        .set("row", static_cast<int>(whole.table->row_for(known.total(thrown.faces))));
  };
  tell_working(play, kind, as_known(whole), as_known(open), static_cast<int>(thrown.faces.size()));
}

OfferField result_field(const ResultTable& table) {
  return {"result", FieldType::choice, ids_of(table.results)};
}

}  // namespace sandtable::brigade
