// The view as the protocol gives it. Programs depend on every name here: add, and never rename.
#include <algorithm>

#include "base/text.hpp"
#include "view/view.hpp"

namespace sandtable {
namespace view_json {
namespace {

struct Encoder {
  const View* view;
  bool drawing;

  template <class T>
  Value operator()(const T& item) const;
  // `keys` is as FIELDS spells it.
  template <class... Members>
  Value object(std::string_view always, std::string_view keys, const Members&... members) const;
};

void put(Value& object, std::string_view always, std::string_view& keys, Value value) {
  const std::string_view key = trimmed(keys.substr(0, keys.find(',')));
  keys.remove_prefix(std::min(keys.size() - 1, keys.find(',')) + 1);
  if (key.ends_with('_')) {
    for (const auto& [inner, part] : value.fields()) object.set(inner, part);
  } else if ((" " + std::string(always) + " ").find(" " + std::string(key) + " ") != std::string::npos) {
    object.set(key, std::move(value));
  } else if (value != Value(0.0) || value.is_whole()) {
    object.set_some(key, std::move(value));
  }
}

// Gives every member of a struct its key, in order, so a member that is added and not listed stops the build.
// A key is left out when it is empty, unless it is among `always`. One that ends in _ is merged into its
// parent.
#define FIELDS(Type, always, ...)                             \
  Value fields_of(const Encoder& encode, const Type& whole) { \
    const auto& [__VA_ARGS__] = whole;                        \
    return encode.object(always, #__VA_ARGS__, __VA_ARGS__);  \
  }

// clang-format off
FIELDS(Turn, "phase active over winners", turn, phase, active, over, winners)
FIELDS(Side, "", id, name, adjective, colour, shape)
FIELDS(StatKind, "", id, name, seen_by, public_at_end, charted)
FIELDS(RoleView, "done", id, name, side, commands, team, done, left, briefing, bot, plural, ready, retired)
FIELDS(InEffect, "", kind, subject, side, text, lasts, secret, change)
// A view's has no step.
Value fields_of(const Encoder& encode, const Landmark& point) { return encode.object("", "id, name, at", point.id, point.name, point.at); }
FIELDS(OptionView, "", id, value, words)
FIELDS(TrackView, "", id, name, side, min, max, value, secret, mark, project)
FIELDS(StatView, "", id, name, value, secret, as_of)
FIELDS(ModifierView, "", label, add, until, applies, secret)
FIELDS(Figures, "", label, formation, front, depth, colour, part_of, carrier)
FIELDS(Reach, "move range", move, range)
FIELDS(UnitTraits, "", symbol, conceals, reach, reach_on_foot)
FIELDS(UnitView, "at conditions modifiers", id, name, kind, side, role, status, at, stat_details, conditions, modifiers, figures_, secret, picture, traits_)
FIELDS(FactView, "by", step, by, text, at, label, secret)
FIELDS(NoteView, "text", turn, from, text, id, audience, held, delivered)
FIELDS(RevealedSeed, "", seed, seed_hash)

FIELDS(Place, "", id, name, outline, adjacent, terrain, road_to, heart, clearance)
FIELDS(Scenery::When, "", unit, condition, option, choice)
FIELDS(Scenery, "", kind, name, lines, side, size, angle, when)
FIELDS(Feature, "", id, name, kind, line)

FIELDS(RollView, "entered", stream, n, sides, face, entered)
FIELDS(Chart, "", id, columns, rows, key, title, corner, row_names)
FIELDS(ChartReading, "", chart, columns, unshifted, row)
// Its unit is for the debrief, and the words need not have named it.
Value fields_of(const Encoder& encode, const Consequence& each) { return encode.object("", "text, secret, routine", each.text, each.secret, each.is_routine); }
FIELDS(WorkingRow, "", text, amount, is_total)
FIELDS(Arrow, "", kind, unit, target, from)
FIELDS(StoryEntry, "", step, turn, kind, by, side, heading, body, reasons, working, working_is_secret, verdict, outcome, rolls, chart, consequences, commentary, secret, sealed, ruling, struck, actor, rating, combat, volley, starred, tags, against, chance, judgement, overruled, weights, against_weights, working_rows, arrows, settles, wording)

FIELDS(OfferField, "", name, type, choices, labels, chosen, leads_to, label, barred, repeats)
FIELDS(Draft, "claim effects", choice, claim, effects)
FIELDS(TemplateOffer, "", id, label, secret, attack, drafts, rare)
FIELDS(Offer, "fields", verb, by, label, fields, aside, templates, sealed, counter, takes_more, ticks, totals)

FIELDS(Check::Action, "", label, command)
FIELDS(Check, "", text, deeds)
FIELDS(Aim::Need, "met", text, met)
FIELDS(Aim, "needs", side, title, needs)
FIELDS(Standing, "", role, done, left)
FIELDS(Arm, "", id, name, points, crew, regiment, brigaded)
FIELDS(Regiment, "", arm, men, number, state, name, colour)
FIELDS(Echelon, "", name, holds, leader)
FIELDS(ArmyList, "", arms, echelons, ready, famous, usual)
FIELDS(Recruiting, "", list_, points, armies)
FIELDS(Zone, "", name, side, outline)
FIELDS(MapMark, "", kind, name, side, at)
FIELDS(Score, "terms", side, terms, name)
FIELDS(Combat, "at", title, at, sides, scores, roll, odds, working, rule, dice, favours, chart)
FIELDS(Barred, "", target, why)
FIELDS(Rung, "", id, name, needs, chance)
FIELDS(Remark, "against", by, text, against, weight)
FIELDS(Floor, "claim reasons remarks", by, claim, reasons, rung, remarks, secret, effects, audience, against, rating_, working, chance, standing)
FIELDS(Trigger, "", step, by, claim, trigger, argument)
FIELDS(Inject, "", id, name, text, turn, audience, effects)
FIELDS(Objective, "", by, objective, text, own, umpire, note, points, measured, why)
FIELDS(Placing, "", side, points, out_of, place)

FIELDS(TerrainKey, "", terrain, effects)
FIELDS(TurnMark, "", turn, time, arrivals)
FIELDS(Prompts, "prompt", prompt, call, called, up_next, reminders, checklist, victory, terrain_key, turn_track)
FIELDS(Sequence, "", go, planning, sealed, resolving, passes_if_empty, private_to, order, standings, recruiting)
FIELDS(Highlights, "", acting, lit, started, spent, zones, map_marks)
FIELDS(Fighting, "combats", combats, clashes, barred, ranges, arc, marks)
FIELDS(Debate, "", ladder, argument_die, most_reasons, method, target, floor, lodged, chits, triggers, injects, objectives, placings, argues_outcome)
FIELDS(PlannedMove, "", unit, to, order, label, templates, closes)
FIELDS(Plan, "moves templates", turn, arguments, moves, templates)
FIELDS(Pasted, "", source, row, doubts)
FIELDS(SentView, "", from, sent_, returned, advice, slot, item, pasted_, replaced, due, would_move, would_argue, problem, would_open, could_force)
FIELDS(View, "units facts notes offers story", scenario, title, summary, viewer, step, turn_, line, time, situation_, seed_hash, revealed_seeds, next_seed_hash, board, option_details, sides, stats, roles, track_details, units, facts, terrain, notes, offers, story, inbox, sent_back, submitted, plan, in_effect, named_places, briefing)
// clang-format on
#undef FIELDS

template <class Rows, class Convert>
Value by_id(const Rows& rows, Convert convert) {
  Value::Fields fields;
  for (const auto& row : rows) fields.push_back({row.id.str(), convert(row)});
  return fields;
}

// These are no plain lists of members.
Value plain(const Encoder& /*encode*/, Until until) {
  return word_for(until, until_words());
}
Value plain(const Encoder& /*encode*/, Status status) {
  return word_for(status, status_words());
}
Value plain(const Encoder& /*encode*/, Ground ground) {
  return word_for(ground, ground_words());
}
Value plain(const Encoder& /*encode*/, Arrow::Kind kind) {
  static const std::vector<std::string> words{"march", "fire", "charge", "retreat"};
  return word_for(kind, words);
}
Value plain(const Encoder& /*encode*/, Symbol symbol) {
  return word_for(symbol, symbol_words());
}
Value plain(const Encoder& /*encode*/, FieldType type) {
  return word_for(type, field_type_words());
}
Value plain(const Encoder& /*encode*/, Scenery::Kind kind) {
  return word_for(kind, scenery_words());
}
Value plain(const Encoder& /*encode*/, ItemId item) {
  return static_cast<int>(item);
}
Value plain(const Encoder& /*encode*/, SeenBy seen_by) {
  return word_for(seen_by, {"public", "side", "umpire"});
}
Value plain(const Encoder& /*encode*/, const FilledForm& slip) {
  return slip.fields;
}
Value plain(const Encoder& /*encode*/, const Viewer& viewer) {
  return viewer.id;
}
Value plain(const Encoder& /*encode*/, const Audience& audience) {
  return list_of(audience.viewers());
}
Value plain(const Encoder& /*encode*/, const Point& point) {
  return Value::List{point.x, point.y};
}
Value plain(const Encoder& /*encode*/, const Fraction& fraction) {
  return fraction.str();
}
Value plain(const Encoder& /*encode*/, const Odds& odds) {
  return encode_odds(odds);
}
Value plain(const Encoder& /*encode*/, const Army& army) {
  return encode_army(army);
}
Value plain(const Encoder& /*encode*/, const Term& term) {
  return Value::object({{"label", term.label}, {"value", term.value}});
}

Value plain(const Encoder& encode, const Artwork& picture) {
  if (!picture) return {};
  return Value::object({{"width", picture.width}, {"height", picture.height}})
      .set_some("data", encode.drawing ? Value(picture.data) : Value());
}

Value plain(const Encoder& encode, const Board& board) {
  Value value = encode.object("", "places, sheet, unit, night_scene, picture", board.places, board.sheet,
                              board.unit, board.night_scene, board.picture);
  value.set("kind", board.free ? "free" : "areas")
      .set_some("scenery", encode.drawing ? encode(board.scenery) : Value());
  if (board.grid)
    value.set("kind", board.grid->has_hexes() ? "hexes" : "squares").set("columns", board.grid->columns());
  if (board.table)
    value.set("kind", "table").set("width", board.table->width).set("depth", board.table->depth);
  return value;
}

Value plain(const Encoder& encode, const Situation& now) {
  return encode.object<Prompts, Sequence, Highlights, Fighting, Debate>("", "_, _, _, _, _", now, now, now,
                                                                        now, now);
}

// These add what the protocol gives in a shape of its own.
void finish(const Encoder& encode, const UnitView& unit, Value& value) {
  const Board* board = encode.view->board.get();
  if (const std::optional<Spot> spot =
          board != nullptr && (board->table || board->free) ? spot_of(unit.at) : std::nullopt) {
    value.set("at", Value::object({{"x", spot->at.x}, {"y", spot->at.y}})
                        .set_some("facing", board->free ? Value() : Value(spot->facing.value_or(0))));
  } else if (!unit.at) {
    value.set("at", {});
  }
  Value as_of;
  for (const StatView& stat : unit.stats) as_of.set_some(stat.id.str(), encode(stat.as_of));
  value.set("stats", by_id(unit.stats, std::mem_fn(&StatView::value))).set_some("stats_as_of", as_of);
}

void finish(const Encoder& /*encode*/, const NoteView& note, Value& value) {
  if (note.id) value.set("held", note.held).set("delivered", note.delivered);
}

void finish(const Encoder& /*encode*/, const Feature& feature, Value& value) {
  if (!feature.runs()) value.set("outline", value["line"]).erase("line");
}

void finish(const Encoder& /*encode*/, const StoryEntry& entry, Value& value) {
  value.set("text", entry.text());
}
void finish(const Encoder& /*encode*/, const InEffect& item, Value& value) {
  value.set("words", item.words());
}

void finish(const Encoder& /*encode*/, const Offer& offer, Value& value) {
  value.erase("verb").set("do", offer.verb);
}
void finish(const Encoder& /*encode*/, const Score& score, Value& value) {
  value.set("total", score.total());
}

void finish(const Encoder& /*encode*/, const Floor& floor, Value& value) {
  if (floor.rung)
    value.erase("rung")
        .set("rating", floor.rung->id)
        .set("chance", floor.chance.value_or(floor.rung->chance).str());
}

void finish(const Encoder& /*encode*/, const Inject& inject, Value& value) {
  if (inject.turn == 0) value.erase("turn");
}

void finish(const Encoder& /*encode*/, const Plan& plan, Value& value) {
  value.set("go", plan.go());
}

void finish(const Encoder& /*encode*/, const SentView& sent, Value& value) {
  value.erase("returned").erase("advice").set("state", sent.returned ? "returned" : "waiting");
  if (sent.slot == 0) value.erase("slot");
  if (sent.returned)
    value.erase("text").set_some("own_text", sent.sent["text"]).set_some("text", sent.advice);
}

void finish(const Encoder& encode, const View& view, Value& value) {
  if (view.viewer.is_umpire() && view.inbox.empty()) value.set("inbox", Value::List());
  if (view.viewer.role && view.submitted.empty()) value.set("submitted", Value::List());
  Value projects;
  for (const TrackView& track : view.tracks) {
    if (track.project)
      projects.set(track.id.str(),
                   Value::object({{"name", track.name}, {"done", track.value}, {"needs", track.max}})
                       .set_some("side", track.side));
  }
  if (view.line == 0) value.erase("line");
  if (!view.next_seed_hash.empty()) value.set("seed", view.revealed_seeds.back().seed);
  value.set("options", by_id(view.options, std::mem_fn(&OptionView::value)))
      .set("tracks", by_id(view.tracks, std::mem_fn(&TrackView::value)))
      .set_some("projects", projects)
      .set_some("injects", by_id(view.situation.injects, encode));
}

template <class T>
constexpr bool is_roster = false;
template <class Row>
constexpr bool is_roster<Roster<Row>> = true;

template <class T>
Value Encoder::operator()(const T& item) const {
  if constexpr (requires { plain(*this, item); }) {
    return plain(*this, item);
  } else if constexpr (requires { *item; }) {
    return item ? (*this)(*item) : Value();
  } else if constexpr (std::is_convertible_v<T, Value>) {
    return item;
  } else if constexpr (is_roster<T>) {
    return by_id(item, *this);
  } else if constexpr (requires { typename T::mapped_type; }) {
    Value::Fields fields;
    for (const auto& [key, part] : item) fields.push_back({Value(key).text(), (*this)(part)});
    return fields;
  } else if constexpr (std::ranges::range<T>) {
    return list_of(item, *this);
  } else {
    Value value = fields_of(*this, item);
    if constexpr (requires { finish(*this, item, value); }) finish(*this, item, value);
    return value;
  }
}

template <class... Members>
Value Encoder::object(std::string_view always, std::string_view keys, const Members&... members) const {
  Value value = Value::object();
  (put(value, always, keys, (*this)(members)), ...);
  return value;
}

}  // namespace
}  // namespace view_json

Value encode_odds(const Odds& odds) {
  Value value = Value::object();
  for (const Chance& chance : odds.chances) value.set(chance.outcome, chance.chance.str());
  return value;
}

Value encode_view(const View& view, bool drawing) {
  return view_json::Encoder{&view, drawing}(view);
}

}  // namespace sandtable
