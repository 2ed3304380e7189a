#include "model/measured_objective.hpp"

#include "json/names.hpp"
#include "model/scenario.hpp"

namespace sandtable {
namespace {

std::vector<PlaceId> read_areas(const Reader& list, const Scenario& scenario) {
  if (list && (!scenario.board || scenario.board->places.empty())) {
    list.complain("This needs a map with areas, hexes or squares.");
    return {};
  }
  return mapped(list.items(limits::tracks),
                [&](const Reader& item) { return read_area(item.required(), *scenario.board); });
}

void read_test(const Reader& item, const Scenario& scenario, MeasuredObjective& objective) {
  objective.track = read_name(item["track"], scenario.start.tracks, "track");
  objective.unit =
      read_name(item["stat"] ? item["unit"].required() : item["unit"], scenario.start.units.roster(), "unit");
  objective.stat = read_name(item["stat"], scenario.stats, "stat");
  objective.in = read_areas(item["in"], scenario);
  objective.no_enemy_in = read_areas(item["no_enemy_in"], scenario);
  if (item["track"] && item["stat"]) item.complain(R"(Give a "track" or a "stat", and not both.)");
  if (item["unit"] && !item["stat"] && !item["in"])
    item["unit"].complain(R"(Say what must be true of it, with "in" or "stat".)");
  if (item["track"] || item["stat"]) {
    objective.bounds = read_bounds(item);
  } else if (item["at_least"] || item["at_most"]) {
    item.complain(R"(Say which number is meant, with "track" or "stat".)");
  }
}

}  // namespace

Bounds read_bounds(const Reader& item) {
  Bounds bounds;
  if (item["at_least"]) bounds.at_least = item["at_least"].number();
  if (item["at_most"]) bounds.at_most = item["at_most"].number();
  if (!bounds.at_least && !bounds.at_most) item.complain(R"(Give "at_least", "at_most" or both.)");
  if (bounds.at_least && !bounds.hold(*bounds.at_least))
    item["at_most"].complain(R"(This is below "at_least", so no number would do.)");
  return bounds;
}

void read_measured_objectives(const Reader& list, Scenario& scenario) {
  for (const Reader& item : list.items(limits::tracks)) {
    item.allow(
        {"role", "text", "points", "track", "unit", "stat", "at_least", "at_most", "in", "no_enemy_in"});
    MeasuredObjective objective{.role = read_name(item["role"].required(), scenario.roles, "role"),
                                .points = item["points"].number(usual_objective_points, 1, 1000)};
    read_test(item, scenario, objective);
    std::string text = item["text"].required().text();
    if (!objective.role) continue;
    std::vector<std::string>& own = scenario.roles.at(objective.role).objectives;
    own.push_back(std::move(text));
    objective.number = static_cast<int>(own.size());
    scenario.objectives.push_back(std::move(objective));
  }
}

}  // namespace sandtable
