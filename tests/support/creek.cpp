#include "support/creek.hpp"

#include "json/json.hpp"

namespace sandtable::test {

std::string close_quarters() {
  Value effects;
  for (const auto& [unit, place] : {std::pair("plummer", "J1"),
                                    {"first-missouri", "E2"},
                                    {"first-kansas", "F2"},
                                    {"second-kansas", "D1"},
                                    {"first-iowa", "D2"},
                                    {"totten", "E1"},
                                    {"sigel-infantry", "F9"},
                                    {"sigel-cavalry", "D9"},
                                    {"lyon", "E2"},
                                    {"sigel", "F9"},
                                    {"camp-1", "I4"},
                                    {"camp-2", "G4"},
                                    {"camp-3", "G5"},
                                    {"camp-4", "I5"},
                                    {"camp-5", "J5"},
                                    {"camp-6", "F5"},
                                    {"camp-7", "G6"},
                                    {"camp-8", "H6"},
                                    {"camp-9", "J6"},
                                    {"camp-10", "F6"},
                                    {"camp-11", "G7"},
                                    {"camp-12", "F7"},
                                    {"camp-13", "E7"},
                                    {"price", "G5"}}) {
    effects.push(Value::object({{"kind", "move"}, {"unit", unit}, {"to", place}}));
  }
  return to_json(Value::object({{"do", "rule"}, {"effects", effects}}));
}

}  // namespace sandtable::test
