#include "core/story.hpp"

#include <fmt/core.h>

#include "core/names.hpp"
#include "core/umpire.hpp"

namespace sandtable {
namespace {

constexpr std::string_view struck_words = "(struck out)";

// Fills a phrase's blanks. A fact's key says what kind of thing it names.
class Wording {
 public:
  Wording(const Scenario& scenario, const World& world, Value facts)
      : scenario_(&scenario), world_(&world), facts_(std::move(facts)) {}

  [[nodiscard]] std::string fill(std::string_view pattern) const {
    std::string text;
    std::size_t part = 0;
    bool part_is_whole = true;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
      if (pattern[at] == '[') {
        part = text.size();
        part_is_whole = true;
      } else if (pattern[at] == ']') {
        if (!part_is_whole) text.resize(part);
      } else if (pattern[at] == '{') {
        const std::string_view key = pattern.substr(at + 1, pattern.find('}', at) - at - 1);
        part_is_whole = part_is_whole && facts_.has(key);
        text += word(key, facts_[key]);
        at += key.size() + 1;
      } else {
        text += pattern[at];
      }
    }
    return text;
  }

 private:
  [[nodiscard]] std::string word(std::string_view key, const Value& fact) const {
    if (fact.is_list()) return listed(each_of(fact, [&](const Value& item) { return word(key, item); }));
    if (fact.is_whole()) return key == "add" ? with_sign(fact.whole()) : std::to_string(fact.whole());
    if (!fact.is_text()) return {};
    if (key == "by" || key == "other" || key == "roles") return name_of(scenario_->roles, fact.id<RoleId>());
    if (key == "unit" || key == "units" || key == "target" || key == "targets")
      return name_of(world_->units, fact.id<UnitId>());
    if (key == "stat") return name_of(scenario_->stats, fact.id<StatId>());
    if (key == "side" || key == "other_side" || key == "viewers")
      return scenario_->viewer_name(fact.id<ViewerId>());
    const Board* board = scenario_->board_in(*world_).get();
    if ((key == "at" || key == "to" || key == "from") && board != nullptr)
      return board->name_of(fact.id<PlaceId>());
    if (key == "track") return track_name(fact.id<TrackId>());
    if (key == "until") return std::string(lasting(enum_for<Until>(fact.text(), until_words())));
    return fact.text();
  }

  [[nodiscard]] std::string track_name(const TrackId& id) const {
    const Track* track = world_->tracks.find(id);
    const Side* side = track != nullptr ? scenario_->sides.find(track->side) : nullptr;
    return (side != nullptr ? side->adjective + " " : "") + name_of(world_->tracks, id);
  }

  const Scenario* scenario_;
  const World* world_;
  Value facts_;
};

Phrase phrase_for(const Rulebook& book, const Telling& telling) {
  for (const std::string& kind : {telling.kind + "/" + telling.facts["outcome"].text(), telling.kind}) {
    const auto found = std::ranges::find(book.phrases, kind, &Phrase::kind);
    if (found != book.phrases.end()) return *found;
  }
  return {telling.kind, "Something happens"};
}

Value with_amendments(Value facts, const Amendment* amendment) {
  if (amendment == nullptr) return facts;
  for (const std::string& key : wording_keys()) {
    const bool applies = facts.has(is_a_list_of_reasons(key) ? "claim" : key);
    if (applies && amendment->wording.has(key)) facts.set(key, amendment->wording[key]);
    if (applies && amendment->struck)
      facts.set(key, is_a_list_of_reasons(key) ? Value() : Value(struck_words));
  }
  return facts;
}

// Tells one step to one viewer.
class Teller {
 public:
  Teller(const Rulebook& book, const World& world, const Step& step, const Listener& listener)
      : book_(&book),
        world_(&world),
        step_(&step),
        listener_(&listener),
        amendment_(world.amendments.find(id_for<AmendmentId>(step.id))) {}

