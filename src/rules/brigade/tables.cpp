#include "rules/brigade/tables.hpp"

#include <fmt/core.h>

#include "json/names.hpp"

namespace sandtable::brigade {
namespace {

Type read_type(const Reader& item) {
  static const std::vector<std::string> parts{"brigade", "battery", "leader", "prize"};
  item.allow({"is", "casualty_points", "ranges", "moves"});
  Type type{enum_for<Part>(item["is"].choice(parts, "brigade"), parts),
            item["casualty_points"].number(0, 0, 100),
            {},
            {}};
  if (item["ranges"]) type.ranges = table::read_bands(item["ranges"], "points");
  std::vector<std::string> gaits{"riding"};
  if (type.part == Part::battery) gaits = {"limbered", "unlimbered"};
  if (type.part == Part::brigade)
    gaits = {std::string(line), std::string(supported_line), std::string(march_column)};
  if (type.part == Part::brigade && item["moves"]["dismounted-line"])
    gaits.insert(gaits.end(), {"dismounted-line", "dismounted-supported-line", "dismounted-march-column"});
  if (type.part == Part::prize) gaits.clear();
  item["moves"].allow(gaits);
  for (const std::string& gait : gaits) {
    const Reader rates = item["moves"][gait].required();
    rates.allow({"basic", "rough", "road"});
    const int basic = rates["basic"].required().number(1, 1, 100);
    type.moves[gait] = {basic, rates["rough"].number(basic, 1, 100), rates["road"].number(0, 0, 100)};
  }
  return type;
}

void check_units(const Reader& root, const Scenario& scenario, const Tables& tables) {
  const std::vector<std::string> kinds =
      list_of(tables.types, [](const auto& pair) { return pair.first; }).texts();
  const std::vector<Reader> items = root["units"].items();
  for (std::size_t i = 0; i < scenario.start.units.size(); ++i) {
    const Unit& unit = scenario.start.units[i];
    if (!tables.types.contains(unit.kind)) {
      complain_unknown(items[i]["kind"], "type", unit.kind, kinds);
      continue;
    }
    const bool has_stands = tables.is(unit, Part::brigade) || tables.is(unit, Part::battery);
    if (const int stands = unit.stat(tables.stands); has_stands && (stands < 1 || stands > 100))
      items[i]["stats"].complain(R"(A brigade or a battery needs "stands", from 1 to 100.)");
    if (!unit.figures.formation.empty() &&
        (!tables.is(unit, Part::brigade) ||
         !contains(std::array{line, supported_line, march_column}, unit.figures.formation)))
      items[i]["formation"].complain(
          "Only a brigade has a formation, and it is line, supported-line or march-column.");
  }
}

void read_commands(const Reader& section, const Scenario& scenario, Tables& tables) {
  const Roster<Unit>& units = scenario.start.units.roster();
  const auto plays = [&](const UnitId& id, Part part) {
    return id && tables.types.contains(units.at(id).kind) && tables.is(units.at(id), part);
  };
  for (const Reader& item : section.items(limits::units)) {
    item.allow({"leader", "leads", "with"});
    const UnitId leader = read_name(item["leader"].required(), units, "unit");
    if (leader && !plays(leader, Part::leader)) item["leader"].complain("This is not a leader.");
    for (const Reader& name : item["leads"].items(limits::units)) {
      const UnitId unit = read_name(name.required(), units, "unit");
      if (!leader || !unit) continue;
      bool loops = unit == leader;
      for (auto up = tables.leader_of.find(leader); up != tables.leader_of.end();
           up = tables.leader_of.find(up->second))
        loops = loops || up->second == unit;
      if (loops || units.at(unit).side != units.at(leader).side ||
          !tables.leader_of.emplace(unit, leader).second)
        name.complain("A unit has one leader, of its own side, and cannot be above him.");
    }
    const UnitId with = read_name(item["with"], units, "unit");
    if (with && leader && (!plays(with, Part::brigade) || units.at(with).side != units.at(leader).side)) {
      item["with"].complain("A leader rides with a brigade of his own side.");
    } else if (with && leader) {
      tables.attached[leader] = with;
    }
  }
}

std::shared_ptr<const Chart> rates_chart(const Tables& tables) {
  Chart chart{"rates", {"Basic", "Rough", "Road"}, {}, {}, "Moves, in inches"};
  std::vector<std::string> ranges;
  for (const auto& [kind, type] : tables.types) {
    for (const auto& [gait, rates] : type.moves) {
      std::string name = capitalised(kind) + ", " + gait;
      std::ranges::replace(name, '-', ' ');
      chart.row_names.push_back(name);
      chart.rows.push_back({std::to_string(rates.basic), std::to_string(rates.rough),
                            rates.road > 0 ? std::to_string(rates.road) : "–"});
    }
    const auto words = [](const table::Band& band) {
      return fmt::format("{} to {} in ({})", band.value, band.to, band.id);
    };
    if (!type.ranges.empty())
      ranges.push_back(kind + " " + joined(list_of(type.ranges, words).texts(), ", "));
  }
  chart.key =
      "Woods, streams, walls, fences and buildings are rough. A town or a wall shelters as woods do. Fire "
      "points for each stand: " +
      joined(ranges, "; ") + ".";
  return std::make_shared<const Chart>(std::move(chart));
}

}  // namespace

std::string Tables::gait_of(const Unit& unit) const {
  if (is(unit, Part::battery)) return unit.is(limbered) ? "limbered" : "unlimbered";
  if (!is(unit, Part::brigade)) return "riding";
  return (type_of(unit).rides() && unit.is(dismounted) ? "dismounted-" : "") + unit.figures.formation;
}

Tables read_brigade_tables(const Reader& root, const Scenario& scenario) {
  const Reader section = root["tables"].required();
  section.allow({"ground", "types", "commands", "casualties", "reach", "extreme", "worn_at", "spent_at",
                 "fire_shares", "manoeuvre", "fire", "charge", "fallen", "special", "victory"});
  Tables tables;
  for (const auto& [name, item] : section["types"].required().entries())
    tables.types[slug(name)] = read_type(item);
  check_units(root, scenario, tables);
  read_commands(section["commands"], scenario, tables);
  tables.casualties = table::read_side_tracks(section["casualties"], scenario);
  tables.reach = section["reach"].number(6, 0, 100);
  tables.extreme = section["extreme"].number(die, 1, die + 1);
  tables.worn_at = section["worn_at"].number(75, 0, 100);
  tables.spent_at = section["spent_at"].number(50, 0, 100);
  section["worn_at"].object_unless(
      tables.worn_at >= tables.spent_at,
      fmt::format("A brigade is worn before it is spent, so this must be at least spent_at, which is {}.",
                  tables.spent_at));
  const std::vector<std::string> states{"supported-line", "march-column", "mounted", "disordered"};
  section["fire_shares"].allow(states);
  for (const std::string& state : states)
    tables.fire_shares[state] = section["fire_shares"][state].number(100, 0, 100);
  tables.manoeuvre = read_result_table(
      section["manoeuvre"].required(), "manoeuvre", "Manoeuvre", "Total", {"In good order", "Disordered"},
      {"fresh", "worn", "spent", "leader", "exceptional-leader", "exceptional-brigadier", "march-column"});
  tables.fire = read_result_table(
      section["fire"].required(), "fire", "Fire, by its points", "Total", {},
      {"at-a-defender-in-woods", "by-a-defender-in-woods", "flank", "massed-target", "unlimbered-target"});
  tables.charge = read_result_table(section["charge"].required(), "charge", "Charges", "Lead", {"Result"},
                                    {"fresh", "worn", "spent", "disordered", "leader", "exceptional-leader",
                                     "exceptional-brigadier", "three-to-two", "two-to-one", "flank",
                                     "supported-line", "march-column", "mounted", "defending-woods"});
  tables.fallen =
      read_result_table(section["fallen"].required(), "fallen", "Fallen leaders", "Die", {"Result"}, {});
  tables.rates = rates_chart(tables);
  return tables;
}

}  // namespace sandtable::brigade
