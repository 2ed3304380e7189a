#include "lab/study.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "json/names.hpp"
#include "lab/bots.hpp"
#include "rules/catalogue/catalogue.hpp"
#include "sandtable/error.hpp"

namespace sandtable::lab {
namespace {

using Visit = std::function<Value(const Knob&)>;

// What an umpire would call a key of the tables. A key that only groups others says nothing, and is left out.
std::string in_plain_words(std::string key, bool is_a_group) {
  static const std::map<std::string, std::string> plainer{
      {"arrivals", "Arrival of reinforcements"},
      {"reach", "Leaders' reach"},
      {"extreme", "Die that endangers a leader"},
      {"worn-at", "Percentage of stands left when worn"},
      {"spent-at", "Percentage of stands left when spent"},
      {"arc", "arc of fire"},
      {"zone", "Depth of the set-up zone"},
      {"most-on-a-card", "Most men on a card"},
      {"men-a-die", "Men for each die"},
      {"full-effect", "Range of the guns' full effect"},
      {"fallen", "Fallen leader"},
      {"to", "up to"},
      {"lose", "stands lost"},
      {"retreat", "inches back"},
      {"times", "odds to one"},
      {"within", "within inches"},
      {"leaderless", "turns without a leader"},
      {"rows", "row"},
      {"ways", "way"},
      {"successions", "Succession"}};
  if (is_a_group &&
      contains(std::array{"special", "types", "drill", "results", "needs", "rolls", "arms", "ready"},
               slug(key)))
    return {};
  if (const auto found = plainer.find(slug(key)); found != plainer.end()) return found->second;
  std::ranges::replace_if(key, [](char letter) { return letter == '_' || letter == '-'; }, ' ');
  return key;
}

// Calls `visit` for each whole number in a part of the scenario, and puts in its place what that returns.
Value with_numbers(const Value& part, const Knob& at, const Visit& visit) {
  if (part.is_whole()) return visit({at.id, at.name, part.number()});
  const auto under = [&at](const std::string& key, const std::string& words, const char* gap = ", ") {
    return Knob{at.id + "." + slug(key), joined({at.name, words}, gap)};
  };
  Value changed = part;
  for (const auto& [key, item] : part.is_object() ? part.fields() : Value::Fields()) {
    // Points are no numbers to sweep, and nor are regiments' own.
    if (!contains(std::array{"outline", "at", "usual", "famous"}, slug(key)))
      changed.set(key, with_numbers(item, under(key, in_plain_words(key, !item.is_whole())), visit));
  }
  if (!part.is_list()) return changed;
  Value::List items;
  for (const Value& item : part.list()) {
    const Value& name = item.has("id") ? item["id"] : item["name"];
    const std::string key = name.is_text() ? name.text() : std::to_string(items.size() + 1);
    const std::string words = item["name"].is_text() ? item["name"].text() : in_plain_words(key, false);
    items.push_back(with_numbers(item, under(key, words, name.is_text() ? ", " : " "), visit));
  }
  return items;
}

Value with_table_numbers(Value source, const Visit& visit) {
  const auto tables =
      std::ranges::find(source.fields(), "tables", [](const Value::Field& field) { return slug(field.key); });
  if (tables != source.fields().end())
    source.set(tables->key, with_numbers(tables->value, {"tables", {}}, visit));
  return source;
}

// The same for the numbers on the table. `AnyWorld` is const when they are only read.
template <class AnyWorld, class Act>
void each_number(AnyWorld& world, const Scenario& scenario, Act act) {
  for (auto& unit : world.units) {
    for (auto& stat : unit.stats) {
      if (unit.status != Status::out)
        act(Knob{fmt::format("units.{}.{}", unit.id.str(), stat.id.str()),
                 fmt::format("{}'s {}", unit.name, name_of(scenario.stats, stat.id)), stat.value},
            stat.value, 0, limits::number);
    }
  }
  for (auto& track : world.tracks) {
    const std::string name =
        joined({track.side ? world.cast->sides.at(track.side).adjective : "", track.name}, " ");
    act(Knob{"tracks." + track.id.str(), name, track.value}, track.value, track.min, track.max);
    if (track.mark > 0)
      act(Knob{"tracks." + track.id.str() + ".mark", name + ", its limit (such as for exhaustion)",
               track.mark},
          track.mark, 1, track.max);
  }
}

void refuse_if_overridden(const Position& position, const Knob& knob) {
  for (const OptionKind& option : position.book->scenario.options) {
    const Choice* choice = option.choices.find(position.options[option.id.str()].id<decltype(Choice::id)>());
    if (choice == nullptr || !choice->set) continue;
    const auto& fixed = *choice->set;
    for (const UnitId& unit : fixed.units) {
      if (knob.id == fmt::format("units.{}.{}", unit.str(), fixed.stat.str()))
        throw Error(fmt::format("{} is fixed by the option {}, so it cannot be varied too.", knob.name,
                                in_quotes(option.name)));
    }
  }
}

void refuse_if_barred(const World& world) {
  if (const std::string bar = bar_to_bots(world); !bar.empty()) throw Error(bar);
}

}  // namespace

Position Position::at_the_start(std::shared_ptr<const Rulebook> book, const Value& options) {
  const Game game = Game::begin(book, "options", options);
  refuse_if_barred(game.world());
  return {std::move(book), game.history().at(StepId::start).command["options"]};
}

Position Position::now_in(const Game& game) {
  refuse_if_barred(game.world());
  if (game.world().turn.over) throw Error("The game is over, so there is nothing left to play.");
  return {game.shared_book(), {}, game.world(), game.history().next_id()};
}

std::vector<Knob> knobs_of(const Position& position) {
  const Scenario& scenario = position.book->scenario;
  std::vector<Knob> knobs;
  // Many options only set a game out, so none can be changed once it has begun.
  for (const OptionKind& option : position.world ? Roster<OptionKind>() : scenario.options) {
    // A number that an option sets can be varied by itself.
    if (option.id.str() == "table" || option.id.str() == "fail-chits" || option.sets) continue;
    knobs.push_back({option.id.str(), option.name,
                     whole_number(position.options[option.id.str()].text()).value_or(0),
                     option.most > 0 ? Roster<Choice>() : option.choices});
  }
  each_number(
      position.world ? *position.world : scenario.start, scenario,
      [&knobs](const Knob& knob, int /*value*/, int /*least*/, int /*most*/) { knobs.push_back(knob); });
  with_table_numbers(position.book->source, [&](const Knob& knob) {
    const bool has_passed =
        position.world && knob.id.ends_with(".turn") && knob.value <= position.world->turn.number;
    // A number that is only an option's default has had its say, and so has a turn that has come.
    if (!has_passed && scenario.options.find(OptionId(knob.id.substr(knob.id.find('.') + 1))) == nullptr)
      knobs.push_back({knob.id, capitalised(knob.name), knob.value});
    return knob.value;
  });
  return knobs;
}

Knob knob_named(const Position& position, const std::string& name) {
  const std::vector<Knob> knobs = knobs_of(position);
  const auto found = std::ranges::find_if(knobs, [wanted = slug(name)](const Knob& knob) {
    return contains(std::array{slug(knob.id), slug(knob.name), slug(knob.id.substr(knob.id.find('.') + 1))},
                    wanted);
  });
  if (found != knobs.end()) return *found;
  throw Error(fmt::format("There is no option or number called {} to vary here.{}", in_quotes(name),
                          suggestion(name, list_of(knobs, std::mem_fn(&Knob::id)).texts())));
}

Position turned(const Position& position, const Knob& knob, const std::string& setting) {
  if (knob.id.find('.') == std::string::npos)
    return Position::at_the_start(position.book, Value(position.options).set(knob.id, setting));
  refuse_if_overridden(position, knob);
  const int number = whole_number(setting).value_or(0);
  const auto refuse = [&](const std::string& why) {
    return Error(fmt::format("{} cannot be {}. {}", knob.name, number, why));
  };
  Problems problems;
  const std::shared_ptr<Rulebook> book = draft_rulebook(
      with_table_numbers(position.book->source,
                         [&](const Knob& each) { return each.id == knob.id ? number : each.value; }),
      problems);
  if (!problems.empty()) throw refuse(problems.front().message);

  Position changed = position;
  changed.book = book;
  each_number(changed.world ? *changed.world : book->scenario.start, book->scenario,
              [&](const Knob& each, int& value, int least, int most) {
                if (each.id != knob.id) return;
                if (number < least || number > most)
                  throw refuse(number < least ? fmt::format("The least is {}.", least)
                                              : fmt::format("The most is {}.", most));
                value = number;
              });
  return changed;
}

bool allows(const Position& position, const Knob& knob, int number) {
  try {
    return turned(position, knob, std::to_string(number)).book != nullptr;
  } catch (const Error&) {
    return false;
  }
}

void Study::sweep(const Knob& swept, int from, int to, int step) {
  knob = swept;
  settings = ids_of(swept.choices);
  if (!settings.empty()) return;
  if (step < 1) throw Error("A sweep's step must be 1 or more.");
  for (std::int64_t number = std::min(from, to); number <= std::max(from, to); number += step) {
    if (std::ssize(settings) == most_settings)
      throw Error(fmt::format("A sweep has at most {} settings. Give it a larger step.", most_settings));
    settings.push_back(std::to_string(number));
  }
}

}  // namespace sandtable::lab
