#include "rules/argument/injects.hpp"

#include <fmt/core.h>

#include "json/names.hpp"

namespace sandtable::argument {
namespace {

// The scenario's own are struck off by a record. Those from mid-game are records themselves.
RecordId inject_record(const InjectId& id) {
  return RecordId("inject:" + id.str());
}

Inject inject_from(InjectId id, const FilledForm& slip) {
  return {std::move(id),
          slip.text("name").empty() ? "News" : slip.text("name"),
          slip.text("text"),
          slip.number("turn"),
          slip.has("audience") ? slip.audience() : Audience::everyone(),
          slip.fields["effects"]};
}

// One from mid-game has the step that prepared it in its id.
Cause cause_of(const Play& play, const Inject& inject) {
  constexpr std::string_view mark = "step:";
  if (!inject.id.str().starts_with(mark)) return {{}, inject.audience, {}};
  const StepId step{whole_number(inject.id.str().substr(mark.size())).value_or(0)};
  return {{}, inject.audience, step == StepId{0} || step == play.step() ? Steps() : Steps{step}};
}

void strike_off(World& world, const Inject& inject) {
  world.records.put({inject_record(inject.id), "inject-done", Value::object()});
}

void tell_of(Play& play, const Inject& inject) {
  const Steps said = cause_of(play, inject).said;
  play.tell(
      inject.audience, "inject",
      Value::object({{"name", inject.name}, {inject.audience.is_public() ? "text" : "message", inject.text}})
          .set_some("secret", !inject.audience.is_public())
          .set_some("said", list_of(said)));
  if (!inject.audience.is_public())
    play.send_note({.audience = inject.audience, .text = inject.text, .said = said});
}

std::vector<Effect> effects_in(const Inject& inject) {
  return FilledForm{Value::object({{"effects", inject.effects}})}.effects();
}

}  // namespace

Injects::Injects(const Reader& list, const KnownNames& known_names) {
  Namer namer;
  for (const Reader& item : list.items(limits::tracks)) {
    auto [id, name] = namer.read(item, {"text", "turn", "audience", "effects"});
    Value fields = Value::object(
        {{"name", name}, {"text", item["text"].text(name)}, {"turn", item["turn"].number(0, 1)}});
    if (item["audience"])
      fields.set("audience", read_field(item["audience"], {"audience", FieldType::audience}, known_names));
    fields.set("effects", read_field(item["effects"], {"effects", FieldType::effects}, known_names));
    prepared_.push_back(inject_from(InjectId(std::move(id)), {fields}));
  }
}

Form Injects::form() {
  using enum FieldType;
  const auto check = [](const Reader& command) {
    std::ignore = command["turn"].number(1, 1);
    if (command["text"]) std::ignore = command["text"].required();
    if (command["hold"].flag() && command["turn"])
      command["hold"].complain(R"(An inject is held, or has a "turn", and not both.)");
    for (const char* key : {"name", "turn", "audience", "effects", "hold"}) {
      if (command[key] && command["inject"])
        command[key].complain(R"(This is for a new inject, and "inject" names one that is ready.)");
    }
    if (command["drop"] && !command["inject"])
      command["drop"].complain(R"(Say which one to drop, with "inject".)");
  };
  return {"inject",
          "Inject",
          {{"inject", text, Need::one_of},
           {"text", text, Need::one_of},
           {"name", text},
           {"turn", number},
           {"audience", audience},
           {"effects", effects},
           {"hold", flag},
           {"drop", flag}},
          check};
}

std::vector<Inject> Injects::to_come(const World& world) const {
  std::vector<Inject> all = prepared_;
  std::erase_if(all, [&world](const Inject& inject) {
    return world.records.find(inject_record(inject.id)) != nullptr;
  });
  for (const Record& record : world.records) {
    if (record.kind == "inject")
      all.push_back(inject_from(record.fields["id"].id<InjectId>(), {record.fields}));
  }
  return all;
}

void Injects::decide(Play& play, const Command& command) const {
  Inject inject = inject_from(InjectId(fmt::format("step:{}", number(play.step()))), command);
  if (command.has("inject")) {
    Roster<Inject> ready;
    for (Inject& each : to_come(play.world)) ready.append(std::move(each));
    const Inject* named = find_named(ready, command.text("inject"));
    if (named == nullptr)
      throw Refusal(Fault::unknown_name,
                    fmt::format("No inject called {} is still to come.{}", in_quotes(command.text("inject")),
                                suggestion(command.text("inject"), ids_of(ready))));
    inject = *named;
    strike_off(play.world, inject);
    if (command.flag("drop")) return;
  } else if (command.flag("hold") || inject.turn > play.world.turn.number) {
    return play.world.records.put(
        {inject_record(inject.id), "inject", Value(command.fields).set("id", inject.id)});
  }
  play.require_in_progress_unless_forced();
  tell_of(play, inject);
  command.has("inject") ? play.apply_what_can_be(effects_in(inject), cause_of(play, inject))
                        : play.apply(effects_in(inject), cause_of(play, inject));
}

bool Injects::play_those_due(Play& play) const {
  if (play.world.turn.over ||
      (play.step() != StepId::start && play.before().turn.number == play.world.turn.number))
    return false;
  bool any = false;
  for (const Inject& inject : to_come(play.world)) {
    if (inject.turn == 0 || inject.turn > play.world.turn.number) continue;
    strike_off(play.world, inject);
    tell_of(play, inject);
    play.apply_what_can_be(effects_in(inject), cause_of(play, inject));
    any = true;
  }
  return any;
}

}  // namespace sandtable::argument
