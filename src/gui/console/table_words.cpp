#include "gui/console/table_words.hpp"

#include <fmt/core.h>

#include <functional>
#include <sstream>

#include "core/text.hpp"

namespace sandtable::gui {
namespace {

using Tokens = std::vector<std::string>;
using Suits = std::function<bool(const UnitView&)>;

Tokens words_of(std::string_view line) {
  Tokens words;
  std::istringstream stream{std::string(line)};
  for (std::string word; stream >> word;) words.push_back(word);
  return words;
}

// "20th" is "20", and "Card 3" is "c3".
std::string key_of(const UnitView& unit) {
  std::string label = slug(unit.figures.label);
  const std::size_t first = label.find_first_of("0123456789");
  if (first == std::string::npos) return label;
  return label.substr(0, std::min<std::size_t>(first, 1)) +
         label.substr(first, label.find_first_not_of("0123456789", first) - first);
}

// By its key or its id, or else by the start of a word of its name. A unit that fights comes before a leader
// of the same name.
std::vector<const UnitView*> units_called(const std::string& word, const View& view, const Suits& suits) {
  const std::string said = slug(word);
  for (int looseness = 0; looseness < 3 && !said.empty(); ++looseness) {
    std::vector<const UnitView*> found;
    for (const UnitView& unit : view.units) {
      if (unit.status == Status::out || (unit.status == Status::waiting && !unit.figures.carrier) ||
          !suits(unit))
        continue;
      const bool exactly =
          said == key_of(unit) || said == slug(unit.figures.label) || said == slug(unit.id.str());
      const bool loosely = said.size() > 1 && !whole_number(said) &&
                           ("-" + slug(unit.name)).find("-" + said) != std::string::npos;
      if (looseness == 0 ? exactly
                         : loosely && (looseness == 2 || slug(unit.figures.label).starts_with(said)))
        found.push_back(&unit);
    }
    if (!found.empty()) return found;
  }
  return {};
}

const UnitView* one_of(const std::vector<const UnitView*>& found, const std::string& word,
                       std::string& missing) {
  if (found.size() == 1) return found.front();
  missing = found.empty() ? fmt::format("Nothing here is called {}.", in_quotes(word))
                          : fmt::format("{} could be {}.", in_quotes(word),
                                        listed(list_of(found, std::mem_fn(&UnitView::name)).texts(), "or"));
  return nullptr;
}

bool says_verb(const std::string& word, const Offer& offer) {
  const std::string said = slug(word);
  return said == offer.verb + "s" ||
         (said.size() >= 3 &&
          (offer.verb.starts_with(said) || slug(offer.label) == said || slug(offer.label) + "s" == said));
}

bool says_nothing(const std::string& word) {
  return contains(std::array{"at", "on", "in", "and", "with", "to", "range"}, slug(word));
}

// A word is the start of one of the offer's choices or ticks. A second range is for the next unit firing.
bool take_fact(const std::string& word, const Offer& offer, Value& command) {
  const std::string said = slug(word);
  for (const std::vector<OfferField>* fields : {&offer.fields, &offer.ticks}) {
    for (const OfferField& field : *fields) {
      // "column" will do for "march-column".
      const auto starts_so = [&said](const std::string& each) {
        return each.starts_with(said) || (said.size() > 4 && each.ends_with("-" + said));
      };
      const auto choice = std::ranges::find_if(field.choices, starts_so);
      if (said.empty() || field.type == FieldType::unit || field.type == FieldType::place) continue;
      if (field.type == FieldType::flag ? !slug(field.name).starts_with(said) : choice == field.choices.end())
        continue;
      // "c" must not quietly become the first of two results that start so.
      if (std::ranges::count_if(field.choices, starts_so) > 1 && *choice != said) return false;
      if (field.type == FieldType::texts) {
        command.set(field.name, Value(command[field.name]).push(*choice));
      } else {
        command.set(field.name, field.type == FieldType::flag ? Value(true) : Value(*choice));
      }
      return true;
    }
  }
  return false;
}

// Another unit fills one of the offer's fields, which is what this returns, or else joins in.
bool take_unit(const UnitView& more, const Offer& offer, TableLine& line) {
  const auto named = std::ranges::find_if(
      offer.fields, [&more](const OfferField& field) { return contains(field.choices, more.id.str()); });
  if (named != offer.fields.end() && !line.command.has(named->name)) {
    line.command.set(named->name, more.id);
    return true;
  }
  if (offer.takes_more) {
    line.command.set("with", Value(line.command["with"]).push(more.id));
  } else {
    line.missing = more.name + " cannot take part in this.";
  }
  return false;
}

// A field with one choice needs no word, unless it is the target.
void fill_the_rest(const Offer& offer, TableLine& line) {
  for (const OfferField& field : offer.fields) {
    if (line.command.has(field.name) || !line.missing.empty()) continue;
    if (field.choices.size() == 1 && field.name != "target") {
      line.command.set(field.name, field.choices.front());
    } else {
      line.missing =
          field.name == "target" ? "Now name the enemy." : fmt::format("Now give the {}.", field.name);
    }
  }
}

TableLine read_for(const Offer& offer, const Tokens& words, const UnitView& unit, const View& view,
                   bool has_result = false) {
  TableLine line{Value::object({{"do", offer.verb}, {"unit", unit.id}}), {}, &unit, &offer};
  const bool aims = offer.field("target") != nullptr;
  // What is out of its phase must be asked for by name.
  bool meant = aims ? !offer.aside : has_result && !offer.totals.empty();
  for (const std::string& word : std::span(words).subspan(1)) {
    const bool wants_target = aims && !line.command.has("target");
    const auto enemies =
        units_called(word, view, [&unit](const UnitView& other) { return other.side != unit.side; });
    if (says_verb(word, offer) || says_nothing(word)) {
      meant = meant || !says_nothing(word);
    } else if (wants_target && !enemies.empty()) {
      const UnitView* target = one_of(enemies, word, line.missing);
      // Troops that are face down can only be aimed at as their card.
      if (target != nullptr)
        line.command.set("target",
                         target->secret && target->figures.carrier ? target->figures.carrier : target->id);
    } else if (take_fact(word, offer, line.command)) {
      meant = meant || !aims;
    } else if (const UnitView* more =
                   one_of(units_called(word, view, [&](const UnitView& other) { return &other != &unit; }),
                          word, line.missing)) {
      const bool fills_a_field = take_unit(*more, offer, line);
      meant = meant || (fills_a_field && !aims);
    }
  }
  if (!meant) return {{}, "Say what it does."};
  fill_the_rest(offer, line);
  return line;
}

// "-1 disordered", or "not disordered".
Value read_result(const Tokens& words, const UnitView& unit, const View& view) {
  Value effects;
  bool on = true;
  for (const std::string& word : std::span(words).subspan(1)) {
    const std::optional<int> amount = word.starts_with('+') || word.starts_with('-')
                                          ? whole_number(word.substr(word.starts_with('+') ? 1 : 0))
                                          : std::nullopt;
    const auto mark = std::ranges::find_if(view.situation.marks, [&word](const std::string& each) {
      return slug(word).size() > 2 && each.starts_with(slug(word));
    });
    if (amount && !unit.stats.empty()) {
      effects.push(Value::object(
          {{"kind", "stat"}, {"unit", unit.id}, {"stat", unit.stats.front().id}, {"add", *amount}}));
    } else if (mark != view.situation.marks.end()) {
      effects.push(Value::object(
          {{"kind", "condition"}, {"unit", unit.id}, {"condition", *mark}, {"on", std::exchange(on, true)}}));
    } else if (slug(word) == "not") {
      on = false;
    } else {
      return {};
    }
  }
  return effects.is_null() ? Value() : Value::object({{"do", "rule"}, {"effects", effects}});
}

// "ahead 6", "back 3", "left 45", "right 90", or a place such as "30,12".
Value read_march(Tokens words, const UnitView& unit) {
  std::erase_if(words, [](const std::string& word) {
    return says_nothing(word) || slug(word) == "move" || slug(word) == "moves";
  });
  const std::optional<Spot> from = spot_of(unit.at);
  std::optional<Spot> to = words.size() == 2 ? spot_of(PlaceId(words[1])) : std::nullopt;
  if (const auto amount = from && words.size() == 3 ? spot_of(PlaceId(words[2] + ",0")) : std::nullopt;
      amount && from) {
    const std::string way = slug(words[1]);
    const int facing = from->facing.value_or(0);
    const double sign = way == "back" || way == "left" ? -1 : 1;
    if (way == "ahead" || way == "back")
      to = Spot{from->at + (heading(facing) * (amount->at.x * sign)), facing};
    if (way == "left" || way == "right") to = Spot{from->at, facing + static_cast<int>(amount->at.x * sign)};
  }
  return to ? Value::object({{"do", "move"}, {"unit", unit.id}, {"to", place_of(*to)}}) : Value();
}

void read_ending(std::string_view ending, TableLine& line) {
  if (ending.empty()) return;
  if (ending.front() == '=') {
    // A result needs no range.
    if (line.missing.starts_with("Now give")) line.missing.clear();
    if (line.missing.empty()) line.missing = read_totals(ending.substr(1), *line.offer, line.command);
    return;
  }
  Value dice = Value::List();
  for (const std::string& word : words_of(ending.substr(1))) {
    if (!whole_number(word)) line.missing = "After the colon, give each die's face, with spaces between.";
    dice.push(whole_number(word).value_or(0));
  }
  line.command.set("dice", dice);
}

// What is not on offer is sent all the same, so that the refusal can give the rule. Another unit's offer
// lends its ranges and ticks.
Value read_unoffered(const Tokens& words, std::string_view ending, const UnitView& unit, const View& view) {
  std::vector<Offer> patterns;
  std::ranges::copy_if(view.offers, std::back_inserter(patterns), [](const Offer& offer) {
    return offer.counter && offer.field("to") == nullptr && !offer.totals.empty();
  });
  for (const char* verb : {"fire", "charge", "melee"})
    patterns.push_back(
        {.verb = verb, .fields = {{"target", FieldType::unit}}, .aside = true, .takes_more = true});
  for (const Offer& pattern : patterns) {
    TableLine line = read_for(pattern, words, unit, view);
    if (line.offer != nullptr) read_ending(ending, line);
    if (line.missing.empty()) return line.command;
  }
  return {};
}

std::string what_it_can_do(const UnitView& unit, const View& view) {
  Tokens deeds;
  for (const Offer& offer : view.offers) {
    if (offer.counter == unit.id && !contains(deeds, offer.label)) deeds.push_back(offer.label);
  }
  if (!unit.stats.empty()) deeds.emplace_back("a loss, such as -1");
  return deeds.empty() ? unit.name + " can do nothing now."
                       : fmt::format("For {} now: {}.", unit.name, joined(deeds, "; "));
}

}  // namespace

std::string word_for_unit(const UnitView& unit, const View& view) {
  const std::string key = key_of(unit);
  return units_called(key, view, [](const UnitView&) { return true; }) == std::vector{&unit} ? key
                                                                                             : unit.id.str();
}

std::string totals_in_words(const Offer& offer) {
  Tokens parts;
  for (const OfferField& field : offer.totals)
    parts.push_back(field.choices.empty() ? field.label : listed(field.choices, "or"));
  return joined(parts, ", then ");
}

std::string read_totals(std::string_view words, const Offer& offer, Value& command) {
  if (offer.totals.empty()) return "This takes no result.";
  Offer results{.fields = offer.totals};
  std::erase_if(results.fields, [](const OfferField& field) { return field.type == FieldType::number; });
  auto next = offer.totals.begin();
  bool understood = !words_of(words).empty();
  for (const std::string& word : words_of(words)) {
    next = std::find_if(next, offer.totals.end(),
                        [](const OfferField& field) { return field.type == FieldType::number; });
    if (const std::optional<int> number = whole_number(word); number && next != offer.totals.end()) {
      command.set((next++)->name, std::abs(*number));
    } else {
      understood = take_fact(word, results, command) && understood;
    }
  }
  return understood ? "" : "After the equals sign, give " + totals_in_words(offer) + ".";
}

TableLine read_table_line(std::string_view text, const View& view) {
  const std::size_t end = std::min(text.find_first_of(":="), text.size());
  Tokens words = words_of(text.substr(0, end));
  // A label of two words, such as "Card 1", names one unit.
  for (auto word = words.begin(); word != words.end() && word + 1 != words.end(); ++word) {
    const std::string both = slug(*word + " " + *(word + 1));
    if (std::ranges::none_of(view.units,
                             [&both](const UnitView& unit) { return slug(unit.figures.label) == both; }))
      continue;
    *word = both;
    words.erase(word + 1);
  }
  TableLine best;
  if (words.empty()) return {{}, "Name a unit, by its number or a few letters."};
  std::vector<const UnitView*> found =
      units_called(words.front(), view, [](const UnitView&) { return true; });
  const auto idle = [&view](const UnitView* unit) {
    return std::ranges::count(view.offers, unit->id, &Offer::counter) == 0;
  };
  if (!std::ranges::all_of(found, idle)) std::erase_if(found, idle);
  const UnitView* unit = one_of(found, words.front(), best.missing);
  if (unit == nullptr) return best;
  for (const Value& plain : {read_result(words, *unit, view), read_march(words, *unit)}) {
    if (!plain.is_null()) return {plain, {}, unit};
  }
  best = {{}, what_it_can_do(*unit, view), unit};
  for (const Offer& offer : view.offers) {
    if (offer.counter != unit->id || offer.field("to") != nullptr) continue;
    TableLine line = read_for(offer, words, *unit, view, text.substr(end).starts_with('='));
    if (line.offer == nullptr) continue;
    read_ending(text.substr(end), line);
    if (line.missing.empty()) return line;
    const bool by_name =
        std::ranges::any_of(words, [&offer](const std::string& word) { return says_verb(word, offer); });
    if (best.offer == nullptr || by_name) best = std::move(line);
  }
  if (const Value command =
          best.offer == nullptr ? read_unoffered(words, text.substr(end), *unit, view) : Value();
      !command.is_null())
    return {command, {}, unit};
  return best;
}

}  // namespace sandtable::gui
