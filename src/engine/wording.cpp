#include "engine/wording.hpp"

#include <array>

#include "base/text.hpp"
#include "board/measure.hpp"
#include "engine/score.hpp"
#include "json/names.hpp"
#include "model/amendments.hpp"
#include "model/landmarks.hpp"

namespace sandtable {
namespace {

// What comes before the first mark, and what comes after it.
std::pair<std::string_view, std::string_view> split_at(std::string_view text, char mark) {
  const std::size_t at = text.find(mark);
  return {text.substr(0, at), at == std::string_view::npos ? "" : text.substr(at + 1)};
}

std::string_view key_in(std::string_view form) {
  form.remove_prefix(std::min(form.size(), form.find_first_not_of("+^~=")));
  return form.substr(0, form.find_first_of("#@|"));
}

// "Losses", but not "Chaos" or "Control of the Straits". In doubt it says no, since most such names are
// singular.
bool names_several(const std::string& name) {
  const std::string id = slug(name);
  return looks_plural(name) &&
         std::ranges::none_of(std::array{"os", "ics", "news"},
                              [&id](const char* end) { return id.ends_with(end); }) &&
         std::ranges::none_of(std::array{"-of-", "-for-", "-in-", "-on-", "-with-", "-to-", "-by-", "-at-",
                                         "-over-", "-from-", "-among-", "-between-", "-against-"},
                              [&id](const char* word) { return id.find(word) != std::string::npos; });
}

}  // namespace

Words say(std::string_view kind, std::initializer_list<Value::Field> facts) {
  Words words{Value::object({{"say", kind}})};
  for (const auto& [key, fact] : facts) words.set_some(key, fact);
  return words;
}

Words sentences(Value::List parts) {
  return say("sentences", {{"parts", std::move(parts)}});
}

bool is_plural(const World& world, std::string_view id) {
  const Record* record = world.records.find(RecordId("plurals"));
  return record != nullptr && contains(record->fields["ids"].list(), Value(id));
}

void note_plural(World& world, const std::string& id, bool plural) {
  if (is_plural(world, id) == plural) return;
  const Record* record = world.records.find(RecordId("plurals"));
  Value::List ids = record != nullptr ? record->fields["ids"].list() : Value::List();
  if (std::erase(ids, Value(id)) == 0) ids.emplace_back(id);
  world.records.put({RecordId("plurals"), "plurals", Value::object({{"ids", ids}})});
}

void note_plurals(World& world, const Scenario& scenario) {
  if (!scenario.plurals.empty())
    world.records.put({RecordId("plurals"), "plurals", Value::object({{"ids", list_of(scenario.plurals)}})});
}

Wording::Wording(std::span<const Phrase> phrases) : phrases_(phrases) {
  static const Scenario none;
  scenario_ = &none;
  world_ = &none.start;
}

Phrase Wording::phrase_for(std::string_view kind, const Value& facts) const {
  const Value& outcome = facts["outcome"];
  for (const std::string& wanted :
       {outcome.is_text() ? std::string(kind) + "/" + outcome.text() : "", std::string(kind)}) {
    if (wanted.empty()) continue;
    for (const std::span<const Phrase> phrases : {phrases_, std::span(core_phrases())}) {
      if (const auto found = std::ranges::find(phrases, wanted, &Phrase::kind); found != phrases.end())
        return *found;
    }
  }
  return {{}, "Something happens"};
}

std::string Wording::fill(std::string_view pattern, const Value& facts) const {
  std::string text;
  std::size_t part = 0;
  bool part_is_whole = true;
  bool plural = false;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] == '[') {
      part = text.size();
      part_is_whole = true;
    } else if (pattern[at] == ']') {
      if (!part_is_whole) text.resize(part);
    } else if (pattern[at] != '{') {
      text += pattern[at];
    } else {
      const std::string_view form = pattern.substr(at + 1, pattern.find('}', at) - at - 1);
      const std::string_view key = key_in(form);
      at += form.size() + 1;
      if (key.find('/') != std::string_view::npos) {
        // A plural with no final s, such as Police, takes the possessive of a singular.
        const bool many = plural && (key != "'s/'" || text.ends_with('s'));
        text += many ? split_at(key, '/').second : split_at(key, '/').first;
        continue;
      }
      part_is_whole = part_is_whole && facts.has(key);
      if (!facts.has(key)) continue;
      const std::string words = blank(form, facts);
      plural = contains(std::array{"by", "other", "side"}, key)
                   ? facts[key].is_text() && takes_a_plural(facts[key].text())
                   : (key == "track" || key == "stat") && names_several(words);
      text += words;
    }
  }
  return text;
}

