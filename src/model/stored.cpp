// The keys of the game file, format 1. Stored games depend on every name here: add, and never rename.

#include "json/reader.hpp"
#include "model/codec.hpp"
#include "model/step.hpp"

namespace sandtable {

// Inline, so that the codec finds these beside the structs.
inline namespace stored {
inline namespace {

using codec::Is;

void stored_fields(Is<Modifier> auto& modifier, auto& field) {
  field("label", modifier.label);
  field("add", modifier.add);
  field("until", modifier.until);
  field("applies", modifier.applies);
  field("audience", modifier.audience);
  field("turn", modifier.turn);
  field("step", modifier.step);
  field("by", modifier.by);
  field("said", modifier.said);
}

void stored_fields(Is<Sighting> auto& sighting, auto& field) {
  field("audience", sighting.audience);
  field("at", sighting.at);
  field("stats", sighting.stats);
  field("turn", sighting.turn);
}

void stored_fields(Is<Figures> auto& figures, auto& field) {
  field("label", figures.label);
  field("formation", figures.formation);
  field("front", figures.front);
  field("depth", figures.depth);
  field("colour", figures.colour);
  field("part_of", figures.part_of);
  field("carrier", figures.carrier);
}

void stored_fields(Is<Feature> auto& feature, auto& field) {
  field("id", feature.id);
  field("name", feature.name);
  field("kind", feature.kind);
  field("line", feature.line);
}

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
}

void stored_fields(Is<Artwork> auto& artwork, auto& field) {
  field("id", artwork.id);
  field("data", artwork.data);
  field("width", artwork.width);
  field("height", artwork.height);
}

void stored_fields(Is<LaidMap> auto& map, auto& field) {
  field("id", map.id);
  field("board", map.source);
  if constexpr (std::is_same_v<decltype(field), codec::Loader&>) {
    Problems problems;
    Pictures pictures;
    map.board = std::make_shared<const Board>(read_board(Reader(map.source, problems), pictures));
    if (!problems.empty()) throw WrongType("the map cannot be read");
  }
}

void stored_fields(Is<Track> auto& track, auto& field) {
  field("id", track.id);
  field("name", track.name);
  field("side", track.side);
  field("min", track.min);
  field("max", track.max);
  field("value", track.value);
  field("audience", track.audience);
  field("mark", track.mark);
  field("project", track.project);
}

void stored_fields(Is<Fact> auto& fact, auto& field) {
  field("id", fact.id);
  field("step", fact.step);
  field("by", fact.by);
  field("text", fact.text);
  field("audience", fact.audience);
  field("at", fact.at);
  field("label", fact.label);
  field("said", fact.said);
}

void stored_fields(Is<Note> auto& note, auto& field) {
  field("id", note.id);
  field("step", note.step);
  field("turn", note.turn);
  field("audience", note.audience);
  field("from", note.from);
  field("text", note.text);
  field("sighting", note.is_sighting);
  field("held", note.held);
  field("delivered", note.delivered);
  field("said", note.said);
  field("report", note.report);
}

void stored_fields(Is<Record> auto& record, auto& field) {
  field("id", record.id);
  field("kind", record.kind);
  field("fields", record.fields);
}

void stored_fields(Is<Amendment> auto& amendment, auto& field) {
  field("id", amendment.id);
  field("wording", amendment.wording);
  field("struck", amendment.struck);
  field("disclosed_to", amendment.disclosed_to);
  field("sealed_for", amendment.sealed_for);
}

void stored_fields(Is<Stream> auto& stream, auto& field) {
  field("id", stream.id);
  field("rolled", stream.rolled);
}

void stored_fields(Is<Option> auto& option, auto& field) {
  field("id", option.id);
  field("value", option.value);
  field("audience", option.audience);
}

void stored_fields(Is<Turn> auto& turn, auto& field) {
  field("number", turn.number);
  field("phase", turn.phase);
  field("active", turn.active);
  field("over", turn.over);
  field("winners", turn.winners);
}

void stored_fields(Is<Removal> auto& removal, auto& field) {
  field("remove", removal.part);
  field("id", removal.id);
}

void stored_fields(Is<Roll> auto& roll, auto& field) {
  field("stream", roll.stream);
  field("n", roll.n);
  field("sides", roll.sides);
  field("face", roll.face);
  field("entered", roll.entered);
}

void stored_fields(Is<Telling> auto& telling, auto& field) {
  field("audience", telling.audience);
  field("kind", telling.kind);
  field("facts", telling.facts);
  field("rolls", telling.rolls);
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
}

void stored_fields(Is<Pasted> auto& pasted, auto& field) {
  field("source", pasted.source);
  field("row", pasted.row);
  field("doubts", pasted.doubts);
}

void stored_fields(Is<InboxItem> auto& item, auto& field) {
  field("item", item.id);
  field("place", item.place);
  field("from", item.from);
  field("sent", item.sent);
  field("about", item.about);
  field("returned", item.returned);
  field("advice", item.advice);
  field("pasted", item.pasted);
  field("replaced", item.replaced);
}

void stored_fields(Is<InboxChange> auto& change, auto& field) {
  field("put", change.put);
  field("drop", change.drop);
}

void stored_fields(Is<Team> auto& team, auto& field) {
  field("name", team.name);
  field("roles", team.roles);
}

void stored_fields(Is<Chair> auto& chair, auto& field) {
  field("role", chair.id);
  field("bot", chair.bot);
}

void stored_fields(Is<Setup> auto& setup, auto& field) {
  field("name", setup.name);
  field("pupils", setup.pupils);
  field("teams", setup.teams);
  field("go_time", setup.go_time);
  field("planning_time", setup.planning_time);
  field("period_time", setup.period_time);
  field("period_used", setup.period_used);
  field("by_email", setup.by_email);
  field("deadline", setup.deadline);
  field("deadline_turn", setup.deadline_turn);
  field("one_laptop", setup.one_laptop);
  field("bots", setup.bots);
  field("umpire_rates_bots", setup.umpire_rates_bots);
  field("unread", setup.unread);
  field("form", setup.form);
}

void stored_fields(Is<Posting> auto& posting, auto& field) {
  field("step", posting.step);
  field("turn", posting.turn);
  field("seeds", posting.seeds);
}

void stored_fields(Is<Mailbox> auto& mailbox, auto& field) {
  field("role", mailbox.id);
  field("address", mailbox.address);
  field("sent", mailbox.sent);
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
  if (!value.has("step")) throw WrongType("unknown kind of line");
  auto step = codec::decoded<Step>(value);
  step.changes = each_of(value["changes"], decode_change);
  return step;
}

}  // namespace sandtable