  [[nodiscard]] std::vector<StoryEntry> tell() const {
    std::vector<StoryEntry> entries;
    const RoleId seal = amendment_ != nullptr ? amendment_->sealed_for : RoleId();
    if (seal && !Audience(seal).includes(listener_->viewer)) return entries;
    for (const Event& event : step_->story) {
      const auto heard = std::ranges::find_if(
          event, [&](const Telling& telling) { return audience_of(telling).includes(listener_->viewer); });
      if (heard == event.end()) continue;
      const Value facts = with_amendments(heard->facts, amendment_);
      const Wording wording(book_->scenario, *world_, facts);
      const Phrase phrase = phrase_for(*book_, *heard);
      // A ruling with no note has nothing to say beyond its effects.
      if (heard->kind == "bare-ruling" && step_->story.size() > 1) continue;
      const bool in_the_open = audience_of(*heard).is_public();
      if (!entries.empty() && !phrase.opens && phrase.heading.empty()) {
        entries.back().consequences.push_back({wording.fill(phrase.body), !in_the_open});
      } else {
        StoryEntry& entry = entries.emplace_back(open(*heard, facts, wording, phrase));
        entry.working_is_secret = !in_the_open || seal;
        entry.sealed = static_cast<bool>(seal);
        // A battle is no secret, though only the umpire hears its totals.
        entry.secret =
            seal || (!in_the_open && (!event.back().audience.is_public() || facts["secret"].flag()));
      }
      if (listener_->sees_steps) note_wording(*heard, entries.back());
    }
    return entries;
  }

 private:
  // Disclosure widens what was secret only because the argument was.
  [[nodiscard]] Audience audience_of(const Telling& telling) const {
    if (world_->turn.over && telling.facts["public_at_end"].flag()) return Audience::everyone();
    const bool of_the_argument = telling.kind == "argument" || telling.kind == "modifier";
    return amendment_ != nullptr && of_the_argument ? telling.audience.with(amendment_->disclosed_to)
                                                    : telling.audience;
  }

  [[nodiscard]] StoryEntry open(const Telling& telling, const Value& facts, const Wording& wording,
                                const Phrase& phrase) const {
    StoryEntry entry;
    if (listener_->sees_steps) entry.step = step_->id;
    entry.turn = telling.kind == "turn" || telling.kind == "summary" ? facts["turn"].number() : step_->turn;
    entry.kind = telling.kind;
    entry.by = facts["by"].id<RoleId>();
    entry.side = facts["side"].id<SideId>();
    if (const Role* role = book_->scenario.roles.find(entry.by)) entry.side = role->side;
    entry.actor = entry.by;
    if (const Unit* unit = world_->units.find(facts["unit"].id<UnitId>())) {
      entry.side = unit->side;
      entry.actor = unit->role;
    }
    entry.rating = facts["rating"].text();
    entry.combat = phrase.combat;
    entry.volley = phrase.volley;
    entry.tags = facts["tags"].texts();
    entry.heading = wording.fill(phrase.heading);
    entry.body = wording.fill(phrase.body);
    entry.reasons = facts["reasons"].texts();
    entry.against = facts["against"].texts();
    if (facts["chance"].is_number()) entry.chance = facts["chance"].real();
    entry.working = wording.fill(phrase.working);
    entry.verdict = wording.fill(phrase.verdict);
    entry.outcome = facts["outcome"].text();
    entry.ruling = step_->ruling;
    entry.chart = reading_in(facts);
    // Commentary is on the step's main event, so it is for those who heard that in the open.
    const Event& main = step_->story.front();
    const bool heard_main = contains(main, telling) && telling.kind != "secret-argument";
    if (amendment_ != nullptr && heard_main) {
      entry.commentary = amendment_->wording["commentary"].text();
      entry.struck = amendment_->struck;
      entry.starred = amendment_->wording["star"].flag();
      if (amendment_->wording.has("tags")) entry.tags = amendment_->wording["tags"].texts();
    }
    for (const int position : telling.rolls) {
      if (position < 0 || std::cmp_greater_equal(position, step_->rolls.size())) continue;
      const Roll& roll = step_->rolls[static_cast<std::size_t>(position)];
      const bool open_count = listener_->viewer.is_umpire() || step_->seed < listener_->secret_seed;
      entry.rolls.push_back({roll.stream, open_count ? std::optional(roll.n) : std::nullopt, roll.sides,
                             roll.face, roll.entered});
    }
    return entry;
  }

