#include "model/unit_kinds.hpp"

#include <vector>

#include "base/roster.hpp"
#include "base/text.hpp"

namespace sandtable {

std::string kind_among(const Value& types, std::string_view word) {
  static const std::vector<std::vector<std::string_view>> synonyms{
      {"infantry", "inf", "foot"},
      {"cavalry", "mounted", "cav", "horse"},
      {"artillery", "art", "arty", "guns", "gun", "battery"},
      {"leader", "commander", "general", "hq"}};
  std::string kind = slug(word);
  if (!types.is_object()) return kind;
  const std::vector<std::string> known =
      mapped(types.fields(), [](const Value::Field& type) { return slug(type.key); });
  const auto* same = first_that(synonyms, [&kind](const auto& words) { return contains(words, kind); });
  if (same == nullptr || contains(known, kind)) return kind;
  const std::string* found =
      first_that(known, [same](const std::string& type) { return contains(*same, type); });
  return found != nullptr ? *found : kind;
}

bool is_a_kind_of_leader(const Value& types, const std::string& kind) {
  return types[kind]["commander"] == Value(true) || types[kind]["is"] == Value("leader");
}

bool is_a_kind_of_guns(const Value& types, const std::string& kind) {
  return kind == kind_among(types, "artillery") || types[kind]["is"] == Value("battery");
}

}  // namespace sandtable
