#include "view/working_rows.hpp"

#include <array>

#include "base/text.hpp"

namespace sandtable {
namespace {

void add_total(const Value& sum, const Wording& wording, std::vector<WorkingRow>& rows) {
  rows.push_back({wording.fill("{side}{unit}{name}", sum), wording.fill("{total}", sum), true});
  for (const Value& term : sum["terms"].list())
    rows.push_back({capitalised(wording(Value(term).set("say", "label"))), with_sign(term["add"].whole())});
  if (sum.has("stat")) rows.push_back({wording.fill("Secret {stat}", sum), "?"});
  if (sum.has("die")) rows.push_back({"Die", wording.fill("{+die}", sum)});
}

void add_rows(const Value& part, const Wording& wording, std::vector<WorkingRow>& rows) {
  if (part.is_null()) return;
  if (part.is_list()) {
    for (const Value& each : part.list()) add_rows(each, wording, rows);
    return;
  }
  const std::string kind = part.is_object() ? part["say"].text() : "";
  if (contains(std::array{"sentences", "clauses", "items"}, kind))
    return add_rows(part["parts"], wording, rows);
  if (contains(std::array{"total", "open-total", "scores", "one-of-two"}, kind))
    return add_total(part, wording, rows);
  if (kind == "throw") {
    add_rows(part["opening"], wording, rows);
    add_rows(part["dice"], wording, rows);
    if (part.has("lead")) rows.push_back({"The attacker's lead", wording.fill("{+lead}", part), true});
  } else if (kind == "brigade-rolls") {
    rows.push_back({wording.fill("{unit}[: {terms@term|, }]", part), wording.fill("die {die}", part)});
  } else if (const std::string text = wording(part); !text.empty()) {
    rows.push_back({capitalised(text)});
  }
}

}  // namespace

std::vector<WorkingRow> working_rows_of(const Value& sums, const Wording& wording) {
  std::vector<WorkingRow> rows;
  add_rows(sums, wording, rows);
  return rows;
}

std::vector<Arrow> arrows_of(std::string_view kind, const Value& facts) {
  using enum Arrow::Kind;
  const bool retreats = kind == "retreat" || kind == "falls-back";
  if ((retreats || kind == "marches") && facts.has("from"))
    return {{retreats ? retreat : march, facts["unit"].id<UnitId>(), {}, facts["from"].id<PlaceId>()}};
  if (!contains(std::array{"fire", "melee", "close-combat", "charges"}, kind)) return {};
  const auto named = [&facts](const char* one, const char* many) {
    return facts.has(one) ? std::vector{facts[one].id<UnitId>()} : facts[many].ids<UnitId>();
  };
  const std::vector<UnitId> targets = named("target", "targets");
  std::vector<Arrow> arrows;
  for (const UnitId& unit : named("unit", "units")) {
    if (!targets.empty()) arrows.push_back({kind == "fire" ? fire : charge, unit, targets.front()});
  }
  return arrows;
}

}  // namespace sandtable
