#include "engine/wording.hpp"

#include <array>

#include "base/text.hpp"
#include "board/measure.hpp"
#include "engine/score.hpp"
#include "json/names.hpp"
#include "model/amendments.hpp"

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
      plural = contains(std::array{"by", "other", "side"}, key) && facts[key].is_text() &&
               is_plural(*world_, facts[key].text());
      text += blank(form, facts);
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

std::string Wording::name(std::string_view key, const Value& fact) const {
  if (key == "by" || key == "other" || key == "roles") return name_of(world_->cast->roles, fact.id<RoleId>());
  if (key == "unit" || key == "units" || key == "target" || key == "targets")
    return unless_struck(*world_, name_of(world_->units, fact.id<UnitId>()));
  if (key == "stat") return name_of(scenario_->stats, fact.id<StatId>());
  if (key == "side" || key == "other_side" || key == "viewers")
    return world_->cast->viewer_name(fact.id<ViewerId>());
  if (const Board* board = scenario_->board_in(*world_).get()) {
    if (key == "at" || key == "to" || key == "from") return board->name_of(fact.id<PlaceId>());
    if (key == "whereabouts") return board->where(fact.id<PlaceId>());
  }
  if (key == "track") {
    const Track* track = world_->tracks.find(fact.id<TrackId>());
    const Side* side = track != nullptr ? world_->cast->sides.find(track->side) : nullptr;
    return (side != nullptr ? side->adjective + " " : "") +
           unless_struck(*world_, name_of(world_->tracks, fact.id<TrackId>()));
  }
  if (key == "until") return std::string(lasting(enum_for<Until>(fact.text(), until_words())));
  return key == "name" || key == "condition" ? unless_struck(*world_, fact.text()) : fact.text();
}

const std::vector<Phrase>& core_phrases() {
  static const std::vector<Phrase> phrases{
      {.kind = "turn", .body = "Turn {turn} begins[, at {time}]", .opens = true},
      {"sealed-order", "{^order}[ to {to}]", "{by}{'s/'} sealed order"},
      {"orders", "{orders}", "The orders are opened"},
      {"takes-effect", "{by}{'s/'} argument takes effect"},
      {"overtaken", "Part of {by}{'s/'} argument comes to nothing[: {why}]"},
      {"turn-set", "It is now turn {turn}"},
      {"ruling", "{note}"},
      {"bare-ruling", "Nothing changes"},
      {"summary", "{text}", "Turn {turn} in brief"},
      {"finding", "{text}", "Finding[ about {by}]"},
      {"narration", "{text}", "What happened after {by}{'s/'} argument"},
      {"disclosure", "The umpire discloses {by}{'s/'} secret argument of turn {turn}"},
      {"fresh-roll", "The umpire gives {viewers} a fresh roll"},
      {"comes-to-nothing", "One effect comes to nothing: {why}"},
      {.kind = "new-track", .body = "{track} is now counted, starting at {now}", .opens = true},
      {"new-marker", "{claim}", "Marker[ in {at}]"},
      {"shift", "{unit} moves within {to}"},
      {"track", "{track} goes from {was} to {now}"},
      {"track-stays", "{track} stays at {now}"},
      {"track-changed", "This bears on {track}"},
      {"stat", "{unit}'s {stat} goes from {was} to {now}"},
      {"stat-gained", "{unit} gains {amount} {stat}"},
      {"stat-lost", "{unit} loses {amount} {stat}"},
      {"stat-changed", "{unit}'s {stat} is set anew"},
      {"move", "{unit} moves[ from {from}] to {to}"},
      {"condition-on", "{unit} is now {condition}"},
      {"condition-off", "{unit} is no longer {condition}"},
      {"hidden", "{unit} slips out of sight"},
      {"seen", "{unit} is seen again[ in {at}]"},
      {"out", "{unit} is out of the game"},
      {"modifier", "{unit} gets {add}, {label}, {until}"},
      {"modifier-weighed", "{name}{label} now counts {add} for {unit}"},
      {"modifier-ends", "{name}{label} no longer counts for {unit}"},
      {"report", "{report}"},
      {"scouted", "A report on {unit} goes to {viewers}[: {report}]"},
      {"message", "A message goes to {viewers}: \"{message}\""},
      {"signed-note", "{message}", "{by} send{s/} a note to {viewers}"},
      {"victory", "Victory for {viewers}"},
      {"no-winner", "The game ends with no winner"},
      // Parts of a working.
      {"sentences", "{parts|. }"},
      {"clauses", "{parts|, }"},
      {"items", "{parts|; }"},
      {"list", "{parts}"},
      {"label", "{label}"},
      {"term", "{add} {label}"},
      {"term-for", "{add} for {label}"},
      {"total", "{side}{unit} {total} = [{=terms}][0{bare}][ + die {die}][, and never less than {least}]"},
      {"rolls", "{side}{unit} roll{s/} {die}"},
      {"at-the-table", "Rolled at the table"},
      {"secrets-left-out", "Secret numbers are not shown"},
      {"sighting",
       "{unit} is [{whereabouts}][in play{unplaced}][not in play{absent}][, with {stats@number}]."},
      {"number", "{stat} {now}"},
      {"by-side", "{counts@side-has|, }"},
      {"side-has", "{side} {count}"},
      {"whose-go", "It is {by}{side}{'s/'} go."},
      // Why an effect comes to nothing.
      {"gone", "There is no longer a unit called {unit}."},
      {"is-out", "{unit} is out of the game."},
      {"lacks-stat", "{unit} has no {stat}."},
      {"lacks-modifier", "{unit} has no modifier called \"{label}\"."},
      {"cannot-hide", "{unit} is not in play, so it cannot hide."},
      {"only-by-hiding", "A unit is only ever last seen by being hidden."},
      {"add-or-set", R"(A modifier takes "add" or "set", not both.)"},
      {"turns-from-one", "Turns are numbered from 1."},
      {"too-many-tracks", "This game has reached the limit of 1,000 tracks."},
      {"track-exists", "There is already a track called \"{name}\"."},
  };
  return phrases;
}

}  // namespace sandtable
