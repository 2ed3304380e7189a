#include "view/story.hpp"

#include <ranges>
#include "engine/wording.hpp"
#include "json/names.hpp"
#include "model/amendments.hpp"
#include "view/working_rows.hpp"

namespace sandtable {
namespace {

// The entry that a consequence belongs to. Some are told at the end of a step, after several fights and after
// the rolls for their leaders.
StoryEntry& cause_of(std::string_view kind, const UnitId& unit, std::vector<StoryEntry>& entries) {
  for (StoryEntry& entry : std::views::reverse(entries)) {
    if (kind == "destroyed" ? find_by(entry.consequences, unit, &Consequence::unit) != nullptr
                            : entry.kind != "fallen" || kind == "falls")
      return entry;
  }
  return entries.back();
}

// Tells one step to one viewer.
class Teller {
 public:
  Teller(const Rulebook& book, const World& world, const Step& step, const Listener& listener)
      : book_(&book),
        world_(&world),
        step_(&step),
        listener_(&listener),
        amendment_(amendment_to(world, step.id)),
        wording_(book.wording(world, step.id)) {}

  [[nodiscard]] std::vector<StoryEntry> tell() const {
    std::vector<StoryEntry> entries;
    const RoleId seal = amendment_ != nullptr ? amendment_->sealed_for : RoleId();
    if (seal && !may_open(seal)) return entries;
    for (const Event& event : step_->story) {
      const auto heard = std::ranges::find_if(
          event, [&](const Telling& telling) { return audience_of(telling).includes(listener_->viewer); });
      if (heard == event.end()) continue;
      const Value repeated = with_amendments(*world_, said_in(heard->facts), heard->facts);
      const Value facts = with_amendments(*world_, {step_->id}, repeated);
      const Phrase phrase = wording_.phrase_for(heard->kind, facts);
      // A ruling with no note has nothing to say beyond its effects.
      if (heard->kind == "bare-ruling" && step_->story.size() > 1) continue;
      const bool in_the_open = audience_of(*heard).is_public();
      if (!entries.empty() && !phrase.opens && phrase.heading.empty()) {
        const bool is_routine =
            contains(std::array{"goes-along", "marches", "turns", "attached", "detached", "forms", "set-up"},
                     heard->kind);
        const auto unit = facts["unit"].id<UnitId>();
        cause_of(heard->kind, unit, entries)
            .consequences.push_back({wording_.fill(phrase.body, facts), !in_the_open, is_routine, unit});
        if (entries.back().kind == "argument" && sets_a_track(facts))
          entries.back().settles.push_back(facts["track"].id<TrackId>());
      } else {
        StoryEntry& entry = entries.emplace_back(open(*heard, facts, phrase));
        entry.working_is_secret = !in_the_open || seal;
        entry.sealed = static_cast<bool>(seal);
        // A battle is no secret, though only the umpire hears its totals.
        entry.secret =
            seal || (!in_the_open && (!event.back().audience.is_public() || facts["secret"].flag()));
      }
      std::ranges::move(arrows_of(heard->kind, facts), std::back_inserter(entries.back().arrows));
      if (listener_->sees_steps) note_wording(repeated, entries.back());
    }
    if (listener_->viewer.is_umpire() && !entries.empty()) entries.front().overruled = step_->overruled;
    return entries;
  }

 private:
  [[nodiscard]] bool may_open(const RoleId& seal) const {
    const Role* role = listener_->plays_whole_side ? world_->cast->roles.find(seal) : nullptr;
    return Audience(seal).includes(listener_->viewer) ||
           (role != nullptr && role->side == listener_->viewer.side);
  }

  [[nodiscard]] bool sets_a_track(const Value& facts) const {
    return facts.has("track") && facts.has("now") &&
           std::ranges::any_of(step_->command["effects"].list(), [&facts](const Value& effect) {
             return effect["track"] == facts["track"] && effect.has("set");
           });
  }

