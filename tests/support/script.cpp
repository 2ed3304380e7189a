#include "support/script.hpp"

#include "json/json.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace sandtable::test {

Client run_script(std::string_view name, const std::optional<Path>& save) {
  std::vector<std::string> lines = lines_of(read_file(script_path(name)));
  const Value header = parse_json(lines.at(0));
  Client::Options options;
  for (const auto& option : header["options"].fields()) options.emplace_back(option.key, option.value.text());
  const std::string& scenario = header["scenario"].text();
  Client table(
      Session::start({.scenario = scenario.ends_with(".json") ? text_of(script_path(scenario)) : scenario,
                      .save = save,
                      .seed = "example",
                      .options = options}));
  const auto holds = [](const Value& checks, const Value& value) {
    for (const auto& check : checks.fields()) {
      CAPTURE(check.key);
      const Value found = lookup(value, check.key);
      if (!check.value.is_object()) CHECK(to_json(found) == to_json(check.value));
      if (!check.value.is_object()) continue;
      // The order of an object's keys does not count.
      CHECK(std::ranges::is_permutation(found.fields(), check.value.fields()));
    }
  };
  for (std::size_t index = 1; index < lines.size(); ++index) {
    CAPTURE(lines[index]);
    const Value line = parse_json(lines[index]);
    Value expected = line["expect"];
    if (!expected.has("ok")) expected.set("ok", !expected.has("error"));
    holds(expected, table.send(to_json(Value(line).erase("expect").erase("then").erase("seen"))));
    holds(line["then"], table.view());
    for (const auto& seen : line["seen"].fields()) holds(seen.value, table.view(seen.key));
  }
  return table;
}

}  // namespace sandtable::test