std::string Wording::blank(std::string_view form, const Value& facts) const {
  const std::string_view key = key_in(form);
  const Value& fact = facts[key];
  if (form.starts_with('^')) return capitalised(blank(form.substr(1), facts));
  if (form.starts_with('+')) return with_sign(fact.whole());
  if (form.starts_with('~')) return spelled(fact.number());
  if (form.starts_with('=')) {
    const auto term = [this](const Value& each) {
      return Term{in_phrase("label", each), each["add"].whole()};
    };
    return Score{{}, each_of(fact, term)}.working();
  }
  const auto [rest, between] = split_at(form, '|');
  // A count that 0.1.0 stored is text already.
  if (const auto [one, many] = split_at(split_at(rest, '#').second, '/'); !one.empty() && fact.is_whole())
    return counted(fact.whole(), one, many);
  if (!fact.is_list()) return word(key, fact);
  const std::string_view kind = split_at(rest, '@').second;
  const std::vector<std::string> items = each_of(
      fact, [&](const Value& item) { return kind.empty() ? word(key, item) : in_phrase(kind, item); });
  return between.empty() ? listed(items) : joined(items, between);
}

std::string Wording::in_phrase(std::string_view kind, const Value& facts) const {
  const std::string_view body = phrase_for(kind, facts).body;
  return facts.has("said") ? fill(body, with_amendments(*world_, said_in(facts), facts)) : fill(body, facts);
}

std::string Wording::word(std::string_view key, const Value& fact) const {
  if (fact.is_object()) return in_phrase(fact["say"].text(), fact);
  if (fact.is_whole()) return key == "add" ? with_sign(fact.whole()) : std::to_string(fact.whole());
  if (fact.is_number()) return in_tenths(fact.real());
  return fact.is_text() ? name(key, fact) : std::string();
}

const FormerName* Wording::former(std::string_view kind, const std::string& id) const {
  if (world_->former_names.empty()) return nullptr;
  const std::string of = std::string(kind) + ":" + id;
  return first_that(world_->former_names,
                    [&](const FormerName& name) { return name.step >= at_ && name.of == of; });
}

std::string Wording::called(std::string_view kind, const std::string& id, const std::string& now) const {
  const FormerName* then = former(kind, id);
  return unless_struck(*world_, then != nullptr ? then->name : now);
}

bool Wording::takes_a_plural(const std::string& id) const {
  if (const FormerName* then = former("side", id)) return looks_plural(then->name);
  const FormerName* then = former("role", id);
  return then != nullptr ? looks_like_a_plural_role(then->name) : is_plural(*world_, id);
}

std::string Wording::name(std::string_view key, const Value& fact) const {
  const Cast& cast = *world_->cast;
  if (key == "by" || key == "other" || key == "roles")
    return called("role", fact.text(), name_of(cast.roles, fact.id<RoleId>()));
  if (key == "unit" || key == "units" || key == "target" || key == "targets")
    return called("unit", fact.text(), name_of(world_->units.roster(), fact.id<UnitId>()));
  if (key == "stat") return name_of(scenario_->stats, fact.id<StatId>());
  if (key == "side" || key == "other_side" || key == "viewers")
    return called(cast.sides.find(fact.id<SideId>()) != nullptr ? "side" : "role", fact.text(),
                  cast.viewer_name(fact.id<ViewerId>()));
  if (const Board* board = scenario_->board_at(*world_, at_)) {
    const auto named = [&] { return board->free ? landmarks_at(*world_, at_) : Landmarks(); };
    if (key == "at" || key == "to" || key == "from") return board->name_of(fact.id<PlaceId>(), named());
    if (key == "whereabouts") return board->where(fact.id<PlaceId>(), named());
  }
  if (key == "track") {
    const Track* track = world_->tracks.find(fact.id<TrackId>());
    const Side* side = track != nullptr ? cast.sides.find(track->side) : nullptr;
    return (side != nullptr ? called("adjective", side->id.str(), side->adjective) + " " : "") +
           called("track", fact.text(), name_of(world_->tracks, fact.id<TrackId>()));
  }
  if (key == "until") return std::string(lasting(enum_for<Until>(fact.text(), until_words())));
  return key == "name" || key == "condition" ? unless_struck(*world_, fact.text()) : fact.text();
}

}  // namespace sandtable
