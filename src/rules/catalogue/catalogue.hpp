#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "base/platform.hpp"
#include "engine/rule_system.hpp"
#include "json/reader.hpp"

namespace sandtable {

struct BuiltIn {
  std::string_view id;
  std::string_view json;
};

// The scenarios that ship inside the program.
std::span<const BuiltIn> built_in_scenarios();

// Notes every mistake, and then what it returns must not be played. Pictures that are named as files are
// read from `folder`, if one is given, and from nowhere else.
std::shared_ptr<Rulebook> draft_rulebook(Value source, Problems& problems, const Path& folder = {});

// A scenario as it was written, with the slips in its JSON that could be read past.
struct ScenarioFile {
  Value source;
  std::string origin;
  // Empty for one that is built in.
  Path folder;
  Problems slips;
};

// A built-in id, or the path of a scenario's file or folder. Throws Error when it is not JSON at all.
ScenarioFile read_scenario_file(const std::string& name);

// These throw Error, with every mistake on a line of its own.
// This one is for a game's own copy, so it overlooks mistakes that the game can be played in spite of.
std::shared_ptr<const Rulebook> make_rulebook(Value source, const std::string& origin);
std::shared_ptr<const Rulebook> parse_scenario(std::string_view bytes, const std::string& origin);
// A built-in id, or the path of a scenario's file or folder.
std::shared_ptr<const Rulebook> load_scenario(const std::string& name);

// Whether the name is of a game's file, by its ending or its first bytes, and so not of a scenario.
bool names_a_game(const std::string& name);

}  // namespace sandtable
