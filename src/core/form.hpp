#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/audience.hpp"
#include "core/value.hpp"

namespace sandtable {

class Reader;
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
};

// The protocol's words, in the order of FieldType.
const std::vector<std::string>& field_type_words();

enum class Need : std::uint8_t {
  optional,
  required,
  // Exactly one of the form's fields that are marked so must be given.
  one_of,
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
};

struct Grammar {
  std::vector<Form> commands;
  std::vector<Form> effects;

  void add(const Grammar& more);
};

const Form* find_form(const std::vector<Form>& forms, std::string_view name);

struct Effect;

// A form, filled in and checked: each field has its type, and each name is a real id.
struct Slip {
  Value fields;

  [[nodiscard]] bool has(std::string_view key) const { return fields.has(key); }
  [[nodiscard]] const std::string& text(std::string_view key) const { return fields[key].text(); }
  [[nodiscard]] int number(std::string_view key) const { return fields[key].number(); }
  [[nodiscard]] bool flag(std::string_view key) const { return fields[key].flag(); }
  [[nodiscard]] StepId step() const { return fields["step"].step(); }
  [[nodiscard]] RoleId by() const { return fields["by"].id<RoleId>(); }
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
  bool operator==(const Slip&) const = default;
};

// What someone asks for, in an argument or a ruling.
struct Effect : Slip {
  [[nodiscard]] const std::string& kind() const { return text("kind"); }
};

struct Command : Slip {
  [[nodiscard]] const std::string& verb() const { return text("do"); }
  [[nodiscard]] bool forced() const { return flag("force"); }
  // The faces of real dice. Nothing when the dice are seeded.
  [[nodiscard]] std::optional<std::vector<int>> dice() const;
};

// What names are looked up in.
struct Lexicon {
  const Grammar* grammar;
  const Scenario* scenario;
  const World* world;
};

// Throws the Refusal that takes precedence.
Command read_command(const Value& value, const Lexicon& lexicon);
// These two note their mistakes in the reader.
Value read_field(const Reader& reader, const FormField& field, const Lexicon& lexicon);
Effect read_effect(const Reader& reader, const Lexicon& lexicon);

// The commands and effects that every game has.
const Grammar& core_grammar();

}  // namespace sandtable
