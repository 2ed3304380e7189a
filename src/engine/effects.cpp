#include "engine/effects.hpp"

#include "engine/bans.hpp"
#include "engine/conditions.hpp"
#include "engine/disclosure.hpp"
#include "engine/renaming.hpp"
#include "engine/role_modifiers.hpp"
#include "json/names.hpp"
#include "model/amendments.hpp"
#include "model/turn_names.hpp"

namespace sandtable {
namespace {

Unit& unit_in_play(Play& play, const Effect& effect, const Cause& cause) {
  Unit& unit = play.world.units.at(effect.unit());
  play.require_unless_forced(unit.status != Status::out || cause.is_ruling(),
                             say("is-out", {{"unit", unit.id}}));
  return unit;
}

void change_track(Play& play, const Effect& effect, const Cause& cause) {
  Track& track = play.world.tracks.at(effect.fields["track"].id<TrackId>());
  const int from = track.value;
  track.value = std::clamp(effect.has("set") ? effect.number("set") : from + effect.number("add"), track.min,
                           track.max);
  const Value facts = Value::object({{"track", track.id}, {"was", from}, {"now", track.value}});
  // Even a track that stays put is news to those who heard the argument, but it must not betray a secret one.
  if (track.value == from && track.audience.is_public())
    return play.tell(cause.witnesses, "track-stays", facts);
  const Audience watchers = track.value == from ? Audience() : track.audience;
  play.tell({{watchers, "track", facts, {}},
             {cause.witnesses, "track-changed", Value::object({{"track", track.id}}), {}}});
}

void write_stat(Play& play, Unit& unit, const StatId& stat, int value, Telling for_witnesses) {
  const int from = unit.stat(stat);
  unit.stats.put({stat, std::clamp(value, 0, limits::number)});
  if (!play.is_heard()) return;
  Audience watchers = play.scenario().audience_of(stat, unit);
  if (watchers.is_public()) watchers = unit.onlookers();
  if (unit.stat(stat) == from) watchers = {};
  for_witnesses.facts.set("unit", unit.id).set("stat", stat);
  const Value facts =
      Value::object({{"unit", unit.id}, {"stat", stat}, {"was", from}, {"now", unit.stat(stat)}});
  play.tell({{watchers, "stat", facts, {}}, std::move(for_witnesses)});
}

void change_stat(Play& play, const Effect& effect, const Cause& cause) {
  Unit& unit = unit_in_play(play, effect, cause);
  const auto stat = effect.fields["stat"].id<StatId>();

  const bool gains_it = effect.has("set") && play.rules().traits().counters_take_any_stat;
  play.require(unit.stats.find(stat) != nullptr || gains_it,
               say("lacks-stat", {{"unit", unit.id}, {"stat", stat}}), Fault::unknown_name);
  if (effect.has("add")) return add_to_stat(play, unit, stat, effect.number("add"), cause.witnesses);
  write_stat(play, unit, stat, effect.number("set"), {cause.witnesses, "stat-changed", Value::object(), {}});
}

void change_condition(Play& play, const Effect& effect, const Cause& cause) {
  Unit& unit = unit_in_play(play, effect, cause);
  const std::string& condition = effect.text("condition");
  const bool on = effect.on();
  play.require(condition != last_seen_condition, say("only-by-hiding"));
  if (is_own_word(play.rules(), condition)) return mark_in_own_word(play, unit, condition, on, cause);
  if (unit.is(condition) == on) return;
  if (condition != hidden_condition) {
    unit.set_condition(condition, on);
    play.tell(unit.onlookers(), on ? "condition-on" : "condition-off",
              Value::object({{"unit", unit.id}, {"condition", condition}}));
  } else if (on) {
    play.require(unit.in_play(), say("cannot-hide", {{"unit", unit.id}}));
    unit.sight({Audience::everyone(), unit.at, {}, play.world.turn.number});
    play.tell(unit.onlookers(), "hidden", Value::object({{"unit", unit.id}}));
    unit.set_condition(condition, true);
  } else {
    bring_into_sight(play, unit);
  }
}

// `set` weighs anew each modifier with the label, and removes it at 0.
void weigh_modifier(Play& play, Unit& unit, const Effect& effect, const Cause& cause) {
  play.require(!effect.has("add"), say("add-or-set"), Fault::bad_command);
  const Viewer asker = cause.is_ruling() ? Viewer::umpire() : play.cast().viewer(cause.by);
  const int weight = effect.number("set");
  bool found = false;
  const std::string wanted = slug(effect.text("label"));
  const auto is_meant = [&](const Modifier& modifier) {
    return slug(label_of(play.world, modifier)) == wanted && modifier.audience.includes(asker) &&
           !unit.hidden_from(asker);
  };
  unit.modifiers.edit_if(is_meant, [&](Modifier& modifier) {
    const Term term = term_for(play.world, modifier);
    found = true;
    modifier.add = weight;
    const Audience told = modifier.audience.is_public() ? unit.onlookers() : Audience();
    play.tell(told, weight == 0 ? "modifier-ends" : "modifier-weighed",
              Value::object(
                  {{"unit", unit.id}, {"label", term.label}, {"add", weight}, {"said", list_of(term.said)}}));
  });
  play.require(found, say("lacks-modifier", {{"unit", unit.id}, {"label", effect.text("label")}}),
               Fault::unknown_name);
  unit.modifiers.erase_if([](const Modifier& modifier) { return modifier.add == 0; });
}

void give_modifier(Play& play, const Effect& effect, const Cause& cause) {
  if (effect.role() || effect.side()) return give_role_modifier(play, effect, cause);
  Unit& unit = unit_in_play(play, effect, cause);
  if (effect.has("set")) return weigh_modifier(play, unit, effect, cause);
  const int add = effect.has("add") ? effect.number("add") : 1;
  const std::string unnamed = add < 0 ? "Penalty" : "Bonus";
  const Modifier modifier{
      .label = effect.text("label").empty() ? unnamed : effect.text("label"),
      .add = add,
      .until = effect.has("until") ? enum_for<Until>(effect.text("until"), until_words()) : Until::removed,
      .applies = effect.text("applies"),
      .audience = cause.audience(),
      .turn = play.world.turn.number,
      .step = play.step(),
      .by = cause.by,
      .said = cause.said};
  unit.modifiers.push_back(modifier);
  play.tell(cause.is_ruling() && cause.audience().is_public() ? unit.onlookers() : cause.witnesses,
            "modifier",
            Value::object({{"unit", unit.id},
                           {"label", modifier.label},
                           {"add", add},
                           {"until", word_for(modifier.until, until_words())}}));
}

Words report_on(const Unit& unit) {
  const auto number = [](const Stat& stat) {
    return Value::object({{"stat", stat.id}, {"now", stat.value}});
  };
  return say("sighting", {{"unit", unit.id},
                          {"whereabouts", unit.at},
                          {"unplaced", !unit.at && unit.in_play()},
                          {"absent", !unit.at && !unit.in_play()},
                          {"stats", list_of(unit.stats, number)}});
}

void reveal(Play& play, const Effect& effect, const Cause& cause) {
  Unit& unit = unit_in_play(play, effect, cause);
  const Audience audience = effect.audience();
  unit.sight({audience, unit.at, unit.stats, play.world.turn.number});
  const Words report = report_on(unit);
  let_know_of(play, unit, audience);
  if (audience.is_public()) {
    unit.set_condition(hidden_condition, false);
    return play.tell(audience, "report",
                     Value::object({{"unit", unit.id}, {"report", report}}).set_some("side", unit.side));
  }
  play.send_note({.audience = audience, .is_sighting = true, .report = report});
  const Value facts = Value::object({{"unit", unit.id}, {"viewers", list_of(audience.viewers())}})
                          .set_some("side", unit.side);
  play.tell({{Audience(), "scouted", Value(facts).set("report", report), {}},
             {cause.witnesses, "scouted", facts, {}}});
}

// The recipient gets the bare note. Only its sender's story says where it came from.
void send_message(Play& play, const Effect& effect, const Cause& cause) {
  play.send_note({.audience = effect.audience(), .text = effect.text("text"), .said = cause.said});
  play.tell(cause.is_ruling() ? Audience() : Audience(cause.by), "message",
            Value::object({{"viewers", effect.fields["audience"]}, {"message", effect.text("text")}}));
}

void remove_unit(Play& play, const Effect& effect) {
  Unit& unit = play.world.units.at(effect.unit());
  play.require(unit.status != Status::out, say("is-out", {{"unit", unit.id}}));
  remove_from_play(play, unit, "removed");
}

// What was to last for the next turn too has now only this one left.
template <class Terms>
void count_down(Terms& terms) {
  for (auto& term : terms) term.until = term.until == Until::next_turn ? Until::turn : term.until;
}

void set_turn(Play& play, const Effect& effect) {
  play.require(effect.number("set") >= 1, say("turns-from-one"), Fault::bad_command);
  play.world.turn.number = effect.number("set");
  play.tell(Audience::everyone(), "turn-set", Value::object({{"turn", play.world.turn.number}}));
}

}  // namespace

void add_to_stat(Play& play, Unit& unit, const StatId& stat, int add, const Audience& witnesses) {
  write_stat(play, unit, stat, unit.stat(stat) + add,
             play.is_heard() ? Telling{witnesses,
                                       add < 0 ? "stat-lost" : "stat-gained",
                                       Value::object({{"amount", std::abs(add)}}),
                                       {}}
                             : Telling());
}

void move_unit(Play& play, Unit& unit, const PlaceId& to, const std::string& told_as) {
  if (unit.at == to) return;
  // A spy learns where a secret counter is, and cannot follow it afterwards.
  if (unit.side && unit.known_to != Audience()) unit.known_to = Audience(unit.side);
  if (play.is_heard()) {
    // On a free map, a short move starts and ends in the same region.
    const auto name = [&play](const PlaceId& place) {
      return play.board()->name_of(place, play.world.landmarks);
    };
    const bool goes_far = play.board() == nullptr || !play.board()->free || name(unit.at) != name(to);
    play.tell(unit.onlookers(), goes_far ? told_as : "shift",
              Value::object({{"unit", unit.id}, {"to", to}}).set_some("from", unit.at));
  }
  unit.at = to;
  unit.status = Status::in_play;
  unit.end_modifiers(Until::moved);
}

void let_know_of(Play& play, Unit& unit, const Audience& audience) {
  if (unit.known_to == Audience()) return;
  unit.known_to = unit.known_to.with(audience);
  if (audience.is_public() && unit.in_play()) bring_into_sight(play, unit);
}

void bring_into_sight(Play& play, Unit& unit) {
  if (std::exchange(unit.known_to, {}) != Audience()) unit.secret = false;
  unit.set_condition(hidden_condition, false);
  play.tell(unit.onlookers(), "seen", Value::object({{"unit", unit.id}}).set_some("at", unit.at));
}

void remove_from_play(Play& play, Unit& unit, const std::string& told_as) {
  unit.status = Status::out;
  unit.at = {};
  unit.conditions.clear();
  unit.modifiers = {};
  play.tell(unit.onlookers(), told_as, Value::object({{"unit", unit.id}}));
}

void begin_next_turn(Play& play) {
  for (Unit& unit : play.world.units) {
    unit.end_modifiers(Until::turn);
    unit.modifiers.edit_if([](const Modifier& modifier) { return modifier.until == Until::next_turn; },
                           [](Modifier& modifier) { modifier.until = Until::turn; });
  }
  const auto has_run_out = [](const auto& term) { return term.until == Until::turn; };
  play.world.bans.erase_if(has_run_out);
  play.world.role_modifiers.erase_if(has_run_out);
  count_down(play.world.bans);
  count_down(play.world.role_modifiers);
  const int turn = ++play.world.turn.number;
  if (!play.is_heard()) return;
  play.tell(Audience::everyone(), "turn",
            Value::object({{"turn", turn}})
                .set_some("time", play.scenario().time_of(turn))
                .set_some("turn_name", name_of_turn(play.scenario(), play.world, turn)));
}

std::vector<Form> core_effects() {
  using enum FieldType;
  using enum Need;
  const FormField which{"unit", unit, required};
  const FormField one{"unit", unit, subject};
  const FormField many{"units", group, subject};
  return {
      {"track",
       "Change a track",
       {{"track", track, required}, {"add", number, one_of}, {"set", number, one_of}}},
      {"stat",
       "Change a unit's number",
       {one, many, {"stat", stat, required}, {"add", number, one_of}, {"set", number, one_of}}},
      {"move", "Move a unit", {which, {"to", place, required}}},
      {"modifier",
       "Give a bonus or penalty",
       {one,
        many,
        {"role", role, subject},
        {"side", side, subject},
        {"add", number},
        {"set", number},
        {"label", text},
        {"until", choice, optional, until_words()},
        {"applies", choice, optional, {"fire", "melee"}}}},
      {"condition", "Hide or mark a unit", {one, many, {"condition", word, required}, {"on", flag}}},
      forbid_form(),
      rename_form(),
      {"remove", "Remove a unit", {which}},
      {"reveal", "Reveal a unit", {which, {"audience", audience, required}}},
      {"tell", "Send a private message", {{"audience", audience, required}, {"text", text, required}}},
      {"turn", "Set the turn", {{"set", number, required}}},
  };
}

void apply_core_effect(Play& play, const Effect& effect, const Cause& cause) {
  const std::string& kind = effect.kind();
  if (kind == "track") change_track(play, effect, cause);
  if (kind == "stat") change_stat(play, effect, cause);
  if (kind == "move") move_unit(play, unit_in_play(play, effect, cause), effect.place("to"), "move");
  if (kind == "condition") change_condition(play, effect, cause);
  if (kind == "modifier") give_modifier(play, effect, cause);
  if (kind == "reveal") reveal(play, effect, cause);
  if (kind == "tell") send_message(play, effect, cause);
  if (kind == "turn") set_turn(play, effect);
  if (kind == "forbid") forbid(play, effect, cause);
  if (kind == "rename") rename(play, effect, cause);
  if (kind == "remove") remove_unit(play, effect);
  if (kind == "spy") spy(play, effect, cause);
}

}  // namespace sandtable
