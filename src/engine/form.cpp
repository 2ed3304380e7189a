#include "engine/form.hpp"

#include <fmt/core.h>

#include "json/names.hpp"
#include "model/scenario.hpp"

namespace sandtable {
namespace {

Value read_viewer(const Reader& reader, const Cast& cast) {
  const std::string name = reader.required().text();
  if (const std::optional<Viewer> viewer = cast.find_viewer(name)) return viewer->id;
  if (!name.empty()) complain_unknown(reader, "viewer", name, cast.viewer_ids());
  return {};
}

// "Britain joins the war, with a fleet" names a side that only its first effect makes.
Value read_effects(const Reader& reader, KnownNames known_names) {
  std::optional<World> scratch;
  return list_of(reader.items(), [&](const Reader& item) {
    const Effect effect = read_effect(item, known_names);
    const Form* form = find_form(known_names.grammar->effects, effect.kind());
    if (form != nullptr && form->introduce && !slug(effect.text("name")).empty()) {
      if (!scratch) known_names.world = &scratch.emplace(*known_names.world);
      form->introduce(effect.fields, *scratch);
    }
    return effect.fields;
  });
}

Value read_group(const Reader& reader, const KnownNames& known_names) {
  const World& world = *known_names.world;
  Value::List ids;
  if (reader.items().empty()) reader.complain(R"(Give "all", or at least one unit, side or place.)");
  for (const Reader& item : reader.items(limits::units)) {
    const std::string name = item.value().is_text() ? item.required().text() : "";
    Problems ignored;
    if (const Unit* unit = find_named(world.units.roster(), name)) {
      ids.emplace_back(unit->id);
    } else if (const Side* side = find_named(world.cast->sides, name)) {
      ids.emplace_back(side->id);
    } else if (slug(name) == every_unit) {
      return every_unit;
    } else if (const PlaceId place =
                   read_place(Reader(item.value(), ignored), known_names.scenario->board_in(world).get(),
                              world.landmarks)) {
      ids.emplace_back(place);
    } else {
      complain_unknown(item, "unit, side or place", item.text(), ids_of(world.units));
    }
  }
  return ids;
}

void fill_fields(const Reader& reader, const std::vector<FormField>& fields, std::vector<std::string> known,
                 const KnownNames& known_names, Value& filled);

}  // namespace

Value read_field(const Reader& reader, const FormField& field, const KnownNames& known_names) {
  const Scenario& scenario = *known_names.scenario;
  const Cast& cast = *known_names.world->cast;
  switch (field.type) {
    case FieldType::text: return reader.text();
    case FieldType::texts: return list_of(reader.texts());
    case FieldType::word:
      if (slug(reader.text()).empty()) reader.complain("This must be a word.");
      return slug(reader.text());
    case FieldType::flag: return reader.flag();
    case FieldType::number: return reader.number();
    case FieldType::choice: return reader.required().choice(field.choices);
    case FieldType::step: return reader.number(0, 0);
    case FieldType::role: return read_name(reader.required(), cast.roles, "role");
    case FieldType::side: return read_name(reader.required(), cast.sides, "side");
    case FieldType::unit: return read_name(reader.required(), known_names.world->units.roster(), "unit");
    case FieldType::units:
      return list_of(reader.items(limits::units), [&](const Reader& item) {
        return read_name(item.required(), known_names.world->units.roster(), "unit");
      });
    case FieldType::group: return read_group(reader, known_names);
    case FieldType::sides:
      return list_of(reader.items(limits::roles),
                     [&](const Reader& item) { return read_name(item.required(), cast.sides, "side"); });
    case FieldType::army:
    case FieldType::object:
    case FieldType::picture: return reader.value();
    case FieldType::numbers:
      return list_of(reader.items(limits::tracks),
                     [](const Reader& item) { return item.required().number(); });
    case FieldType::slips:
      return list_of(reader.items(limits::roles), [&](const Reader& item) {
        Value slip = Value::object();
        fill_fields(item, field.parts, {}, known_names, slip);
        return slip;
      });
    case FieldType::track: return read_name(reader.required(), known_names.world->tracks, "track");
    case FieldType::stat: return read_name(reader.required(), scenario.stats, "stat");
    case FieldType::place:
      return read_place(reader.required(), scenario.board_in(*known_names.world).get(),
                        known_names.world->landmarks);
    case FieldType::viewer: return read_viewer(reader, cast);
    case FieldType::audience:
      if (reader.items().empty()) reader.complain("An audience needs at least one viewer.");
      return list_of(reader.items(), [&](const Reader& item) { return read_viewer(item, cast); });
    case FieldType::effects: return read_effects(reader, known_names);
  }
  return {};
}

namespace {

void fill_fields(const Reader& reader, const std::vector<FormField>& fields, std::vector<std::string> known,
                 const KnownNames& known_names, Value& filled) {
  for (const FormField& field : fields) {
    known.push_back(field.name);
    const Reader entry = field.need == Need::required ? reader[field.name].required() : reader[field.name];

    if (entry) filled.set(field.name, read_field(entry, field, known_names));
  }
  for (const Need need : {Need::subject, Need::one_of}) {
    std::vector<std::string> alternatives;
    int chosen = 0;
    for (const FormField& field : fields) {
      if (field.need != need) continue;
      alternatives.push_back(in_quotes(field.name));
      chosen += filled.has(field.name) ? 1 : 0;
    }
    if (!alternatives.empty() && chosen != 1)
      reader.complain("Give exactly one of " + listed(alternatives) + ".");
  }
  reader.allow(known);
}

// `key` is the field that names the form: "do" or "kind".
template <class AnyForm>
Value fill_in(const Reader& reader, const std::string& key, const std::vector<AnyForm>& forms,
              std::vector<std::string> known, const KnownNames& known_names) {
  Value filled = Value::object();
  if (!reader.value().is_object()) {
    reader.complain(
        fmt::format(R"(This must be an object, such as {{"{}": "{}"}}.)", key, forms.front().name));
    return filled;
  }
  const Form* form =
      find_form(forms, reader[key].required().choice(list_of(forms, std::mem_fn(&Form::name)).texts()));
  if (form == nullptr) return filled;
  filled.set(key, form->name);
  known.push_back(key);

  fill_fields(reader, form->fields, std::move(known), known_names, filled);
  if (form->check) form->check(reader);
  return filled;
}

}  // namespace
void check_lengths(const Reader& reader) {
  if (reader.value().is_text()) std::ignore = reader.text();
  if (reader.value().is_list()) {
    for (const Reader& item : reader.items()) check_lengths(item);
  }
  if (reader.value().is_object()) {
    for (const auto& [key, entry] : reader.entries()) {
      if (slug(key) != "picture") check_lengths(entry);
    }
  }
}

const std::vector<std::string>& field_type_words() {
  static const std::vector<std::string> words{"text",    "texts",   "word",     "flag",    "number", "choice",
                                              "step",    "role",    "side",     "unit",    "place",  "track",
                                              "stat",    "viewer",  "audience", "effects", "units",  "army",
                                              "numbers", "picture", "object",   "slips",   "group",  "sides"};
  return words;
}

void Grammar::add(const Grammar& more) {
  commands.insert(commands.end(), more.commands.begin(), more.commands.end());
  effects.insert(effects.end(), more.effects.begin(), more.effects.end());
}

std::vector<Effect> FilledForm::effects() const {
  return each_of(fields["effects"], [](const Value& effect) { return Effect{{effect}}; });
}

std::vector<UnitId> FilledForm::units() const {
  std::vector<UnitId> all(has("unit") ? 1 : 0, unit());
  for (const UnitId& id : fields["with"].ids<UnitId>()) {
    if (!contains(all, id)) all.push_back(id);
  }
  return all;
}

std::optional<std::vector<int>> Command::dice() const {
  if (!has("dice")) return std::nullopt;
  return each_of(fields["dice"], std::mem_fn(&Value::number));
}

Effect read_effect(const Reader& reader, const KnownNames& known_names) {
  return {{fill_in(reader, "kind", known_names.grammar->effects, {}, known_names)}};
}

Command read_command(const Value& value, const KnownNames& known_names) {
  Problems problems;
  const Reader reader(value, problems);
  check_lengths(reader);
  // "of" holds a whole command, which `odds` reads for itself.
  std::vector<std::string> extras{"dice", "force", "automatic", "from"};
  if (reader["do"].value().is_text() && slug(reader["do"].value().text()) == "odds")
    extras.emplace_back("of");
  Command command{{fill_in(reader, "do", known_names.grammar->commands, extras, known_names)}};
  if (reader["dice"]) {
    command.fields.set(
        "dice", list_of(reader["dice"].items(), [](const Reader& face) { return face.required().number(); }));
  }
  if (reader["automatic"]) command.fields.set("automatic", reader["automatic"].flag());
  command.fields.set_some("force", reader["force"].flag());
  command.fields.set_some("from", read_name(reader["from"], known_names.world->cast->roles, "role"));
  if (command.verb() == "odds") command.fields.set("of", reader["of"].required().value());
  refuse_for(problems);
  return command;
}

}  // namespace sandtable
