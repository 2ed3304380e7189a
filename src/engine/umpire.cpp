#include "engine/umpire.hpp"

#include <fmt/core.h>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "board/measure.hpp"
#include "engine/conditions.hpp"
#include "engine/disclosure.hpp"
#include "engine/renaming.hpp"
#include "engine/sealed.hpp"
#include "json/reader.hpp"
#include "model/amendments.hpp"
#include "model/turn_names.hpp"

namespace sandtable {
namespace {

const Fact& fact_at(const Play& play, StepId step) {
  if (play.world.facts.find(id_for<FactId>(step)) == nullptr) {
    throw Refusal(Fault::unknown_name, fmt::format("No standing fact comes from step {}.", number(step)));
  }
  return play.world.facts.at(id_for<FactId>(step));
}

void make_ruling(Play& play, const Command& command) {
  const bool noted = !command.text("note").empty();
  play.tell(noted ? command.audience() : Audience(), noted ? "ruling" : "bare-ruling",
            Value::object().set_some("note", command.text("note")));
  // A private ruling's effects are as private as its note. With no audience, they are there for all to see.
  play.apply(command.effects(), {{}, command.audience().is_public() ? Audience() : command.audience()});
}

// The names that a command, or any effect in it, made up.
void add_new_names(const Play& play, const World& before, const Value& fields,
                   std::vector<std::string>& names) {
  for (const char* list : {"arguments", "effects", "regiments"}) {
    for (const Value& item : fields[list].list()) add_new_names(play, before, item, names);
  }
  if (fields.has("army")) add_new_names(play, before, fields["army"], names);
  if (fields["do"].text() == "pin" && fields.has("label")) names.push_back(fields["label"].text());
  if (is_own_word(play.rules(), fields["condition"].text())) names.push_back(fields["condition"].text());
  const std::string& name = fields["name"].text();
  const auto has_it = [&name](const Track& track) { return slug(track.name) == slug(name); };
  if (!name.empty() && std::ranges::none_of(before.tracks, has_it)) names.push_back(name);
}

void strike(Play& play, const Step& step, bool struck) {
  amendment_of(play.world, step.id).struck = struck;
  std::vector<std::string> names;
  // A triggered secret, a re-roll and an inject have the effects of an earlier step.
  Steps steps = step.story.empty() ? Steps() : said_in(step.story.front().front().facts);
  steps.push_back(step.id);
  for (const StepId id : struck ? steps : Steps())
    add_new_names(play, play.world_before(play.past(id)), play.past(id).command, names);
  strike_names(play.world, step.id, names);
  strike_from_the_cast(play.world, step, struck);
}

void amend(Play& play, const Command& command) {
  const Step& step = play.past(command.step());
  const auto worded = [&step](const std::string& key) {
    return std::ranges::count_if(step.story, [&key](const Event& event) {
      const Telling& fullest = event.front();
      return fullest.facts.has(key) ||
             ((is_a_list_of_reasons(key) || key == "rating_reason") && fullest.kind == "argument");
    });
  };
  Amendment& amendment = amendment_of(play.world, step.id);
  bool changed = command.has("strike");
  for (const char* key : {"commentary", "star", "tags"}) {
    if (command.has(key)) amendment.wording.set(key, command.fields[key]);
    changed = changed || command.has(key);
  }
  for (const std::string& key : wording_keys()) {
    if (!command.has(key)) continue;
    Play::require(worded(key) > 0, fmt::format("Step {} has no {} to amend.", number(step.id), key));
    // Two messages may be for different eyes, so one wording cannot stand for both.
    Play::require(worded(key) == 1, fmt::format("Step {} has more than one {}, so it can only be struck.",
                                                number(step.id), key));
    if (!is_a_list_of_reasons(key) && key != "rating_reason" && command.text(key).empty()) {
      throw Refusal(Fault::bad_command, key + ": This must not be empty. Use \"strike\" to remove wording.");
    }
    amendment.wording.set(key, command.fields[key]);
    changed = true;
  }
  if (!changed)
    throw Refusal(Fault::bad_command,
                  R"(Say what to amend: some wording, "commentary", "star", "tags" or "strike".)");

  if (command.has("strike")) strike(play, step, command.flag("strike"));
}

// The umpire's own words for the report: a turn's summary, or a finding.
void write_up(Play& play, const Command& command) {
  const int turn = command.has("turn") ? command.number("turn") : play.world.turn.number;
  if (turn < 1) throw Refusal(Fault::bad_command, "turn: Turns are numbered from 1.");
  play.tell(command.audience(), command.verb(),
            Value::object({{"text", command.text("text")}, {"turn", turn}})
                .set_some("by", command.by())
                .set_some("tags", command.fields["tags"]));
}

void narrate(Play& play, const Command& command) {
  const Telling& argument = argument_at(play, command.step());
  const Cause cause{argument.facts["by"].id<RoleId>(),
                    as_disclosed(play.world, {command.step()}, argument.audience)};
  play.tell(cause.witnesses, "narration", Value::object({{"by", cause.by}, {"text", command.text("text")}}));
  if (!sealed_for(play.world, command.step())) return play.apply(command.effects(), cause);
  // What came of a sealed argument comes out with it.
  play.rehearse(command.effects(), cause);
  seal_step(play, cause.by);
  Envelope envelope = envelope_of(play.world, cause.by);
  envelope.deeds.push_back({play.step(), cause.witnesses, command.fields["effects"], {}, command.forced()});
  keep_envelope(play.world, envelope);
}

void give_turns_names(Play& play, const Command& command) {
  const int first = command.has("turn") ? command.number("turn") : play.world.turn.number;
  if (first < 1) throw Refusal(Fault::bad_command, "turn: Turns are numbered from 1.");
  const std::vector<std::string> names = command.fields["names"].texts();
  name_turns(play.world, first, names);
  if (!names.empty())
    play.tell(Audience::everyone(), "turn-named",
              Value::object({{"turn", first}, {"turn_name", names.front()}}));
}

void pin(Play& play, const Command& command) {
  Fact fact = fact_at(play, command.step());
  fact.at = command.place("to");
  fact.label = command.text("label");
  play.world.facts.put(std::move(fact));
}

void retire(Play& play, const Command& command) {
  play.world.facts.erase(FactId(fact_at(play, command.step()).id));
}

void add_track(Play& play, const Command& command) {
  const std::string& name = command.text("name");
  const std::string id = slug(command.side().str() + " " + name);
  if (slug(name).empty()) throw Refusal(Fault::bad_command, "name: This needs a letter or a digit in it.");
  if (play.world.tracks.size() >= limits::tracks)
    throw Refusal(Fault::limit, "This game has reached the limit of 1,000 tracks.");
  Problems problems;
  const Track track = read_track(Reader(command.fields, problems), id, name, play.scenario());
  refuse_for(problems);
  Play::require(play.world.tracks.find(track.id) == nullptr,
                fmt::format("There is already a track called {}.", in_quotes(name)));
  play.world.tracks.append(track);
  play.tell(track.audience, "new-track", Value::object({{"track", track.id}, {"now", track.value}}));
}

void add_marker(Play& play, const Command& command) {
  const Audience audience = command.has("audience") ? command.audience() : Audience::everyone();
  // Such a map has no places to choose from.
  const bool finds_its_own = !command.has("to") && play.board() != nullptr && play.board()->free;
  play.world.facts.put(
      {id_for<FactId>(play.step()),
       play.step(),
       {},
       command.text("text"),
       audience,
       finds_its_own ? first_place_for_marker(*play.board(), play.world) : command.place("to"),
       {}});
  play.tell(audience, "new-marker",
            Value::object({{"claim", command.text("text")}}).set_some("at", command.place("to")));
}

void deliver(Play& play, const Command& command) {
  const NoteId id(command.text("note"));
  if (play.world.notes.find(id) == nullptr) {
    throw Refusal(Fault::unknown_name, fmt::format("There is no note called {}.", in_quotes(id.str())));
  }
  Note note = play.world.notes.at(id);
  Play::require(!note.delivered, "That note has been delivered.");
  note.held = command.flag("hold");
  note.delivered = !command.has("hold");
  play.world.notes.put(std::move(note));
}

// Skips a die that has been seen, in the open, so that the next roll of its stream is a new one.
void fresh_roll(Play& play, const Command& command) {
  const std::string& name = command.text("stream");
  const std::vector<StreamId> streams = play.rules().streams(play.cast());
  const auto named =
      std::ranges::find(streams, slug(name), [](const StreamId& id) { return slug(id.str()); });
  if (named == streams.end()) {
    throw Refusal(Fault::unknown_name, fmt::format("There is no stream called {}.{}", in_quotes(name),
                                                   suggestion(name, list_of(streams).texts())));
  }
  const StreamId& id = *named;
  const std::string owner = id.str().substr(id.str().find(':') + 1);
  const Stream* known = play.world.streams.find(id);
  play.world.streams.put({id, known != nullptr ? known->rolled + 1 : 1});
  play.tell(Audience::everyone(), "fresh-roll", Value::object({{"viewers", Value::List{owner}}}));
}

}  // namespace

std::vector<Verb> umpires_verbs() {
  using enum FieldType;
  using enum Need;
  const FormField past_step{"step", step, required};
  const FormField words{"text", text, required};
  const FormField readers{"audience", audience};
  return {
      {"rule", "Ruling", {{"effects", effects}, {"note", text}, readers}, make_ruling},
      {"amend",
       "Amend",
       {past_step,
        {"claim", text},
        {"reasons", texts},
        {"against", texts},
        {"note", text},
        {"text", text},
        {"message", text},
        {"label", text},
        {"rating_reason", text},
        {"commentary", text},
        {"strike", flag},
        {"star", flag},
        {"tags", texts}},
       amend},
      {"summary", "Turn summary", {words, {"turn", number}, {"tags", texts}, readers}, write_up},
      {"finding", "Finding", {words, {"by", role}, {"tags", texts}, readers}, write_up},
      {"narrate", "What happened", {past_step, words, {"effects", effects}}, narrate},
      {"name-turns", "Naming the turns", {{"names", texts, required}, {"turn", number}}, give_turns_names},
      {"pin", "Pin", {past_step, {"to", place}, {"label", text}}, pin},
      {"add-track",
       "New track",
       {{"name", text, required},
        {"side", side},
        {"min", number},
        {"max", number},
        {"start", number},
        {"seen_by", choice, optional, {"public", "side", "umpire"}}},
       add_track},
      {"add-marker", "New marker", {words, {"to", place}, readers}, add_marker},
      {"retire", "Retire", {past_step}, retire},
      {"deliver", "Deliver", {{"note", word, required}, {"hold", flag}}, deliver},
      {"fresh-roll", "Fresh roll", {{"stream", text, required}}, fresh_roll},
  };
}

PlaceId first_place_for_marker(const Board& board, const World& world) {
  if (!board.free) return board.places[0].id;
  // A secret one must not shift the others.
  const auto earlier = std::ranges::count_if(
      world.facts, [](const Fact& fact) { return fact.at && fact.audience.is_public(); });
  const Point corner = board.sheet.at(1);
  const auto column = earlier / 5 % 3;
  return place_of({{corner.x * (0.2 + (0.3 * static_cast<double>(column))),
                    corner.y * (0.07 + (0.07 * static_cast<double>(earlier % 5)))}});
}

void set_out(Play& play, const Value& chosen) {
  play.world = play.scenario().start;
  note_plurals(play.world, play.scenario());
  if (const Board* board = play.scenario().board.get(); board != nullptr && board->table) {
    const Layout* layout = board->table->layouts.find(chosen["layout"].id<decltype(Layout::id)>());
    play.world.terrain = (layout != nullptr ? *layout : board->table->layouts[0]).terrain;
  }
  for (const OptionKind& option : play.scenario().options) {
    const Value& chosen_id = chosen[option.id.str()];
    if (chosen_id.is_null()) continue;
    play.world.options.append({option.id, chosen_id.text(), audience_for(option.seen_by, option.side)});
    const Variation sets = option.sets.value_or(Variation());
    if (const int typed = whole_number(chosen_id.text()).value_or(0); typed > 0) {
      for (const UnitId& id : sets.units) play.world.units.at(id).stats.put({sets.stat, typed});
    }
    if (option.most > 0) continue;
    const Choice& choice = option.choices.at(chosen_id.id<decltype(Choice::id)>());
    if (choice.set) {
      for (const UnitId& id : choice.set->units)
        play.world.units.at(id).stats.put({choice.set->stat, choice.set->amount});
    }
    if (!choice.vary) continue;
    const Variation& vary = *choice.vary;
    for (const UnitId& id : vary.units) {
      Unit& unit = play.world.units.at(id);
      const int shift = play.draw(StreamId("vary:" + id.str()), (2 * vary.amount) + 1) - vary.amount - 1;
      // Chance alone never takes a unit out of the game.
      unit.stats.put({vary.stat, std::clamp(unit.stat(vary.stat) + shift, 1, limits::number)});
    }
  }
}

}  // namespace sandtable
