// The view as the protocol gives it. Programs depend on every name here: add, and never rename.

#include "core/view.hpp"

#include <functional>

namespace sandtable {
namespace {

template <class T>
Value or_null(const std::optional<T>& maybe) {
  return maybe ? Value(*maybe) : Value();
}

template <class Rows, class Convert>
Value by_id(const Rows& rows, Convert convert) {
  Value::Fields fields;
  for (const auto& row : rows) fields.push_back({row.id.str(), convert(row)});
  return fields;
}

Value encode_effects(const std::vector<Effect>& effects) {
  return list_of(effects, [](const Effect& effect) { return effect.fields; });
}

Value encode_role(const RoleView& role) {
  return Value::object({{"name", role.name}, {"side", role.side}, {"done", role.done}})
      .set_some("commands", role.commands)
      .set_some("team", role.team)
      .set_some("bot", role.bot)
      .set_some("left", role.left)
      .set_some("briefing", list_of(role.briefing));
}

Value encode_modifier(const ModifierView& modifier) {
  return Value::object({{"label", modifier.label},
                        {"add", modifier.add},
                        {"until", word_for(modifier.until, until_words())}})
      .set_some("applies", modifier.applies)
      .set_some("secret", modifier.secret);
}

Value encode_place(const PlaceId& place, const View& view) {
  const bool free = view.board && view.board->free;
  const std::optional<Spot> spot = view.on_a_table() || free ? spot_of(place) : std::nullopt;
  if (!spot) return place ? Value(place) : Value();
  if (free) return Value::object({{"x", spot->at.x}, {"y", spot->at.y}});
  return Value::object({{"x", spot->at.x}, {"y", spot->at.y}, {"facing", spot->facing.value_or(0)}});
}

Value encode_line(const Line& line) {
  return list_of(line, [](Point point) { return Value::List{point.x, point.y}; });
}

Value encode_feature(const Feature& feature) {
  return Value::object({{"kind", word_for(feature.kind, ground_words())},
                        {feature.runs() ? "line" : "outline", encode_line(feature.line)}})
      .set_some("name", feature.name);
}

Value encode_check(const Check& check) {
  const auto encode_deed = [](const Check::Deed& deed) {
    return Value::object({{"label", deed.label}, {"command", deed.command}});
  };
  return Value::object({{"text", check.text}}).set_some("deeds", list_of(check.deeds, encode_deed));
}

Value encode_aim(const Aim& aim) {
  const auto encode_need = [](const Aim::Need& need) {
    return Value::object({{"text", need.text}, {"met", need.met}});
  };
  return Value::object(
      {{"side", aim.side}, {"title", aim.title}, {"needs", list_of(aim.needs, encode_need)}});
}

Value encode_unit(const UnitView& unit, const View& view) {
  const Figures& figures = unit.figures;
  Value as_of;
  for (const StatView& stat : unit.stats) as_of.set_some(stat.id.str(), or_null(stat.as_of));
  return Value::object({{"name", unit.name},
                        {"side", unit.side},
                        {"status", word_for(unit.status, status_words())},
                        {"at", encode_place(unit.at, view)},
                        {"stats", by_id(unit.stats, std::mem_fn(&StatView::value))},
                        {"conditions", list_of(unit.conditions)},
                        {"modifiers", list_of(unit.modifiers, encode_modifier)}})
      .set_some("stats_as_of", as_of)
      .set_some("kind", unit.kind)
      .set_some("role", unit.role)
      .set_some("label", figures.label)
      .set_some("formation", figures.formation)
      .set_some("front", figures.front > 0 ? Value(figures.front) : Value())
      .set_some("depth", figures.depth > 0 ? Value(figures.depth) : Value())
      .set_some("colour", figures.colour)
      .set_some("part_of", figures.part_of)
      .set_some("carrier", figures.carrier)
      .set_some("secret", unit.secret);
}

Value encode_fact(const FactView& fact) {
  return Value::object({{"by", fact.by}, {"text", fact.text}})
      .set_some("at", fact.at)
      .set_some("label", fact.label)
      .set_some("secret", fact.secret)
      .set_some("step", or_null(fact.step));
}

Value encode_note(const NoteView& note) {
  Value value = Value::object({{"turn", note.turn}, {"text", note.text}}).set_some("from", note.from);
  if (note.id)
    value.set("id", note.id)
        .set("audience", list_of(note.to))
        .set("held", note.held)
        .set("delivered", note.delivered);
  return value;
}

Value encode_template(const TemplateOffer& offer) {
  const auto encode_draft = [](const Draft& draft) {
    return Value::object({{"claim", draft.claim}, {"effects", encode_effects(draft.effects)}})
        .set_some("choice", draft.choice);
  };
  return Value::object(
             {{"id", offer.id}, {"label", offer.label}, {"drafts", list_of(offer.drafts, encode_draft)}})
      .set_some("secret", offer.secret)
      .set_some("attack", offer.attack);
}

Value encode_offer(const Offer& offer) {
  const auto encode_field = [](const OfferField& field) {
    return Value::object({{"name", field.name}, {"type", word_for(field.type, field_type_words())}})
        .set_some("choices", list_of(field.choices))
        .set_some("labels", list_of(field.labels))
        .set_some("chosen", field.chosen)
        .set_some("label", field.label);
  };
  return Value::object({{"do", offer.verb},
                        {"by", offer.by},
                        {"label", offer.label},
                        {"fields", list_of(offer.fields, encode_field)}})
      .set_some("ticks", list_of(offer.ticks, encode_field))
      .set_some("totals", list_of(offer.totals, encode_field))
      .set_some("takes_more", offer.takes_more)
      .set_some("aside", offer.aside)
      .set_some("sealed", offer.sealed)
      .set_some("templates", list_of(offer.templates, encode_template));
}

Value encode_roll(const RollView& roll) {
  return Value::object({{"stream", roll.stream}})
      .set_some("n", or_null(roll.n))
      .set("sides", roll.sides)
      .set("face", roll.face)
      .set("entered", roll.entered);
}

Value encode_story_entry(const StoryEntry& entry) {
  return Value::object({{"turn", entry.turn}, {"kind", entry.kind}, {"text", entry.text()}})
      .set_some("step", or_null(entry.step))
      .set_some("by", entry.by)
      .set_some("outcome", entry.outcome)
      .set_some("rolls", list_of(entry.rolls, encode_roll))
      .set_some("secret", entry.secret)
      .set_some("ruling", entry.ruling)
      .set_some("struck", entry.struck)
      .set_some("starred", entry.starred)
      .set_some("tags", list_of(entry.tags));
}

Value encode_combat(const Combat& combat) {
  const auto encode_score = [](const Score& score) {
    const auto encode_term = [](const Term& term) {
      return Value::object({{"label", term.label}, {"value", term.value}});
    };
    return Value::object(
        {{"side", score.side}, {"total", score.total()}, {"terms", list_of(score.terms, encode_term)}});
  };
  return Value::object({{"at", combat.at}, {"sides", list_of(combat.sides)}})
      .set_some("scores", list_of(combat.scores, encode_score))
      .set_some("odds", combat.odds ? encode_odds(*combat.odds) : Value());
}

Value encode_floor(const Floor& floor) {
  const auto encode_remark = [](const Remark& remark) {
    return Value::object(
        {{"by", remark.by}, {"text", remark.text}, {"against", remark.against}, {"weight", remark.weight}});
  };
  Value value = Value::object({{"by", floor.by},
                               {"claim", floor.claim},
                               {"reasons", list_of(floor.reasons)},
                               {"remarks", list_of(floor.remarks, encode_remark)}});
  if (floor.rung) value.set("rating", floor.rung->id).set("chance", floor.rung->chance.str());
  if (floor.chance) value.set("chance", floor.chance->str());
  for (const auto& [key, part] : floor.rating.fields()) value.set(key, part);
  return value.set_some("against", list_of(floor.against))
      .set_some("working", floor.working)
      .set_some("secret", floor.secret)
      .set_some("effects", encode_effects(floor.effects));
}

// What a facilitator keeps beside the story.
void add_facilitation(const View& view, Value& value) {
  const Situation& situation = view.situation;
  Value chits;
  for (const auto& [role, count] : situation.chits) chits.set(role.str(), count);
  Value projects;
  for (const TrackView& track : view.tracks) {
    if (track.project)
      projects.set(track.id.str(),
                   Value::object({{"name", track.name}, {"done", track.value}, {"needs", track.max}})
                       .set_some("side", track.side));
  }
  const auto encode_trigger = [](const Trigger& trigger) {
    return Value::object({{"by", trigger.by}, {"claim", trigger.claim}, {"trigger", trigger.when}})
        .set_some("step", or_null(trigger.step));
  };
  const auto encode_inject = [](const Inject& inject) {
    return Value::object({{"name", inject.name},
                          {"text", inject.text},
                          {"audience", list_of(inject.audience.viewers())}})
        .set_some("turn", inject.turn > 0 ? Value(inject.turn) : Value())
        .set_some("effects", inject.effects);
  };
  const auto encode_objective = [](const Objective& objective) {
    return Value::object({{"by", objective.role}, {"objective", objective.number}, {"text", objective.text}})
        .set_some("own", objective.own)
        .set_some("umpire", objective.umpire)
        .set_some("note", objective.note);
  };
  value.set("method", situation.method)
      .set_some("order", list_of(situation.order))
      .set_some("chits", chits)
      .set_some("projects", projects)
      .set_some("triggers", list_of(situation.triggers, encode_trigger))
      .set_some("injects", by_id(situation.injects, encode_inject))
      .set_some("objectives", list_of(situation.objectives, encode_objective));
}

}  // namespace

Value encode_odds(const Odds& odds) {
  Value value = Value::object();
  for (const Chance& chance : odds.chances) value.set(chance.outcome, chance.chance.str());
  return value;
}

Value encode_view(const View& view) {
  Value value = Value::object({{"scenario", view.scenario},
                               {"title", view.title},
                               {"viewer", view.viewer.id},
                               {"turn", view.turn.number},
                               {"phase", view.turn.phase},
                               {"active", list_of(view.turn.active)},
                               {"prompt", view.situation.prompt},
                               {"over", view.turn.over},
                               {"winners", list_of(view.turn.winners)},
                               {"seed_hash", view.seed_hash}});
  if (!view.next_seed_hash.empty()) {
    value.set("seed", view.revealed_seeds.back().seed).set("next_seed_hash", view.next_seed_hash);
  }
  add_facilitation(view, value);
  const auto encode_seed = [](const RevealedSeed& seed) {
    return Value::object({{"seed", seed.seed}, {"seed_hash", seed.hash}});
  };
  return std::move(
      value.set_some("revealed_seeds", list_of(view.revealed_seeds, encode_seed))
          .set_some("step", or_null(view.step))
          .set_some("time", view.time)
          .set_some("line", view.line > 0 ? Value(view.line) : Value())
          .set("options", by_id(view.options, std::mem_fn(&OptionView::value)))
          .set("sides",
               by_id(view.sides, [](const Side& side) { return Value::object({{"name", side.name}}); }))
          .set("roles", by_id(view.roles, encode_role))
          .set("tracks", by_id(view.tracks, std::mem_fn(&TrackView::value)))
          .set("units", by_id(view.units, [&view](const UnitView& unit) { return encode_unit(unit, view); }))
          .set_some("terrain", view.on_a_table() ? by_id(view.terrain, encode_feature) : Value())
          .set_some("checklist", list_of(view.situation.checklist, encode_check))
          .set_some("victory", list_of(view.situation.aims, encode_aim))
          .set("facts", list_of(view.facts, encode_fact))
          .set("notes", list_of(view.notes, encode_note))
          .set("combats", list_of(view.situation.combats, encode_combat))
          .set_some("floor", view.situation.floor ? encode_floor(*view.situation.floor) : Value())
          .set_some("lodged", list_of(view.situation.lodged, encode_floor))
          .set("offers", list_of(view.offers, encode_offer))
          .set("story", list_of(view.story, encode_story_entry)));
}

}  // namespace sandtable
