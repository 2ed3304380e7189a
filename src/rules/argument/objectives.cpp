#include "rules/argument/objectives.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "json/reader.hpp"
#include "model/amendments.hpp"
#include "rules/argument/placings.hpp"

namespace sandtable::argument {
namespace {

RecordId score_id(const RoleId& role, int number) {
  return RecordId(fmt::format("score:{}:{}", role.str(), number));
}

std::vector<std::string> objectives_of(const World& world, const Role& role) {
  std::vector<std::string> all = role.objectives;
  for (const Record& record : world.records) {
    if (record.kind == "objective" && record.fields["by"].id<RoleId>() == role.id)
      all.push_back(amended(world, record.fields["step"].step(), "text", record.fields["text"].text()));
  }
  return all;
}

void add_objective(Play& play, const Command& command) {
  const Value said = Value::object({{"by", command.by()}, {"text", command.text("text")}});
  play.world.records.append({RecordId(fmt::format("objective:{}", number(play.step()))), "objective",
                             Value(said).set("step", play.step())});
  play.tell(Audience(command.by()), "new-objective", said);
}

void score_objective(Play& play, const Command& command) {
  const Role& role = play.cast().roles.at(command.by());
  const int number = command.number("objective");
  if (const auto count = std::ssize(objectives_of(play.world, role)); number < 1 || number > count)
    throw Refusal(Fault::unknown_name, fmt::format("{} has {}, so there is no number {}.", role.name,
                                                   counted(count, "objective", "objectives"), number));
  play.require_unless_forced(play.world.turn.over, "Objectives are scored once the game is over.");
  const Record* earlier = play.world.records.find(score_id(role.id, number));
  Value score = earlier != nullptr ? earlier->fields : Value::object();
  for (const char* key : {"own", "umpire", "note"}) {
    if (command.has(key)) score.set(key, command.fields[key]);
  }
  play.world.records.put({score_id(role.id, number), "score", score});
}

}  // namespace

std::vector<Verb> objective_verbs() {
  using enum FieldType;
  using enum Need;
  const std::vector<std::string> scores{"met", "partly", "missed"};
  const auto check = [](const Reader& command) {
    if (!command["own"] && !command["umpire"] && !command["note"])
      command.complain(R"(Give the role's "own" score, the "umpire"'s, or a "note".)");
  };
  const Form score{"score",
                   "Score an objective",
                   {{"by", role, required},
                    {"objective", number, required},
                    {"own", choice, optional, scores},
                    {"umpire", choice, optional, scores},
                    {"note", text}},
                   check};
  return {
      {"add-objective", "New objective", {{"by", role, required}, {"text", text, required}}, add_objective},
      {score, score_objective}};
}

void describe_objectives(const Scenario& scenario, const World& world, const Viewer& viewer,
                         Situation& situation) {
  std::vector<Objective>& known = situation.objectives;
  for (const Role& role : world.cast->roles) {
    const bool own = viewer.role ? viewer.role == role.id : viewer.side == role.side;
    if (!own && !viewer.is_umpire() && !world.turn.over) continue;
    int number = 0;
    for (std::string& text : objectives_of(world, role)) {
      const Record* record = world.records.find(score_id(role.id, ++number));
      const FilledForm score{record != nullptr ? record->fields : Value()};
      known.push_back({role.id, number, std::move(text), score.text("own"), score.text("umpire"),
                       score.text("note"), usual_objective_points});
    }
  }
  const bool sees_all = viewer.is_umpire() || world.turn.over;
  for (const MeasuredObjective& measured : scenario.objectives) {
    const auto objective =
        std::ranges::find(known, std::pair(measured.role, measured.number),
                          [](const Objective& each) { return std::pair(each.role, each.number); });
    if (objective == known.end()) continue;
    objective->points = measured.points;
    if (sees_all && measured.has_a_test()) measure(measured, scenario, world, viewer, *objective);
  }
  if (sees_all) situation.placings = placings_from(known, *world.cast);
  if (world.turn.over && situation.call.empty()) announce_who_is_ahead(world, situation);
}

}  // namespace sandtable::argument
