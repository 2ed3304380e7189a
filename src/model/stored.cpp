// The keys of the game file, format 1. Stored games depend on every name here: add, and never rename.

#include "json/reader.hpp"
#include "model/codec.hpp"
#include "model/step.hpp"

namespace sandtable {

// Inline, so that the codec finds these beside the structs.
inline namespace stored {
inline namespace {

using codec::Is;

STORED_FIELDS(Modifier, label, add, until, applies, audience, turn, step, by, said)
STORED_FIELDS(Sighting, audience, at, stats, turn)
STORED_FIELDS(Figures, label, formation, front, depth, colour, part_of, carrier)
STORED_FIELDS(Feature, id, name, kind, line)
STORED_FIELDS(Artwork, id, data, width, height)
STORED_FIELDS(Track, id, name, side, min, max, value, audience, mark, project)
STORED_FIELDS(Fact, id, step, by, text, audience, at, label, said, parties)
STORED_FIELDS(Landmark, id, name, at, named)
STORED_FIELDS(Group, all, units, sides, places)
STORED_FIELDS(Origin, step, by, audience, said)
STORED_FIELDS(Ban, id, what, group, role, to, topic, lose, label, until, origin, label_known_to)
STORED_FIELDS(RoleModifier, id, role, label, add, until, origin)
STORED_FIELDS(Alliance, id, sides, origin)
STORED_FIELDS(FormerName, id, of, name, step)
STORED_FIELDS(Note, id, step, turn, audience, from, text, sighting, held, delivered, said, report)
STORED_FIELDS(Amendment, id, wording, struck, disclosed_to, sealed_for)
STORED_FIELDS(Side, id, name, adjective, colour, shape)
STORED_FIELDS(Role, id, name, side, commands, arguments, chief, briefing, objectives, retired)
STORED_FIELDS(Stream, id, rolled)
STORED_FIELDS(Option, id, value, audience)
STORED_FIELDS(Turn, number, phase, active, over, winners)
STORED_FIELDS(Removal, remove, id)
STORED_FIELDS(Kept, list, items, last)
STORED_FIELDS(Roll, stream, n, sides, face, entered)
STORED_FIELDS(Telling, audience, kind, facts, rolls)
STORED_FIELDS(Pasted, source, row, doubts)
STORED_FIELDS(InboxItem, item, place, from, sent, about, returned, advice, pasted, replaced)
STORED_FIELDS(InboxChange, put, drop)
STORED_FIELDS(Team, name, roles)
STORED_FIELDS(Chair, role, bot)
STORED_FIELDS(Setup, name, pupils, teams, go_time, planning_time, period_time, period_used, by_email,
              deadline, deadline_turn, one_laptop, bots, umpire_rates_bots, unread, form, for_adults)
STORED_FIELDS(TeamMark, role, mark, comment)
STORED_FIELDS(Posting, step, turn, seeds)
STORED_FIELDS(Mailbox, role, address, sent)

void stored_fields(Is<Unit> auto& unit, auto& field) {
  field("id", unit.id);
  field("name", unit.name);
  field("kind", unit.kind);
  field("side", unit.side);
  field("role", unit.role);
  field("status", unit.status);
  field("at", unit.at);
  field("stats", unit.stats);
  field("conditions", unit.conditions);
  field("modifiers", unit.modifiers);
  field("sightings", unit.sightings);
  if (std::is_same_v<decltype(field), codec::Loader&> || unit.figures != Figures())
    field("figures", unit.figures);
  field("secret", unit.secret);
  field("picture", unit.picture);
  field("known_to", unit.known_to);
}

void stored_fields(Is<LaidMap> auto& map, auto& field) {
  field("id", map.id);
  field("board", map.source);
  if (std::is_same_v<decltype(field), codec::Loader&> || map.step != StepId::start) field("step", map.step);
  if constexpr (std::is_same_v<decltype(field), codec::Loader&>) {
    Problems problems;
    Pictures pictures;
    map.board = std::make_shared<const Board>(read_board(Reader(map.source, problems), pictures));
    if (!problems.empty()) throw WrongType("the map cannot be read");
  }
}

void stored_fields(Is<Record> auto& record, auto& field) {
  field("id", record.id);
  field("kind", record.kind);
  field("fields", record.fields);
}

void stored_fields(Is<LodgedSecret> auto& secret, auto& field) {
  std::string kind(LodgedSecret::stored_kind);
  field("id", secret.id);
  field("kind", kind);
  field("fields", secret.fields);
}

// Its changes are of many kinds, so encode_entry and decode_entry see to them.
void stored_fields(Is<Step> auto& step, auto& field) {
  field("step", step.id);
  field("parent", step.parent);
  field("turn", step.turn);
  field("rules_version", step.rules_version);
  field("seed", step.seed);
  field("command", step.command);
  field("ruling", step.ruling);
  field("outcome", step.outcome);
  field("results", step.results);
  field("rolls", step.rolls);
  field("story", step.story);
  field("item", step.item);
  field("joined", step.joined);
  field("overruled", step.overruled);
}

template <std::size_t Index = 1>
Change decode_part(const std::string& part, const Value& value) {
  if constexpr (Index == std::variant_size_v<Change>) {
    throw WrongType("unknown part " + part);
  } else {
    using Part = std::variant_alternative_t<Index, Change>;
    return part == Part::part ? Change(codec::decoded<Part>(value)) : decode_part<Index + 1>(part, value);
  }
}

}  // namespace
}  // namespace stored

Value encode_change(const Change& change) {
  return std::visit(
      []<class Part>(const Part& part) {
        codec::Writer writer;
        if constexpr (!std::is_same_v<Part, Removal>) writer.out.set("set", Part::part);
        stored_fields(part, writer);
        return std::move(writer.out);
      },
      change);
}

Change decode_change(const Value& value) {
  if (value.has("remove")) return codec::decoded<Removal>(value);
  if (value["set"].text() == LodgedSecret::part && value["kind"].text() == LodgedSecret::stored_kind)
    return codec::decoded<LodgedSecret>(value);
  return decode_part(value["set"].text(), value);
}

Value encode_entry(const Entry& entry) {
  if (const auto* head = std::get_if<Head>(&entry))
    return Value::object({{"head", head->step}}).set_some("line", head->line ? Value(*head->line) : Value());
  if (const auto* change = std::get_if<SeedChange>(&entry))
    return Value::object({{"new_seed", change->seed}});
  if (const auto* setup = std::get_if<Setup>(&entry))
    return Value::object({{"setup", codec::encode(*setup)}});
  if (const auto* mailbox = std::get_if<Mailbox>(&entry))
    return Value::object({{"mailbox", codec::encode(*mailbox)}});
  if (const auto* typed = std::get_if<Unsent>(&entry))
    return Value::object({{"unsent", typed->words.is_null() ? Value::object() : typed->words}});
  if (const auto* change = std::get_if<InboxChange>(&entry))
    return Value::object({{"inbox", codec::encode(*change)}});
  if (const auto* mark = std::get_if<TeamMark>(&entry))
    return Value::object({{"marking", codec::encode(*mark)}});
  const auto& step = std::get<Step>(entry);
  Value value = codec::encode(step);
  value.set_some("changes", list_of(step.changes, encode_change));
  return value;
}

Entry decode_entry(const Value& value) {
  if (value.has("head"))
    return Head{value["head"].step(),
                value.has("line") ? std::optional(value["line"].number()) : std::nullopt};
  if (value.has("new_seed")) return SeedChange{value["new_seed"].text()};
  if (value.has("setup")) return codec::decoded<Setup>(value["setup"]);
  if (value.has("mailbox")) return codec::decoded<Mailbox>(value["mailbox"]);
  if (value.has("unsent")) return Unsent{value["unsent"]};
  if (value.has("inbox")) return codec::decoded<InboxChange>(value["inbox"]);
  if (value.has("marking")) return codec::decoded<TeamMark>(value["marking"]);
  if (!value.has("step")) throw WrongType("unknown kind of line");
  auto step = codec::decoded<Step>(value);
  step.changes = each_of(value["changes"], decode_change);
  return step;
}

}  // namespace sandtable
