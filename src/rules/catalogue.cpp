#include "rules/catalogue.hpp"

#include <fmt/core.h>

#include <array>
#include <fstream>
#include <functional>
#include <map>

#include "core/game_text.hpp"
#include "core/json.hpp"
#include "core/names.hpp"
#include "core/platform.hpp"
#include "core/story.hpp"
#include "rules/argument/facilitation.hpp"
#include "rules/assault/assault.hpp"
#include "rules/brigade/brigade.hpp"
#include "rules/figures/figures.hpp"
#include "rules/hex/hex.hpp"
#include "rules/matrix/matrix.hpp"
#include "sandtable/error.hpp"
#include "sandtable/version.hpp"

namespace sandtable {
namespace {

struct System {
  std::string_view name;
  std::unique_ptr<const RuleSystem> (*make)(const Scenario&, const Reader&);
};

template <class Rules>
std::unique_ptr<const RuleSystem> make(const Scenario& scenario, const Reader& root) {
  return std::make_unique<const Rules>(scenario, root);
}

constexpr std::array systems{
    System{"matrix", make<matrix::MatrixRules>},
    System{"assault", make<assault::AssaultRules>},
    System{"hex", make<hex::HexRules>},
    System{"figures", make<figures::FiguresRules>},
    System{"brigade", make<brigade::BrigadeRules>},
};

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

void add_rules(Rulebook& book, const System& system, const Reader& root) {
  book.rules = system.make(book.scenario, root);
  for (const OptionKind& option : book.rules->options()) {
    if (find_named(book.scenario.options, option.id.str()) != nullptr)
      root["options"].complain(
          fmt::format("The rules already have an option called {}.", in_quotes(option.id.str())));
    book.scenario.options.append(option);
  }
  book.grammar = core_grammar();
  book.grammar.add(book.rules->grammar());
  book.phrases = book.rules->phrases();

  auto common = std::make_unique<const argument::Facilitation>(book.scenario, root, book.grammar);
  book.grammar.add({common->commands(), {}});
  book.common = std::move(common);
  for (const std::vector<Phrase>& more : {argument::Facilitation::phrases(), core_phrases()})
    book.phrases.insert(book.phrases.end(), more.begin(), more.end());
  // A scenario that has its own option of this name keeps it.
  if (const OptionKind chits = argument::Facilitation::chits_option();
      find_named(book.scenario.options, chits.id.str()) == nullptr)
    book.scenario.options.append(chits);
  read_defaults(root["defaults"], book.scenario);
}

// So that a game, or a copy of the scenario, needs no other file.
void embed_pictures(Rulebook& book, const std::vector<PictureId>& fetched) {
  if (fetched.empty()) return;
  const auto written = std::ranges::find(book.source.fields(), "pictures",
                                         [](const Value::Field& field) { return slug(field.key); });
  const std::string key = written != book.source.fields().end() ? written->key : "pictures";
  Value pictures = book.source[key].is_object() ? book.source[key] : Value::object();
  for (const PictureId& id : fetched) pictures.set(id.str(), book.scenario.pictures.at(id).data);
  book.source.set(key, pictures);
}

std::size_t bytes_apart_from_pictures(std::string_view text) {
  std::size_t bytes = text.size();
  for (std::size_t at = text.find("\"data:image"); at != std::string_view::npos;
       at = text.find("\"data:image", at + 1))
    bytes -= std::min(text.find('"', at + 1), text.size()) - at;
  return bytes;
}

Manuscript parse_manuscript(std::string_view bytes, const std::string& origin) {
  if (looks_like_game(bytes)) throw Error(origin + " is a game, not a scenario.");
  if (bytes.size() > limits::scenario_bytes &&
      (is_utf16(bytes) ? bytes_apart_from_pictures(decode_text(bytes)) * 2
                       : bytes_apart_from_pictures(bytes)) > limits::scenario_bytes)
    throw Error(origin + " is larger than the limit of 16 MiB, apart from its pictures.");
  Manuscript manuscript{.origin = origin};
  std::vector<JsonError> slips;
  const auto note_slips = [&] {
    for (const JsonError& slip : slips)
      manuscript.slips.push_back(
          {slip.past_limit ? Fault::limit : Fault::bad_command, slip.line, {}, slip.what()});
  };
  try {
    manuscript.source = parse_handwritten_json(bytes, &slips);
  } catch (const JsonError& error) {
    slips.push_back(error);
    note_slips();
    report(manuscript.slips, origin);
  }
  note_slips();
  return manuscript;
}

std::shared_ptr<const Rulebook> rulebook_from(Manuscript manuscript) {
  Problems problems = std::move(manuscript.slips);
  Problems ignored;
  if (const int format = Reader(manuscript.source, ignored)["format"].number(1, 1);
      format > scenario_format) {
    throw Error(
        fmt::format("{} is a scenario in format {}. This is Sandtable {}, which reads up to format {}. Open "
                    "it with a newer Sandtable.",
                    manuscript.origin, format, version, scenario_format));
  }
  std::shared_ptr<const Rulebook> book =
      draft_rulebook(std::move(manuscript.source), problems, manuscript.folder);
  report(std::move(problems), manuscript.origin);
  return book;
}

}  // namespace

std::shared_ptr<Rulebook> draft_rulebook(Value source, Problems& problems, const Path& folder) {
  auto book = std::make_shared<Rulebook>();
  book->source = std::move(source);
  if (!book->source.is_object()) {
    problems.push_back({Fault::bad_command, 1, {}, "A scenario is one JSON object, in { }."});
    return book;
  }
  const Reader root(book->source, problems);
  if (root["format"].number(1, 1) > scenario_format)
    root["format"].complain("This scenario needs a newer Sandtable.");
  Album album(folder);
  book->scenario = read_scenario(root, album);
  const std::string name =
      root["rules"].required().choice(list_of(systems, std::mem_fn(&System::name)).texts());
  if (const auto* system = std::ranges::find(systems, name, &System::name); system != systems.end())
    add_rules(*book, *system, root);
  embed_pictures(*book, album.fetched());
  return book;
}

std::shared_ptr<const Rulebook> make_rulebook(Value source, const std::string& origin) {
  return rulebook_from({std::move(source), origin, {}, {}});
}

std::shared_ptr<const Rulebook> parse_scenario(std::string_view bytes, const std::string& origin) {
  return rulebook_from(parse_manuscript(bytes, origin));
}

Manuscript read_manuscript(const std::string& name) {
  if (const BuiltIn* built_in = find_built_in(name))
    return parse_manuscript(built_in->json, std::string(built_in->id));
  std::error_code ignored;
  Path path = path_from(name);
  if (!std::filesystem::exists(path, ignored)) {
    const Value ids = list_of(built_in_scenarios(), std::mem_fn(&BuiltIn::id));
    throw Error(fmt::format("There is no file or built-in scenario called \"{}\".{}", name,
                            suggestion(name, ids.texts())));
  }
  if (std::filesystem::is_directory(path, ignored)) path /= "scenario.json";
  Manuscript manuscript = parse_manuscript(read_file(path, limits::illustrated_bytes), text_of(path));
  manuscript.folder = std::filesystem::absolute(path, ignored).parent_path();
  return manuscript;
}

std::shared_ptr<const Rulebook> load_scenario(const std::string& name) {
  return rulebook_from(read_manuscript(name));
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