  // Disclosure widens what was secret only because the argument was.
  [[nodiscard]] Audience audience_of(const Telling& telling) const {
    if (world_->turn.over && telling.facts["public_at_end"].flag()) return Audience::everyone();
    if (!contains(std::array{"argument", "modifier", "lodged-secret", "deal"}, telling.kind))
      return telling.audience;
    const Audience audience = as_disclosed(*world_, {step_->id}, telling.audience);
    return telling.kind == "modifier" ? as_disclosed(*world_, said_in(telling.facts), audience) : audience;
  }

  [[nodiscard]] StoryEntry open(const Telling& telling, const Value& facts, const Phrase& phrase) const {
    StoryEntry entry;
    if (listener_->sees_steps) entry.step = step_->id;
    entry.turn = telling.kind == "turn" || telling.kind == "summary" ? facts["turn"].number() : step_->turn;
    entry.kind = telling.kind;
    entry.by = facts["by"].id<RoleId>();
    entry.side = facts["side"].id<SideId>();
    if (const Role* role = world_->cast->roles.find(entry.by)) entry.side = role->side;
    entry.actor = entry.by;
    if (const Unit* unit = world_->units.find(facts["unit"].id<UnitId>())) {
      entry.side = unit->side;
      entry.actor = unit->role;
    }
    entry.rating = wording_(facts["rating"]);
    entry.combat = phrase.combat;
    entry.volley = phrase.volley;
    entry.tags = facts["tags"].texts();
    entry.heading = wording_.fill(phrase.heading, facts);
    entry.body = wording_.fill(phrase.body, facts);
    entry.reasons = facts["reasons"].texts();
    entry.against = facts["against"].texts();
    for (const Value& term : facts["standing"].list())
      (term["add"].number() < 0 ? entry.against : entry.reasons)
          .push_back(wording_(Value(term).set("say", "standing")));
    entry.judgement = joined({wording_(facts["first_rating"]), facts["rating_reason"].text()}, ": ");
    if (facts["chance"].is_number()) entry.chance = facts["chance"].real();
    entry.working = wording_.fill(phrase.working, facts);
    if (telling.kind != "argument") entry.working_rows = working_rows_of(facts["sums"], wording_);
    entry.weights = each_of(facts["weights"], std::mem_fn(&Value::number));
    entry.against_weights = each_of(facts["against_weights"], std::mem_fn(&Value::number));
    // It is said whether or not anything was left out, since only saying it at times would tell.
    const bool come_out = world_->turn.over && facts["public_at_end"].flag();
    if (facts["partial"].flag() && !listener_->viewer.is_umpire() && !come_out && !listener_->looks_back)
      entry.working = joined({entry.working, wording_(say("secrets-left-out"))}, ". ");
    entry.verdict = wording_.fill(phrase.verdict, facts);
    entry.outcome = facts["outcome"].text();
    // News that falls due in a forced step is no ruling of the umpire's.
    entry.ruling = step_->ruling && (telling.kind != "inject" || step_->command["do"].text() == "inject");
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

  void note_wording(const Value& facts, StoryEntry& entry) const {
    for (const std::string& key : wording_keys()) {
      if (key == "rating_reason" && entry.kind == "argument" && facts.has("rating") && !entry.struck) {
        entry.wording.set(key, amended(*world_, step_->id, key, facts[key].text()));
        continue;
      }
      if (!facts.has(key == "reasons" ? "claim" : key) || (key == "reasons" && !facts.has("by"))) continue;
      const bool changed = amendment_ != nullptr && amendment_->wording.has(key);
      const Value& words = changed ? amendment_->wording[key] : facts[key];
      // Struck words stay with the umpire, who may restore them.
      if (amendment_ != nullptr && amendment_->struck && !listener_->viewer.is_umpire()) continue;
      entry.wording.set(key, words.is_null() ? Value(Value::List()) : words);
    }
  }

  const Rulebook* book_;
  const World* world_;
  const Step* step_;
  const Listener* listener_;
  const Amendment* amendment_;
  Wording wording_;
};

}  // namespace

std::vector<StoryEntry> word_step(const Rulebook& book, const World& world, const Step& step,
                                  const Listener& listener) {
  return Teller(book, world, step, listener).tell();
}

}  // namespace sandtable
