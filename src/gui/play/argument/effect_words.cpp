#include "gui/play/argument/effect_words.hpp"

#include <QCoreApplication>

#include "base/text.hpp"
#include "gui/document/choosers.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {
namespace {

struct Effects {
  Q_DECLARE_TR_FUNCTIONS(Effects)
};

QString word_for_field(const FormField& field, const Value& value, const View& view) {
  if (value.is_whole()) return QString::number(value.whole());
  if (value.is_text()) return name_for(field.type, value.text(), view);
  QStringList words;
  if (value.is_list()) {
    for (const Value& item : value.list()) words << word_for_field(field, item, view);
  }
  return words.join(", ");
}

Value likeliest(const FormField& field, const View& view) {
  const RoleView* role = view.turn.active.empty() ? nullptr : view.roles.find(view.turn.active.front());
  const auto army = std::ranges::find_if(
      view.units, [role](const UnitView& unit) { return role != nullptr && unit.role == role->id; });
  const bool has_army = army != view.units.end() && !army->is(last_seen_condition);
  if (field.type == FieldType::unit && has_army) return army->id;
  if (field.type == FieldType::place && has_army && army->at) return army->at;
  if (field.type == FieldType::place && view.on_a_table()) return "24,24";
  if (field.name == "feature") return view.terrain.empty() ? Value() : Value(view.terrain[0].id);
  if (field.type == FieldType::side && role != nullptr) return role->side;
  if (field.type == FieldType::audience) return Value::List{role != nullptr ? role->side : view.sides[0].id};
  if (field.type == FieldType::number) return field.name == "needs" ? 3 : 1;
  if (field.type == FieldType::word) return hidden_condition;
  if (field.type == FieldType::text) return "";
  const std::vector<Named> names = names_of(field.type, view);
  return names.empty() ? Value() : Value(names.front().id.toStdString());
}

}  // namespace

QString describe_effect(const Effect& effect, const Form& form, const View& view) {
  const auto word = [&](std::string_view key) {
    const auto field = std::ranges::find(form.fields, key, &FormField::name);
    return field != form.fields.end() ? word_for_field(*field, effect.fields[key], view) : QString();
  };
  const QString amount = effect.has("set") ? Effects::tr("becomes %1").arg(effect.number("set"))
                                           : qs(with_sign(effect.has("add") ? effect.number("add") : 1));
  const std::string& kind = effect.kind();
  if (kind == "track") return word("track") + " " + amount;
  if (kind == "stat") return QStringList{word("unit"), word("stat"), amount}.join(' ');
  if (kind == "move") return Effects::tr("%1 moves to %2").arg(word("unit"), word("to"));
  if (kind == "modifier")
    return QStringList{word("unit") + ":", word("label"), amount}.join(' ').simplified();
  if (kind == "reveal") return Effects::tr("%1 is revealed to %2").arg(word("unit"), word("audience"));
  if (kind == "project") return Effects::tr("Big project: %1").arg(word("name"));
  if (kind == "tell") return Effects::tr("Message to %1").arg(word("audience"));
  if (kind == "condition") {
    const bool on = !effect.has("on") || effect.flag("on");
    return (on ? Effects::tr("%1 is %2") : Effects::tr("%1 is no longer %2"))
        .arg(word("unit"), word("condition"));
  }
  // A rule system's own effects are told from their forms.
  QStringList values;
  for (const FormField& field : form.fields) {
    if (effect.has(field.name)) values << word(field.name);
  }
  return qs(form.label) + ": " + values.join(' ');
}

bool gives_a_secret_away(const Effect& effect, const View& view) {
  const UnitView* unit = view.units.find(effect.unit());
  const bool out_of_sight = unit != nullptr && (unit->is(last_seen_condition) || unit->is(hidden_condition));
  return std::ranges::any_of(effect.effects(),
                             [&view](const Effect& inner) { return gives_a_secret_away(inner, view); }) ||
         effect.kind() == "tell" || (effect.kind() == "stat" && effect.has("set")) ||
         (effect.kind() == "move" && out_of_sight);
}

Value likeliest_effect(const Form& form, const View& view) {
  Value effect = Value::object({{"kind", form.name}});
  for (const FormField& field : form.fields) {
    if (field.need != Need::required && field.name != "add" && field.name != "needs") continue;
    const Value value = likeliest(field, view);
    if (value.is_null()) return {};
    effect.set(field.name, value);
  }
  return effect;
}

UnitId unit_hidden_by(const Effect& effect) {
  const bool hides = effect.kind() == "condition" && effect.text("condition") == hidden_condition &&
                     (!effect.has("on") || effect.flag("on"));
  return hides ? effect.unit() : UnitId();
}

}  // namespace sandtable::gui
