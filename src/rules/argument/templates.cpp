#include "rules/argument/templates.hpp"

#include <set>

#include "engine/core_grammar.hpp"
#include "json/json.hpp"
#include "json/names.hpp"
#include "model/scenario.hpp"
#include "model/world.hpp"

namespace sandtable::argument {
namespace {

// More than anyone would look through. The effects can always be edited.
constexpr std::size_t most_drafts = 64;

RecordId use_of(const Template& pattern) {
  return RecordId("used:" + pattern.id);
}

std::string fill_text(std::string_view text, const Filled& filled, bool as_name) {
  std::string result;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t close = text[at] == '{' ? text.find('}', at) : std::string::npos;
    const auto filler = close == std::string::npos
                            ? filled.end()
                            : filled.find(std::string(text.substr(at + 1, close - at - 1)));
    if (filler == filled.end()) {
      result += text[at];
    } else {
      result += as_name ? filler->second.name : filler->second.id;
      at = close;
    }
  }
  return result;
}

Value fill_value(const Value& value, const Filled& filled, bool as_name = false) {
  Value result = value;
  if (value.is_text()) result = fill_text(value.text(), filled, as_name);
  if (value.is_list())
    result = list_of(value.list(), [&](const Value& item) { return fill_value(item, filled); });
  if (value.is_object()) {
    Value::Fields fields;
    for (const auto& [key, item] : value.fields()) {
      fields.push_back({key, fill_value(item, filled,
                                        slug(key) == "text" ||
                                            contains(std::array{"label", "name", "topic"}, slug(key)))});
    }
    result = std::move(fields);
  }
  result.set_line(value.line());
  return result;
}

std::vector<Effect> fill_effects(const Reader& where, const Template& pattern, const Filled& filled,
                                 const KnownNames& known_names) {
  const Value effects = fill_value(pattern.effects, filled);
  return mapped(where.holding(effects).items(),
                [&](const Reader& item) { return read_effect(item, known_names); });
}

std::vector<std::string> blanks_in(const Reader& item, const Template& pattern, const TemplateRules& rules) {
  const std::string text = pattern.claim + to_json(pattern.effects);
  std::set<std::string> used;
  for (std::size_t open = text.find('{'); open != std::string::npos; open = text.find('{', open + 1)) {
    const std::size_t close = text.find_first_of("{}\"", open + 1);
    if (close == std::string::npos || text[close] != '}' || close == open + 1) continue;
    const std::string blank = text.substr(open + 1, close - open - 1);
    if (!contains(rules.blanks, blank)) complain_unknown(item, "blank", blank, rules.blanks);
    if (const auto need = rules.needs.find(blank); need != rules.needs.end()) used.insert(need->second);
    used.insert(blank);
  }
  std::vector<std::string> ordered = rules.blanks;
  std::erase_if(ordered, [&used](const std::string& blank) { return !used.contains(blank); });
  return ordered;
}

// A template need not suit every side, but it must suit one.
void check_effects(const Reader& item, const Template& pattern, const TemplateRules& rules,
                   const KnownNames& known_names) {
  for (const Filled& sample : rules.samples) {
    Problems problems;
    fill_effects(Reader(pattern.effects, problems), pattern, sample, known_names);
    if (problems.empty()) return;
  }
  if (!rules.samples.empty()) fill_effects(item["effects"], pattern, rules.samples.front(), known_names);
}

// Names only the blanks that differ from one way to another.
std::string choice_name(const Template& pattern, const Filled& way, const std::vector<Filled>& ways) {
  std::vector<std::string> names;
  for (const std::string& blank : pattern.blanks) {
    const auto differs = [&](const Filled& other) { return other.at(blank).id != way.at(blank).id; };
    if (std::ranges::any_of(ways, differs)) names.push_back(way.at(blank).name);
  }
  return joined(names, " → ");
}

std::optional<TemplateOffer> offer_template(const Template& pattern, const FillersFor& fillers_for,
                                            const KnownNames& known_names) {
  std::vector<Filled> ways(1);
  for (const std::string& blank : pattern.blanks) {
    std::vector<Filled> longer;
    for (const Filled& way : ways) {
      for (const Filler& filler : fillers_for(blank, way)) {
        const auto only = pattern.only.find(blank);
        const bool suits = only == pattern.only.end() || contains(only->second, slug(filler.id)) ||
                           contains(only->second, slug(filler.name));
        if (suits && longer.size() < most_drafts) longer.emplace_back(way).emplace(blank, filler);
      }
    }
    ways = std::move(longer);
  }
  TemplateOffer offer{pattern.id, pattern.label, pattern.secret, pattern.attack, {}, pattern.rare};
  for (const Filled& way : ways) {
    Problems problems;
    std::vector<Effect> effects = fill_effects(Reader(pattern.effects, problems), pattern, way, known_names);
    const auto lacks_the_stat = [&known_names](const Effect& effect) {
      return effect.kind() == "stat" &&
             known_names.world->units.at(effect.unit()).stats.find(effect.fields["stat"].id<StatId>()) ==
                 nullptr;
    };
    if (!problems.empty() || std::ranges::any_of(effects, lacks_the_stat)) continue;
    offer.drafts.push_back(
        {choice_name(pattern, way, ways), fill_text(pattern.claim, way, true), std::move(effects)});
  }
  return offer.drafts.empty() ? std::nullopt : std::optional(std::move(offer));
}

}  // namespace