  [[nodiscard]] std::optional<ChartReading> reading_in(const Value& facts) const {
    if (!facts.has("chart")) return std::nullopt;
    for (const std::shared_ptr<const Chart>& chart : book_->rules->charts()) {
      if (chart->id != facts["chart"].text()) continue;
      ChartReading reading{.chart = chart, .row = facts["row"].number()};
      if (facts.has("column")) reading.columns = {facts["column"].number()};
      if (facts.has("unshifted")) reading.unshifted = {facts["unshifted"].number()};
      return reading;
    }
    return std::nullopt;
  }

  void note_wording(const Telling& telling, StoryEntry& entry) const {
    for (const std::string& key : wording_keys()) {
      if (!telling.facts.has(key == "reasons" ? "claim" : key) ||
          (key == "reasons" && !telling.facts.has("by")))
        continue;
      const bool changed = amendment_ != nullptr && amendment_->wording.has(key);
      const Value& words = changed ? amendment_->wording[key] : telling.facts[key];
      // Struck words stay with the umpire, who may restore them.
      if (entry.struck && !listener_->viewer.is_umpire()) continue;
      entry.wording.set(key, words.is_null() ? Value(Value::List()) : words);
    }
  }

  const Rulebook* book_;
  const World* world_;
  const Step* step_;
  const Listener* listener_;
  const Amendment* amendment_;
};

}  // namespace

const std::vector<Phrase>& core_phrases() {
  static const std::vector<Phrase> phrases{
      {.kind = "turn", .body = "Turn {turn} begins[, at {time}]", .opens = true},
      {"sealed-order", "{order}[ to {to}]", "{by}'s sealed order"},
      {"orders", "{orders}", "The orders are opened"},
      {"takes-effect", "{by}'s argument takes effect"},
      {"overtaken", "Part of {by}'s argument comes to nothing[: {why}]"},
      {"turn-set", "It is now turn {turn}"},
      {"ruling", "{note}"},
      {"bare-ruling", "Nothing changes"},
      {"summary", "{text}", "Turn {turn} in brief"},
      {"finding", "{text}", "Finding[ about {by}]"},
      {"narration", "{text}", "What happened after {by}'s argument"},
      {"disclosure", "The umpire discloses {by}'s secret argument of turn {turn}"},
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
      {"modifier-weighed", "{name} now counts {add} for {unit}"},
      {"modifier-ends", "{name} no longer counts for {unit}"},
      {"report", "{report}"},
      {"scouted", "A report on {unit} goes to {viewers}[: {report}]"},
      {"message", "A message goes to {viewers}: \"{message}\""},
      {"victory", "Victory for {viewers}"},
      {"no-winner", "The game ends with no winner"},
  };
  return phrases;
}

std::string amended(const World& world, StepId step, std::string_view key, const std::string& original) {
  const Amendment* amendment = world.amendments.find(id_for<AmendmentId>(step));
  if (amendment == nullptr) return original;
  if (amendment->struck) return std::string(struck_words);
  return amendment->wording.has(key) ? amendment->wording[key].text() : original;
}

Value as_amended(const World& world, StepId step, const Value& argument) {
  Value now = with_amendments(argument, world.amendments.find(id_for<AmendmentId>(step)));
  for (const char* key : {"reasons", "against"}) {
    if (now[key].is_null())
      now.erase(key).set_some(key, Value::List(argument[key].list().size(), struck_words));
  }
  return now;
}

std::vector<StoryEntry> word_step(const Rulebook& book, const World& world, const Step& step,
                                  const Listener& listener) {
  return Teller(book, world, step, listener).tell();
}

}  // namespace sandtable
