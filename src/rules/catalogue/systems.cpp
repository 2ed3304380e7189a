// The table of rule systems, and the rulebook that one makes of a scenario.
#include <fmt/core.h>

#include <array>
#include <functional>

#include "engine/core_grammar.hpp"
#include "json/names.hpp"
#include "rules/argument/facilitation.hpp"
#include "rules/assault/assault.hpp"
#include "rules/brigade/brigade.hpp"
#include "rules/catalogue/catalogue.hpp"
#include "rules/figures/figures.hpp"
#include "rules/hex/hex.hpp"
#include "rules/matrix/matrix.hpp"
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
  book.grammar.add({common->commands()});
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
  Pictures pictures(folder);
  book->scenario = read_scenario(root, pictures);
  const std::string name =
      root["rules"].required().choice(list_of(systems, std::mem_fn(&System::name)).texts());
  if (const auto* system = std::ranges::find(systems, name, &System::name); system != systems.end())
    add_rules(*book, *system, root);
  embed_pictures(*book, pictures.fetched());
  return book;
}

}  // namespace sandtable
