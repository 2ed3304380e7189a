#include "engine/play.hpp"
#include "engine/groups.hpp"
#include "engine/umpire.hpp"

#include <fmt/core.h>

#include <numeric>

namespace sandtable {

namespace {

struct RefusedEffect : Refusal {
  RefusedEffect(const Refusal& refusal, const Words& words)
      : Refusal(refusal), why(std::make_shared<const Value>(words)) {}

  std::shared_ptr<const Value> why;
};

}  // namespace

void Play::run(const Command& command) {
  const CommonRules& common = *setting_.book->common;
  if (command.verb() == set_out_verb) {
    set_out(*this, command.fields["options"]);
    rules().start(*this);
  } else if (const Verb* verb = find_form(setting_.book->grammar.commands, command.verb())) {
    verb->run(*this, command);
  } else {
    throw WrongType("there is no command called " + command.verb());
  }
  if (std::exchange(only_sealed, false)) return;
  rules().settle(*this);
  if (common.settle(*this)) rules().settle(*this);
}

void Play::go_on() {
  setting_.parent = std::exchange(setting_.step, StepId{number(step()) + 1});
  outcome.clear();
  results = {};
  rolls.clear();
  story.clear();
}

const Step& Play::past(StepId id) const {
  const Step* step = setting_.past(id);
  if (step == nullptr) {
    throw Refusal(Fault::unknown_name, fmt::format("There is no step {} on this line of play.", number(id)));
  }
  return *step;
}

const Step* Play::latest_that(const std::function<bool(const Step&)>& test) const {
  for (StepId id = parent(); setting_.numbered && id != StepId::start; id = setting_.numbered(id).parent) {
    if (test(setting_.numbered(id))) return &setting_.numbered(id);
  }
  return nullptr;
}

bool Play::require_unless_forced(bool kept, Fault fault, std::string_view message) const {
  if (!kept && !setting_.forced) throw Refusal::forceable(fault, std::string(message));
  return kept;
}

void Play::require(bool holds, std::string_view message) {
  if (!holds) throw Refusal(Fault::against_rules, std::string(message));
}

void Play::require_unless_forced(bool kept, const Words& why) const {
  if (!kept && !setting_.forced)
    throw RefusedEffect(Refusal::forceable(Fault::against_rules, setting_.book->wording(world)(why)), why);
}

void Play::require(bool holds, const Words& why, Fault fault) const {
  if (!holds) throw RefusedEffect(Refusal(fault, setting_.book->wording(world)(why)), why);
}

void Play::require_in_progress_unless_forced() const {
  require_unless_forced(!world.turn.over, "The game is over.");
}

int Play::take(Dice& dice, const StreamId& stream, int sides, std::string_view whose) {
  const Stream* known = world.streams.find(stream);
  Roll roll{.stream = stream, .n = known != nullptr ? known->rolled : 0, .sides = sides};
  dice.roll(roll, whose);
  if (!roll.entered) world.streams.put({stream, roll.n + 1});
  rolls.push_back(roll);
  return roll.face;
}

int Play::roll(const StreamId& stream, int sides, std::string_view whose) {
  return take(*setting_.dice, stream, sides, whose);
}

int Play::draw(const StreamId& stream, int sides) {
  return take(*setting_.draws, stream, sides, {});
}

std::vector<int> Play::last_rolls(int count) const {
  std::vector<int> positions(static_cast<std::size_t>(count));
  std::iota(positions.begin(), positions.end(), static_cast<int>(rolls.size()) - count);
  return positions;
}

void Play::apply(const std::vector<Effect>& effects, const Cause& cause) {
  for (const Effect& effect : effects) {
    // A name was checked when its effect was read, but an effect may wait for turns.
    if (effect.has("unit") && world.units.find(effect.unit()) == nullptr) {
      tell({}, "comes-to-nothing", Value::object({{"why", say("gone", {{"unit", effect.unit()}})}}));
      continue;
    }
    const std::size_t told = story.size();
    for (const char* key : {"to", "at"}) {
      const PlaceId place = effect.place(key);
      if (place && (board() == nullptr || !board()->has(place))) require(false, say("off-the-map"));
    }
    if (effect.has("units") && effect.kind() != "forbid") {
      apply_to_a_group(*this, effect, cause);
    } else if (!setting_.book->common->apply(*this, effect, cause)) {
      rules().apply(*this, effect, cause);
    }
    for (Event& event : std::span(story).subspan(cause.said.empty() ? story.size() : told)) {
      for (Telling& telling : event) {
        if (!telling.facts.has("said")) telling.facts.set("said", list_of(cause.said));
      }
    }
  }
}

void Play::apply_unheard(const Effect& effect, const Cause& cause) {
  const std::size_t told = story.size();
  try {
    rules().apply(*this, effect, cause);
  } catch (const RefusedEffect&) {
    // To say which unit was passed over would say that it was there.
    story.resize(told);
  }
  story.resize(told);
}

void Play::apply_what_can_be(const std::vector<Effect>& effects, const Cause& cause) {
  for (const Effect& effect : effects) {
    if (const Value why = attempt(effect, cause, setting_.forced); !why.is_null())
      tell({}, "comes-to-nothing", Value::object({{"why", why}}));
  }
}

void Play::rehearse(const std::vector<Effect>& effects, const Cause& cause) {
  if (effects.empty()) return;
  if (!world.units.is_indexed()) return Play(*this).apply(effects, cause);
  // An index shows that no unit has changed in this step, so they can be lent, and put back as they were
  // before.
  Units lent = std::exchange(world.units, {});
  Play rehearsal = *this;
  rehearsal.world.units = std::move(lent);
  std::exception_ptr refusal;
  try {
    rehearsal.apply(effects, cause);
  } catch (...) {
    refusal = std::current_exception();
  }
  world.units = std::move(rehearsal.world.units);
  world.units.go_back_to(before().units);
  if (refusal) std::rethrow_exception(refusal);
}

Value Play::attempt(const Effect& effect, const Cause& cause, bool forced) {
  Play trial = *this;
  trial.setting_.forced = forced;
  try {
    trial.apply({effect}, cause);
  } catch (const RefusedEffect& refusal) {
    return *refusal.why;
  }
  world = std::move(trial.world);
  story = std::move(trial.story);
  return {};
}

void Play::tell(Audience audience, std::string kind, Value facts) {
  story.push_back({{std::move(audience), std::move(kind), std::move(facts), {}}});
}

void Play::send_note(Note note) {
  note.id = new_id(world.notes);
  note.step = step();
  note.turn = world.turn.number;
  world.notes.put(std::move(note));
}

}  // namespace sandtable
