#include "rules/argument/saving.hpp"

#include <fmt/core.h>

#include "engine/effects.hpp"
#include "engine/sealed.hpp"
#include "json/names.hpp"
#include "rules/argument/arguments.hpp"
#include "rules/argument/fail_chits.hpp"
#include "rules/argument/triggers.hpp"

namespace sandtable::argument {
namespace {

// Null unless an argument succeeded at the step.
const Telling* success_at(const Step& step) {
  for (const Event& event : step.story) {
    const Telling& fullest = event.front();
    if (fullest.kind == "contest" || (fullest.kind == "argument" && step.outcome == "success"))
      return &fullest;
  }
  return nullptr;
}

std::vector<Effect> effects_of(const Play& play, const Step& step) {
  const Command command{{step.command}};
  if (command.verb() == "reroll") return failed_argument(play.world_before(step), command.by()).effects();
  if (command.verb() == "trigger") return triggered_argument(play.world_before(step), command).effects();
  for (const Value& contender : command.fields["arguments"].list()) {
    if (contender["by"].text() == step.outcome) return FilledForm{contender}.effects();
  }
  return command.effects();
}

// A sealed argument takes effect at the step that opens the seals.
const Step& took_effect_at(const Play& play, const Step& argued) {
  const auto id = id_for<AmendmentId>(argued.id);
  const auto leaves_it = [&id](const Step& step, bool sealed) {
    return std::ranges::any_of(step.changes, [&](const Change& change) {
      const auto* amendment = std::get_if<Amendment>(&change);
      return amendment != nullptr
                 ? amendment->id == id && static_cast<bool>(amendment->sealed_for) == sealed
                 : !sealed && change == Change(Removal{std::string(Amendment::part), id.str()});
    });
  };
  const Step* earliest = &argued;
  for (StepId later = play.parent(); later != argued.id && leaves_it(argued, true);
       later = play.past(later).parent) {
    if (leaves_it(play.past(later), false)) earliest = &play.past(later);
  }
  return *earliest;
}

StepId latest_against(const Play& play, const Viewer& victim) {
  const Step* latest = play.latest_that([&](const Step& step) {
    const Telling* success = success_at(step);
    return success != nullptr && has_heard(play.world, step.id, success->audience, victim) &&
           play.cast().roles.at(success->facts["by"].id<RoleId>()).side != victim.side;
  });
  if (latest != nullptr) return latest->id;
  throw Refusal(Fault::against_rules, "No other side has had a success to undo.");
}

// By the difference that the success made, so that whatever has happened since still stands.
void restore(Play& play, const Unit& was, const Unit& became, const Cause& cause) {
  Unit& unit = play.world.units.at(was.id);
  const auto was_spent = [&was](const Stat& stat) { return stat.value == 0 && was.stat(stat.id) > 0; };
  const bool came_back = unit.status == Status::out && was.status != Status::out &&
                         (became.status == Status::out || std::ranges::any_of(became.stats, was_spent));
  if (came_back) unit.status = was.status;
  for (const Stat& stat : was.stats) {
    if (const int lost = stat.value - became.stat(stat.id); lost != 0)
      add_to_stat(play, unit, stat.id, lost, cause.witnesses);
  }
  if (came_back || (unit.at == became.at && was.at != became.at)) {
    if (was.at) move_unit(play, unit, was.at, "move");
    unit.at = was.at;
    unit.status = was.status;
  }
  const auto mark = [&](const std::string& condition, bool on) {
    play.apply_what_can_be(
        {{{Value::object({{"kind", "condition"}, {"unit", was.id}, {"condition", condition}, {"on", on}})}}},
        cause);
  };
  for (const std::string& condition : became.conditions) {
    if (!was.is(condition)) mark(condition, false);
  }
  for (const std::string& condition : was.conditions) {
    if (!became.is(condition)) mark(condition, true);
  }
}

// Whatever the success ended or weighed anew, on a unit that is where it was.
void restore_modifiers(Unit& unit, const Unit& was, const Unit& became) {
  for (const Modifier& old : was.modifiers) {
    if (contains(became.modifiers, old) || !unit.in_play() ||
        (old.until == Until::moved && unit.at != was.at))
      continue;
    unit.modifiers.erase_if(
        [&old](const Modifier& each) { return each.step == old.step && each.label == old.label; });
    unit.modifiers.push_back(old);
  }
}

// The turn, the terrain and a project's effects, unless they have changed again.
void restore_the_rest(World& now, const World& was, const World& became) {
  now.turn.number = std::max(1, now.turn.number + was.turn.number - became.turn.number);
  for (const Feature& feature : was.terrain) {
    if (now.terrain.at(feature.id) == became.terrain.at(feature.id)) now.terrain.put(feature);
  }
  for (const Record& plan : became.records) {
    const Record* current = plan.kind == "project" ? now.records.find(plan.id) : nullptr;
    if (current == nullptr || current->fields["effects"] != plan.fields["effects"]) continue;
    const Record* old = was.records.find(plan.id);
    old != nullptr ? now.records.put(*old) : now.records.erase(plan.id);
  }
}

// Bans, alliances and roles' modifiers. The replay's own have ids from the saving argument's step.
template <class Term>
void restore_terms(Roster<Term>& now, const Roster<Term>& was, const Roster<Term>& became,
                   const Origin& origin) {
  now.erase_if(
      [&origin](const Term& term) { return term.origin.step == origin.step && term.origin.by == origin.by; });
  for (const Term& old : was) {
    if (!contains(became, old)) now.put(old);
  }
}

// Who and what is in the game, whose it is and what it is called.
std::vector<Effect> effects_that_restore_the_cast(const World& now, const World& was, const World& became) {
  std::vector<Effect> effects;
  const auto add = [&effects](const char* kind, Value fields) {
    effects.push_back({{fields.set("kind", kind)}});
  };
  const auto rename = [&](const char* key, const auto& before, const auto& after, const auto& current) {
    for (const auto& old : before) {
      const auto* row = current.find(old.id);
      if (row != nullptr && row->name != old.name && row->name == name_of(after, old.id))
        add("rename", Value::object({{key, old.id}, {"name", old.name}}));
    }
  };
  rename("side", was.cast->sides, became.cast->sides, now.cast->sides);
  rename("role", was.cast->roles, became.cast->roles, now.cast->roles);
  rename("unit", was.units.roster(), became.units.roster(), now.units.roster());
  rename("track", was.tracks, became.tracks, now.tracks);
  // The replay may have dealt an id to something that has not been made since.
  for (const Role& role : became.cast->roles) {
    const Role* old = was.cast->roles.find(role.id);
    if (now.cast->roles.find(role.id) == nullptr || role.retired == (old == nullptr || old->retired))
      continue;
    role.retired ? add("add-role", Value::object({{"name", role.id}}))
                 : add("retire-role", Value::object({{"role", role.id}}));
  }
  for (const Unit& unit : became.units) {
    const Unit* old = was.units.find(unit.id);
    if (old == nullptr) add("remove", Value::object({{"unit", unit.id}}));
    if (old != nullptr && (old->side != unit.side || old->role != unit.role))
      add("give", Value::object({{"unit", unit.id}}).set_some("side", old->side).set_some("role", old->role));
  }
  return effects;
}

void undo_success(Play& play, const Step& argued, const Telling& success, const Cause& saver) {
  const Step& applied = took_effect_at(play, argued);
  const Cause cause{success.facts["by"].id<RoleId>(), success.audience};
  const std::vector<Effect> effects = effects_of(play, argued);
  const World before = play.world_before(applied);
  Play replay = play;
  replay.world = before;
  for (const Effect& effect : effects) std::ignore = replay.attempt(effect, cause, true);

  for (const Track& track : replay.world.tracks) {
    const Track* was = before.tracks.find(track.id);
    const int back = (was != nullptr ? was->value : 0) - track.value;
    if (back != 0 && play.world.tracks.find(track.id) != nullptr)
      play.apply({{{Value::object({{"kind", "track"}, {"track", track.id}, {"add", back}})}}}, saver);
  }
  for (const Unit& was : before.units) {
    if (play.world.units.find(was.id) == nullptr || replay.world.units.find(was.id) == nullptr) continue;
    restore(play, was, replay.world.units.at(was.id), saver);
    Unit& unit = play.world.units.at(was.id);
    restore_modifiers(unit, was, replay.world.units.at(was.id));
    for (const Modifier& given : replay.world.units.at(was.id).modifiers) {
      const auto found = std::ranges::find_if(unit.modifiers, [&](const Modifier& each) {
        return given.step == play.step() && each.step == applied.id && each.by == cause.by &&
               each.label == given.label;
      });
      if (found == unit.modifiers.end()) continue;
      const Modifier& ended = *found;
      const Term term = term_for(play.world, ended);
      play.tell(ended.audience, "modifier-ends",
                Value::object({{"unit", unit.id}, {"label", term.label}, {"said", list_of(term.said)}}));
      unit.modifiers.erase_if([which = &ended](const Modifier& each) { return &each == which; });
    }
  }
  restore_the_rest(play.world, before, replay.world);
  const Origin origin{applied.id, cause.by};
  restore_terms(play.world.bans, before.bans, replay.world.bans, origin);
  restore_terms(play.world.role_modifiers, before.role_modifiers, replay.world.role_modifiers, origin);
  restore_terms(play.world.alliances, before.alliances, replay.world.alliances, origin);
  play.apply_what_can_be(effects_that_restore_the_cast(play.world, before, replay.world), saver);
  play.world.facts.erase(id_for<FactId>(argued.id));
  for (const Effect& effect : effects) play.rules().call_off(play, effect);
}

}  // namespace

Form saving_form(const Arguments& arguments) {
  Form form = arguments.form("save", "Saving argument", true);
  form.fields.push_back({"saves", FieldType::step});
  return form;
}

void make_saving_argument(Play& play, const Arguments& arguments, const Command& command) {
  play.require_in_progress_unless_forced();
  const Viewer victim = play.cast().viewer(command.by());
  const Step& argued =
      play.past(command.has("saves") ? command.fields["saves"].step() : latest_against(play, victim));
  const Telling* success = success_at(argued);
  if (success == nullptr)
    throw Refusal(Fault::against_rules, fmt::format("No argument succeeded at step {}.", number(argued.id)));
  Play::require(!sealed_for(play.world, argued.id),
                "That argument is still under seal, and has done nothing yet.");
  Play::require(!success->facts.has("other"), "A saving argument cannot itself be undone by one.");
  const auto other = success->facts["by"].id<RoleId>();
  const RecordId tried(fmt::format("saved:{}", number(argued.id)));
  const Record* earlier = play.world.records.find(tried);
  Play::require(earlier == nullptr || !earlier->fields["undone"].flag(),
                "That success has been undone already.");
  play.require_unless_forced(
      earlier == nullptr, "There has been a saving argument against that success, and only one is allowed.");
  play.require_unless_forced(play.cast().roles.at(other).side != victim.side,
                             "A saving argument is for the victim, and that success was their own side's.");
  play.require_unless_forced(
      has_heard(play.world, argued.id, success->audience, victim),
      fmt::format("{} does not know of that success.", name_of(play.cast().roles, command.by())));

  FilledForm argument = command;
  argument.fields.set("saves", argued.id);
  // To speak of it in the open would give it away.
  if (!has_heard(play.world, argued.id, success->audience, Viewer::room()) && !argument.has("audience"))
    argument.fields.set("audience", list_of(success->audience.viewers()));
  const Cause cause{command.by(), Arguments::audience_of(play.cast(), argument)};
  arguments.check(play, argument);
  // So that a refusal never depends on the die.
  Play rehearsal = play;
  undo_success(rehearsal, argued, *success, cause);
  const Outcome outcome = arguments.roll(play, argument, Value::object({{"other", other}}));
  Arguments::announce(play, 0, command.by(), cause.witnesses);
  if (arguments.is_spent(outcome))
    play.world.records.put({tried, "saved", Value::object({{"undone", outcome == Outcome::success}})});
  if (outcome != Outcome::success) return;
  play.tell(cause.witnesses, "saved", Value::object({{"other", other}}));
  undo_success(play, argued, *success, cause);
  play.apply_what_can_be(argument.effects(), cause);
}

}  // namespace sandtable::argument
