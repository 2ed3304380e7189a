#include "rules/figures/tables.hpp"

#include <fmt/core.h>

#include "json/names.hpp"

namespace sandtable::figures {
namespace {

Drill read_drill(const Reader& item) {
  item.allow({"line", "column", "road", "stragglers", "front", "mounted", "artillery", "ranges", "each_die"});
  const auto inches = [&item](const char* key) { return item[key].required().number(1, 1, 100); };
  Drill drill{inches("line"),
              inches("column"),
              inches("road"),
              inches("stragglers"),
              item["front"].number(5, 1, 50),
              item["mounted"].flag(),
              item["artillery"].flag(),
              {},
              item["each_die"].number(0, -10, 10)};
  if (item["ranges"])
    drill.ranges = table::read_bands(item["ranges"], drill.artillery ? "needs" : "subtract");
  for (const table::Band& band : drill.ranges) {
    item["ranges"].object_unless(
        drill.artillery ? band.value >= 1 && band.value <= 6 : band.value - drill.each_die < 6,
        fmt::format("At {} range, a six-sided die {}.", band.id,
                    band.value < 1 ? "needs 1 or more" : "could never hit"));
  }
  return drill;
}

}  // namespace

int Tables::longest_range(bool artillery) const {
  int longest = 0;
  for (const auto& [kind, drill] : drills) {
    if (drill.artillery == artillery && !drill.ranges.empty())
      longest = std::max(longest, drill.ranges.back().to);
  }
  return longest;
}

Tables read_figures_tables(const Reader& root, const Scenario& scenario) {
  const Reader section = root["tables"].required();
  section.allow({"ground", "armies", "drill", "losses", "points", "cards", "zone", "most_on_a_card",
                 "light_infantry", "men_a_die", "full_effect", "melee_bonus"});
  Tables tables;
  tables.armies = std::make_shared<const ArmyList>(read_army_list(section["armies"].required(), scenario));
  section["drill"].allow(ids_of(tables.armies->arms));
  for (const Arm& arm : tables.armies->arms) {
    if (slug(arm.id.str()) == card_kind) section["armies"]["arms"].complain(R"(The id "card" is reserved.)");
    tables.drills[arm.id.str()] = read_drill(section["drill"][arm.id.str()].required());
  }
  tables.losses = table::read_side_tracks(section["losses"], scenario);
  if (scenario.stats.find(tables.men) == nullptr || scenario.stats.find(tables.hit) == nullptr)
    root["stats"].complain(R"(These rules need the stats "men" and "hit".)");
  if (!scenario.start.units.empty())
    root["units"].complain("In these rules, the players buy their own units.");
  tables.usual_points = section["points"].number(150, 10, 1000);
  tables.usual_cards = section["cards"].number(4, 0, 30);
  tables.zone = section["zone"].number(10, 4, 100);
  tables.most_on_a_card = section["most_on_a_card"].number(30, 1, 1000);
  tables.light = section["light_infantry"].number(3, 0, 100);
  tables.men_a_die = section["men_a_die"].number(5, 1, 100);
  tables.full_effect = section["full_effect"].number(12, 0, 500);
  tables.melee_bonus = section["melee_bonus"].number(1, 0, 10);
  const Value losses = list_of(tables.losses, [](const auto& side) { return side.second; });
  object_to_secrets(root, scenario, {tables.men, tables.hit}, losses.ids<TrackId>());
  return tables;
}

std::vector<std::shared_ptr<const Chart>> charts_of(const Tables& tables) {
  Chart moves{
      "moves",
      {"Line", "Column", "Road", "Straggle"},
      {},
      fmt::format(
          "Only a column gains from a road. Light infantry add {}. Woods and streams halve a move, and "
          "changing formation takes half.",
          tables.light),
      "Moves, in inches"};
  Chart ranges{
      "ranges",
      {"To", "Each die"},
      {},
      fmt::format(
          "A volley is a die for each {} men, halved in cover. A gun's hit takes a die of men, halved "
          "beyond {} inches.",
          tables.men_a_die, tables.full_effect),
      "Fire"};
  for (const Arm& arm : tables.armies->arms) {
    const Drill& drill = tables.drills.at(arm.id.str());
    moves.row_names.push_back(arm.name);
    moves.rows.push_back({std::to_string(drill.line), std::to_string(drill.column),
                          std::to_string(drill.road), std::to_string(drill.straggling)});
    for (const table::Band& band : drill.ranges) {
      ranges.row_names.push_back(arm.name + ", " + band.id);
      ranges.rows.push_back({fmt::format("{} in", band.to), drill.artillery
                                                                ? fmt::format("hits on {}", band.value)
                                                                : with_sign(drill.each_die - band.value)});
    }
  }
  return {std::make_shared<const Chart>(std::move(moves)), std::make_shared<const Chart>(std::move(ranges))};
}

}  // namespace sandtable::figures