Templates::Templates(const Scenario& scenario, const Grammar& own)
    : scenario_(&scenario), grammar_(core_grammar()) {
  grammar_.add(own);
}

void Templates::read(const Reader& list, const TemplateRules& rules, const World& world) {
  Namer namer;
  for (const Reader& item : list.items(limits::roles)) {
    const auto [id, name] =
        namer.read(item, {"when", "claim", "effects", "secret", "attack", "rare", "once", "only"});
    Template pattern{id,
                     name,
                     item["when"].choice(rules.moments, rules.moments.front()),
                     item["claim"].text(),
                     item["effects"].value(),
                     item["secret"].flag(),
                     item["attack"].flag(),
                     {}};
    pattern.blanks = blanks_in(item, pattern, rules);
    pattern.rare = item["rare"].flag();
    pattern.once = item["once"].flag();
    for (const auto& [blank, names] : item["only"].entries()) {
      if (!contains(pattern.blanks, slug(blank)))
        complain_unknown(names, "blank in this template", blank, pattern.blanks);
      pattern.only[slug(blank)] = mapped(names.texts(), slug);
    }
    check_effects(item, pattern, rules, known_names(world));
    all_.push_back(std::move(pattern));
  }
}

void Templates::read_for_units(const Reader& list, std::vector<std::string> moments, const World& world) {
  TemplateRules rules{.moments = std::move(moments), .blanks = {"us", "them", "unit", "enemy"}};
  for (const Unit& unit : world.units) {
    const Filler side{unit.side.str(), unit.side.str()};
    const Filler self{unit.id.str(), unit.name};
    rules.samples.push_back({{"us", side}, {"them", side}, {"unit", self}, {"enemy", self}});
  }
  read(list, rules, world);
}

void Templates::note_success(World& world, const std::string& claim) const {
  for (const Template& pattern : all_) {
    if (pattern.once && slug(claim).starts_with(slug(pattern.claim)))
      world.records.put({use_of(pattern), "used", Value::object()});
  }
}

std::vector<TemplateOffer> Templates::offers(const World& world, const std::vector<std::string>& moments,
                                             const FillersFor& fillers_for, Arguing arguing) const {
  std::vector<TemplateOffer> offered;
  for (const Template& pattern : all_) {
    if (!contains(moments, pattern.when) || (pattern.rare && arguing == Arguing::usual_only)) continue;
    if (pattern.once && world.records.find(use_of(pattern)) != nullptr) continue;
    if (auto filled = offer_template(pattern, fillers_for, known_names(world)))
      offered.push_back(std::move(*filled));
  }
  return offered;
}

std::vector<TemplateOffer> Templates::unit_offers(const World& world, const SideId& us,
                                                  const std::function<bool(const Unit&)>& suits) const {
  const FillersFor blanks = [&](const std::string& blank, const Filled& /*so_far*/) {
    const bool ours = blank == "us" || blank == "unit";
    std::vector<Filler> found;
    for (const Side& side : world.cast->sides) {
      if ((blank == "us" || blank == "them") && (side.id == us) == ours)
        return std::vector<Filler>{{side.id.str(), side.name}};
    }
    for (const Unit& unit : world.units) {
      if (suits(unit) && (unit.side == us) == ours) found.push_back({unit.id.str(), unit.name});
    }
    return found;
  };
  return offers(world, {"go"}, blanks);
}

}  // namespace sandtable::argument
