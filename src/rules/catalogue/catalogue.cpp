#include "rules/catalogue/catalogue.hpp"

#include <fmt/core.h>

#include <fstream>
#include <functional>
#include <map>

#include "game/game_text.hpp"
#include "json/json.hpp"
#include "json/names.hpp"
#include "sandtable/error.hpp"
#include "sandtable/version.hpp"

namespace sandtable {
namespace {

void report(Problems problems, const std::string& origin) {
  if (problems.empty()) return;
  // What is past a limit was not read, so the other mistakes would only be its echoes.
  if (std::ranges::count(problems, Fault::limit, &Problem::fault) > 0) {
    std::erase_if(problems, [](const Problem& problem) { return problem.fault != Fault::limit; });
  }
  std::multimap<int, std::string> by_line;
  for (const Problem& problem : problems)
    by_line.emplace(problem.line, joined({problem.path, problem.message}, ": "));
  std::vector<std::string> lines;
  for (const auto& [at, message] : by_line) {
    std::string line = fmt::format("{}:{}: {}", origin, at, message);
    if (!contains(lines, line)) lines.push_back(std::move(line));
  }
  throw Error(joined(lines, "\n"));
}

const BuiltIn* find_built_in(const std::string& name) {
  const auto all = built_in_scenarios();
  const auto found = std::ranges::find(all, slug(name), &BuiltIn::id);
  // "./eastern-1862" is a path, though it has the same letters.
  return found == all.end() || name.find_first_of("/\\.") != std::string::npos ? nullptr : &*found;
}

std::size_t bytes_apart_from_pictures(std::string_view text) {
  std::size_t bytes = text.size();
  for (std::size_t at = text.find("\"data:image"); at != std::string_view::npos;
       at = text.find("\"data:image", at + 1))
    bytes -= std::min(text.find('"', at + 1), text.size()) - at;
  return bytes;
}

ScenarioFile parse_scenario_file(std::string_view bytes, const std::string& origin) {
  if (looks_like_game(bytes)) throw Error(origin + " is a game, not a scenario.");
  if (bytes.size() > limits::scenario_bytes && bytes_apart_from_pictures(bytes) > limits::scenario_bytes)
    throw Error(origin + " is larger than the limit of 16 MiB, apart from its pictures.");
  ScenarioFile written{.origin = origin};
  std::vector<JsonError> slips;
  const auto note_slips = [&] {
    for (const JsonError& slip : slips)
      written.slips.push_back(
          {slip.past_limit ? Fault::limit : Fault::bad_command, slip.line, {}, slip.what()});
  };
  try {
    written.source = with_pictures_taken_in(parse_lenient_json(bytes, &slips), written.slips);
  } catch (const JsonError& error) {
    slips.push_back(error);
    note_slips();
    report(written.slips, origin);
  }
  note_slips();
  return written;
}

std::shared_ptr<const Rulebook> rulebook_from(ScenarioFile written, bool stored = false) {
  Problems problems = std::move(written.slips);
  Problems ignored;
  if (const int format = Reader(written.source, ignored)["format"].number(1, 1); format > scenario_format) {
    throw Error(
        fmt::format("{} is a scenario in format {}. This is Sandtable {}, which reads up to format {}. Open "
                    "it with a newer Sandtable.",
                    written.origin, format, version, scenario_format));
  }
  std::shared_ptr<const Rulebook> book = draft_rulebook(std::move(written.source), problems, written.folder);
  if (stored) std::erase_if(problems, std::mem_fn(&Problem::playable));
  report(std::move(problems), written.origin);
  return book;
}

}  // namespace

std::shared_ptr<const Rulebook> make_rulebook(Value source, const std::string& origin) {
  return rulebook_from({std::move(source), origin, {}, {}}, true);
}

std::shared_ptr<const Rulebook> parse_scenario(std::string_view bytes, const std::string& origin) {
  return rulebook_from(parse_scenario_file(bytes, origin));
}

ScenarioFile read_scenario_file(const std::string& name) {
  if (const BuiltIn* built_in = find_built_in(name))
    return parse_scenario_file(built_in->json, std::string(built_in->id));
  std::error_code ignored;
  Path path = path_from(name);
  if (!std::filesystem::exists(path, ignored)) {
    const Value ids = list_of(built_in_scenarios(), std::mem_fn(&BuiltIn::id));
    throw Error(fmt::format("There is no file or built-in scenario called \"{}\".{}", name,
                            suggestion(name, ids.texts())));
  }
  if (std::filesystem::is_directory(path, ignored)) path /= "scenario.json";
  ScenarioFile written = parse_scenario_file(read_file(path, limits::illustrated_bytes), text_of(path));
  written.folder = std::filesystem::absolute(path, ignored).parent_path();
  return written;
}

std::shared_ptr<const Rulebook> load_scenario(const std::string& name) {
  return rulebook_from(read_scenario_file(name));
}

bool names_a_game(const std::string& name) {
  const Path path = path_from(name);
  if (slug(text_of(path.extension())) == "sandtable") return true;
  std::error_code ignored;
  if (find_built_in(name) != nullptr || !std::filesystem::is_regular_file(path, ignored)) return false;
  std::string start(64, ' ');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  return looks_like_game(start);
}

}  // namespace sandtable
