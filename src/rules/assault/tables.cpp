#include "rules/assault/tables.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "json/names.hpp"
#include "json/reader.hpp"

namespace sandtable::assault {
namespace {

Lane read_lane(const Reader& item, const Scenario& scenario) {
  static const std::vector<std::string> grounds{"approach", "abatis",  "ditch",
                                                "scarp",    "parapet", "interior"};
  std::vector<std::string> keys{"name", "attacker", "garrison"};
  keys.insert(keys.end(), grounds.begin(), grounds.end());
  item.allow(keys);
  const Roster<Unit>& units = scenario.start.units.roster();
  Lane lane{item["name"].required().text(),
            read_name(item["attacker"].required(), units, "unit"),
            read_name(item["garrison"].required(), units, "unit"),
            {}};
  lane.record = RecordId("lane:" + lane.garrison.str());
  lane.stream = StreamId("table:" + slug(lane.name));
  const Roster<Place> nowhere;
  for (std::size_t i = 0; i < grounds.size(); ++i) {
    const Reader name = item[grounds[i]].required();
    const PlaceId place = read_name(name, scenario.board ? scenario.board->places : nowhere, "place");
    if (place && contains(lane.places, place)) name.complain("This place is already a part of the lane.");
    lane.places.at(i) = place;
  }
  if (lane.attacker && lane.garrison && units.at(lane.attacker).side == units.at(lane.garrison).side)
    item["garrison"].complain("The attacker and the garrison must be on different sides.");
  return lane;
}

void check_forces(const Reader& root, const Tables& tables, const Scenario& scenario) {
  const std::vector<Reader> items = root["units"].items();
  for (std::size_t i = 0; i < scenario.start.units.size(); ++i) {
    const Unit& unit = scenario.start.units[i];
    const auto lanes = std::ranges::count(tables.lanes, unit.id, &Lane::attacker) +
                       std::ranges::count(tables.lanes, unit.id, &Lane::garrison);
    if (lanes != 1) {
      items[i].complain("Each unit must be the attacker or the garrison of one lane.");
    } else if (!tables.lane_of(unit.id).ground_at(unit.at)) {
      items[i]["at"].complain("A unit must start in its own lane.");
    }
    if (unit.stat(tables.strength) < 1 || unit.stat(tables.morale) < 1)
      items[i]["stats"].complain(R"(A unit needs a "strength" and a "morale" of 1 or more.)");
    if (!unit.role) items[i].complain(R"(A unit needs a "role" to give it orders.)");
  }
  for (const Role& role : scenario.roles) {
    if (std::ranges::count(scenario.start.units, role.id, &Unit::role) != 1)
      root["roles"].complain(
          fmt::format("Each role commands one unit, and {} does not.", in_quotes(role.name)));
  }
}

// "A1 D2RM".
Cell read_cell(const Reader& reader) {
  Cell cell{reader.required().text(), {}, {}};
  Loss* loss = nullptr;
  for (char& letter : cell.text) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
    if (letter == 'A' || letter == 'D') {
      loss = letter == 'A' ? &cell.attacker : &cell.defender;
    } else if (loss != nullptr && letter >= '0' && letter <= '9' && loss->strength < 1000) {
      loss->strength = (loss->strength * 10) + (letter - '0');
    } else if (loss != nullptr && letter == 'R') {
      loss->recoils = true;
    } else if (loss != nullptr && letter == 'M') {
      ++loss->morale;
    } else if (letter != ' ') {
      reader.complain(
          R"(A result is A or D, the strength lost, R to recoil and M to lose morale: "A1 D2RM".)");
      break;
    }
  }
  if (cell.attacker.recoils && cell.defender.recoils) reader.complain("Only one side can recoil.");
  return cell;
}

MeleeTable read_melee(const Reader& reader) {
  constexpr std::size_t most = 20;
  reader.allow({"die", "disordered", "parapet_shift", "columns", "rows"});
  MeleeTable table{reader["die"].number(6, 2, most), reader["disordered"].number(-2, -100, 100),
                   reader["parapet_shift"].number(1, 0, most)};
  Chart chart{
      "melee", {}, {}, "A attacker · D defender · number: strength lost · R recoils · M loses 1 morale"};
  for (const Reader& item : reader["columns"].required().items(most)) {
    item.allow({"name", "ratio"});
    chart.columns.push_back(item["name"].required().text());
    table.ratios.push_back(
        item["ratio"].required().number(0, table.ratios.empty() ? 0 : table.ratios.back() + 1));
  }
  for (const Reader& row : reader["rows"].required().items(most)) {
    table.rows.emplace_back();
    chart.rows.emplace_back();
    for (const Reader& item : row.items(most)) {
      table.rows.back().push_back(read_cell(item));
      chart.rows.back().push_back(table.rows.back().back().text);
    }
    if (table.rows.back().size() != table.ratios.size())
      row.complain("A row needs one result for each column.");
  }
  if (reader && (table.ratios.empty() || table.rows.size() < 2))
    reader.complain("The table needs at least one column and two rows.");
  table.chart = std::make_shared<const Chart>(std::move(chart));
  return table;
}

FireTable read_fire(const Reader& reader) {
  reader.allow({"die", "morale", "strength", "disordered"});
  const int shakes = reader["morale"].number(3, 1, 100);
  return {reader["die"].number(6, 2, 100), shakes,
          reader["strength"].number(std::max(5, shakes), shakes, 100),
          reader["disordered"].number(-1, -100, 100)};
}

}  // namespace

std::optional<Ground> Lane::ground_at(const PlaceId& place) const {
  const auto* const found = std::ranges::find(places, place);
  if (!place || found == places.end()) return std::nullopt;
  return static_cast<Ground>(found - places.begin());
}

int MeleeTable::column_for(std::int64_t attack, std::int64_t defence) const {
  const auto reached = std::ranges::count_if(ratios, [&](int ratio) { return attack / defence >= ratio; });
  return std::max(0, static_cast<int>(reached) - 1);
}

const Lane& Tables::lane_of(const UnitId& unit) const {
  const auto found = std::ranges::find_if(
      lanes, [&unit](const Lane& lane) { return lane.attacker == unit || lane.garrison == unit; });
  return lanes.at(static_cast<std::size_t>(found - lanes.begin()));
}

Tables read_assault_tables(const Reader& root, const Scenario& scenario) {
  const Reader section = root["tables"].required();
  Tables tables;
  if (!section) return tables;
  section.allow({"lanes", "fire", "melee"});
  for (const Reader& item : section["lanes"].required().items(limits::roles))
    tables.lanes.push_back(read_lane(item, scenario));
  tables.fire = read_fire(section["fire"]);
  tables.melee = read_melee(section["melee"].required());
  // A misspelled name would only be echoed.
  if (root.problem_count() == 0) check_forces(root, tables, scenario);
  section["fire"]["morale"].object_unless(
      tables.fire.shakes <= tables.fire.die,
      fmt::format("A die of {} sides never shows {}, so fire would do nothing.", tables.fire.die,
                  tables.fire.shakes));
  section["fire"]["strength"].object_unless(
      section["fire"]["strength"].number(0) <= tables.fire.die,
      fmt::format("A die of {} sides never shows this, so fire would never cost strength.", tables.fire.die));
  return tables;
}

}  // namespace sandtable::assault
