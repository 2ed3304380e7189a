#include "engine/conditions.hpp"

#include "base/text.hpp"
#include "engine/rule_system.hpp"

namespace sandtable {
namespace {

constexpr std::string_view secret_condition = "secret-condition";

RecordId record_of_condition(const UnitId& unit, const std::string& condition) {
  return RecordId("condition:" + unit.str() + ":" + slug(condition));
}

Audience knowers_in(const Record& record) {
  return Audience(record.fields["audience"].ids<ViewerId>());
}

void let_know(World& world, const RecordId& id, const Audience& audience) {
  if (audience.is_public()) return world.records.erase(id);
  world.records.put(
      {id, std::string(secret_condition), Value::object({{"audience", list_of(audience.viewers())}})});
}

}  // namespace

bool is_own_word(const RuleSystem& rules, std::string_view condition) {
  return !condition.empty() && condition != hidden_condition &&
         !contains(rules.traits().conditions, condition);
}

Audience who_knows_condition(const World& world, const UnitId& unit, const std::string& condition) {
  const Record* record = world.records.find(record_of_condition(unit, condition));
  return record != nullptr ? knowers_in(*record) : Audience::everyone();
}

void mark_in_own_word(Play& play, Unit& unit, const std::string& condition, bool on, const Cause& cause) {
  const Audience knew = unit.is(condition) ? who_knows_condition(play.world, unit.id, condition) : Audience();
  if (on ? knew.is_public() : !unit.is(condition)) return;
  const Audience told = on ? cause.audience() : knew;
  unit.set_condition(condition, on);
  let_know(play.world, record_of_condition(unit.id, condition), on ? knew.with(told) : Audience::everyone());
  play.tell(told.is_public() ? unit.onlookers() : told, on ? "condition-on" : "condition-off",
            Value::object({{"unit", unit.id}, {"condition", condition}}));
}

void disclose_conditions(Play& play, const Step& step, const Audience& audience) {
  for (const Change& change : step.changes) {
    const auto* made = std::get_if<Record>(&change);
    if (made == nullptr || made->kind != secret_condition) continue;
    if (const Record* now = play.world.records.find(made->id))
      let_know(play.world, made->id, knowers_in(*now).with(audience));
  }
}

}  // namespace sandtable
