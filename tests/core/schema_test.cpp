#include <nlohmann/json.hpp>
#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include "rules/catalogue/catalogue.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace sandtable::test {
namespace {

// By a validator that is not ours, as a text editor's would not be.
std::string faults_in(const nlohmann::json& scenario) {
  const auto text = nlohmann::json::parse(read_file(script_path("../../resources/scenario.schema.json")));
  valijson::Schema schema;
  valijson::SchemaParser().populateSchema(valijson::adapters::NlohmannJsonAdapter(text), schema);
  valijson::ValidationResults results;
  if (valijson::Validator().validate(schema, valijson::adapters::NlohmannJsonAdapter(scenario), &results))
    return {};
  std::string faults;
  for (const auto& error : results) {
    for (const std::string& step : error.context) faults += step;
    faults += ": " + error.description + "\n";
  }
  return faults;
}

TEST_CASE("The shipped scenarios are valid by the published schema") {
  for (const BuiltIn& built_in : built_in_scenarios()) {
    CAPTURE(built_in.id);
    nlohmann::json scenario = nlohmann::json::parse(built_in.json, nullptr, true, true);
    const std::string faults = faults_in(scenario);
    CAPTURE(faults);
    CHECK(faults.empty());
    scenario["tables"]["no such table"] = 1;
    CHECK(faults_in(scenario).find("no such table") != std::string::npos);
  }
  for (const char* name : {"tea-party.json", "harbour.json"}) {
    const std::string faults = faults_in(nlohmann::json::parse(read_file(script_path(name))));
    CAPTURE(faults);
    CHECK(faults.empty());
  }
  CHECK(!faults_in(nlohmann::json::parse(R"({"title":"T","rules":"chess","sides":["A"]})")).empty());
}

}  // namespace
}  // namespace sandtable::test
