#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "json/value.hpp"
#include "model/audience.hpp"

namespace sandtable {

class Play;
class Reader;
struct Command;
struct Scenario;
struct World;

enum class FieldType : std::uint8_t {
  text,
  texts,
  word,
  flag,
  number,
  choice,
  step,
  role,
  side,
  unit,
  place,
  track,
  stat,
  viewer,
  audience,
  effects,
  units,
  // A ready army's name, or an army, which the rules read for themselves.
  army,
  numbers,
  // Written as text, and so free of the limit on a text.
  picture,
  // Something that the rules read for themselves.
  object,
  // A list of objects, each with the field's `parts`.
  slips,
  // "all", or a list of units, sides and places.
  group,
  sides,
};

// The protocol's words, in the order of FieldType.
const std::vector<std::string>& field_type_words();

enum class Need : std::uint8_t {
  optional,
  required,
  // Exactly one of the form's fields that are marked so must be given.
  one_of,
  // The same, for the fields that say whom an effect is on.
  subject,
};

struct FormField {
  std::string name;
  FieldType type = FieldType::text;
  Need need = Need::optional;
  std::vector<std::string> choices = {};
  std::vector<FormField> parts = {};
};

// The shape of a command or an effect. The same statement checks input and lays out the effect editor.
struct Form {
  std::string name;
  std::string label;
  std::vector<FormField> fields;
  // Notes mistakes that lie between fields.
  std::function<void(const Reader&)> check = {};
  // For an effect that makes something: puts its name in a scratch world, for the effects after it to use.
  std::function<void(const Value& fields, World&)> introduce = {};
};

using Handler = std::function<void(Play&, const Command&)>;

// What a role may put in a command that it sends for itself, beside `by`. Any other field is the umpire's.
struct RoleAccess {
  std::vector<std::string> fields = {};
  // On a real table, what happens is for the umpire to say.
  bool on_screen_only = false;
  // It holds the role's own words, so it waits in the inbox.
  bool waits = false;

  static RoleAccess to_the_inbox(std::vector<std::string> fields) {
    return {.fields = std::move(fields), .waits = true};
  }
};

// A command, stated once: its form, what carries it out, and whether a role may send it.
struct Verb : Form {
  Verb(Form form, Handler handler) : Form(std::move(form)), run(std::move(handler)) {}
  Verb(std::string word, std::string title, std::vector<FormField> blanks, Handler handler,
       std::optional<RoleAccess> open = {})
      : Form{std::move(word), std::move(title), std::move(blanks)},
        run(std::move(handler)),
        access(std::move(open)) {}

  Handler run;
  std::optional<RoleAccess> access;
};

// The handler of a verb that the game or its host answers without the rules.
[[noreturn]] void is_no_step(Play& play, const Command& command);

// A command that carries out the effect of the same name, as a ruling would.
Verb verb_for(const Form& effect);

struct Grammar {
  std::vector<Verb> commands;
  std::vector<Form> effects = {};

  void add(const Grammar& more);
};

template <class AnyForm>
const AnyForm* find_form(const std::vector<AnyForm>& forms, std::string_view name) {
  return find_by(forms, name, &Form::name);
}

struct Effect;

// A form, filled in and checked: each field has its type, and each name is a real id.
struct FilledForm {
  Value fields;

  [[nodiscard]] bool has(std::string_view key) const { return fields.has(key); }
  [[nodiscard]] const std::string& text(std::string_view key) const { return fields[key].text(); }
  [[nodiscard]] int number(std::string_view key) const { return fields[key].number(); }
  [[nodiscard]] bool flag(std::string_view key) const { return fields[key].flag(); }
  [[nodiscard]] StepId step() const { return fields["step"].step(); }
  [[nodiscard]] RoleId by() const { return fields["by"].id<RoleId>(); }
  [[nodiscard]] RoleId role() const { return fields["role"].id<RoleId>(); }
  // A flag that is true unless it is given as false.
  [[nodiscard]] bool on() const { return !has("on") || flag("on"); }
  [[nodiscard]] SideId side() const { return fields["side"].id<SideId>(); }
  [[nodiscard]] UnitId unit() const { return fields["unit"].id<UnitId>(); }
  [[nodiscard]] UnitId target() const { return fields["target"].id<UnitId>(); }
  // The unit, and then any that are with it, each once.
  [[nodiscard]] std::vector<UnitId> units() const;
  [[nodiscard]] PlaceId place(std::string_view key) const { return fields[key].id<PlaceId>(); }
  [[nodiscard]] Audience audience() const { return Audience(fields["audience"].ids<ViewerId>()); }
  [[nodiscard]] std::vector<Effect> effects() const;
  [[nodiscard]] std::vector<int> numbers(std::string_view key) const {
    return each_of(fields[key], std::mem_fn(&Value::number));
  }
  bool operator==(const FilledForm&) const = default;
};

// What someone asks for, in an argument or a ruling.
struct Effect : FilledForm {
  [[nodiscard]] const std::string& kind() const { return text("kind"); }
};

struct Command : FilledForm {
  [[nodiscard]] const std::string& verb() const { return text("do"); }
  [[nodiscard]] bool forced() const { return flag("force"); }
  // The role that sent it. Empty for the umpire.
  [[nodiscard]] RoleId from() const { return fields["from"].id<RoleId>(); }
  // The faces of real dice. Nothing when the dice are seeded.
  [[nodiscard]] std::optional<std::vector<int>> dice() const;
};

// In a field of the type `group`.
constexpr std::string_view every_unit = "all";

// What names are looked up in.
struct KnownNames {
  const Grammar* grammar;
  const Scenario* scenario;
  const World* world;
};

// Notes whatever is too long, even in a field that is never read.
void check_lengths(const Reader& reader);
// Throws the Refusal that takes precedence.
Command read_command(const Value& value, const KnownNames& known_names);
// These two note their mistakes in the reader.
Value read_field(const Reader& reader, const FormField& field, const KnownNames& known_names);
Effect read_effect(const Reader& reader, const KnownNames& known_names);

}  // namespace sandtable
