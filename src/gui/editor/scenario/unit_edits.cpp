#include "gui/editor/scenario/unit_edits.hpp"

#include <set>

#include "base/text.hpp"
#include "gui/editor/scenario/map_edits.hpp"
#include "model/unit_kinds.hpp"

namespace sandtable::gui {

std::vector<std::size_t> units_to_place(const Value& source) {
  const Value& tables = source["tables"];
  std::set<std::string> brought_on;
  for (const Value& command : items_in(tables["commands"])) {
    if (command.has("with")) brought_on.insert(text_in(command["leader"]));
  }
  for (const Value& succession : items_in(tables["special"]["successions"]))
    brought_on.insert(text_in(succession["heir"]));
  for (const Value& arrival : items_in(tables["special"]["arrivals"])) {
    for (const Value& unit : items_in(arrival["units"])) brought_on.insert(text_in(unit));
  }
  const Value::List& units = items_in(source["units"]);
  // A side's units with no place are asleep in its camps, if it has any.
  std::set<std::string> encamped;
  for (const Value& unit : units) {
    if (tables["types"][text_in(unit["kind"])]["camp"] == Value(true)) encamped.insert(text_in(unit["side"]));
  }
  std::vector<std::size_t> waiting;
  for (std::size_t index = 0; index < units.size(); ++index) {
    const Value& unit = units[index];
    if (!unit.has("at") && !brought_on.contains(id_of(unit)) &&
        (unit.has("arrives") || !encamped.contains(text_in(unit["side"]))))
      waiting.push_back(index);
  }
  return waiting;
}

void place_unit(Value& source, std::size_t unit, const PlaceId& place) {
  Value at = place ? Value(place) : Value();
  const std::string kind = board_kind(source);
  if (const std::optional<Spot> spot =
          place && (kind == "table" || kind == "free") ? spot_of(place) : std::nullopt) {
    at = written_point(spot->at);
    if (spot->facing) at.push(*spot->facing);
  }
  set_part(source, {"units", unit, "at"}, at);
}

bool is_a_leader(const Value& source, const Value& unit) {
  return is_a_kind_of_leader(source["tables"]["types"], text_in(unit["kind"]));
}

void add_unit(Value& source, const std::string& side, const std::string& kind) {
  const Value::List others = items_in(source["units"]);
  Value unit = Value::object({{"name", ""}, {"side", side}, {"kind", kind}});
  for (std::size_t number = 1; id_of(unit).empty() || std::ranges::count(others, id_of(unit), id_of) > 0;
       ++number)
    unit.set("name", capitalised(kind) + " " + std::to_string(number));
  const auto like = std::ranges::find_if(others.rbegin(), others.rend(), [&](const Value& other) {
    return other["kind"] == unit["kind"] && other["side"] == unit["side"];
  });
  if (like != others.rend()) {
    unit.set_some("stats", (*like)["stats"]);
  } else if (!is_a_leader(source, unit)) {
    const bool is_guns = is_a_kind_of_guns(source["tables"]["types"], kind);
    unit.set("stats", source["rules"] == Value("hex")
                          ? Value::object({{"combat", is_guns ? 2 : 3}, {"morale", 4}})
                          : Value::object({{"stands", is_guns ? 1 : 6}}));
  }
  set_part(source, Address{"units"} / others.size(), unit);
}

std::string leader_of(const Value& source, const std::string& unit) {
  for (const Value& command : items_in(source["tables"]["commands"])) {
    if (contains(items_in(command["leads"]), Value(unit))) return text_in(command["leader"]);
  }
  return {};
}

void set_leader(Value& source, const std::string& unit, const std::string& leader) {
  Value::List commands = items_in(source["tables"]["commands"]);
  if (!leader.empty() && std::ranges::none_of(commands, [&leader](const Value& each) {
        return each["leader"] == Value(leader);
      }))
    commands.push_back(Value::object({{"leader", leader}}));
  for (Value& command : commands) {
    if (!command.is_object()) continue;
    Value::List leads = items_in(command["leads"]);
    std::erase(leads, Value(unit));
    if (command["leader"] == Value(leader)) leads.emplace_back(unit);
    command.erase("leads").set_some("leads", leads);
  }
  std::erase_if(commands, [](const Value& command) { return !command.has("leads") && !command.has("with"); });
  set_part(source, {"tables", "commands"}, commands.empty() ? Value() : Value(commands));
}

void leave_time_for_arrivals(Value& source) {
  constexpr int turns_to_spare = 4;
  const Address last_turn{"tables", "victory", "last_turn"};
  for (const Value& unit : Value::List(items_in(source["units"]))) {
    const Value& last = part_at(source, last_turn);
    if (unit["arrives"].is_whole() && last.is_whole() && unit["arrives"].whole() >= last.whole())
      set_part(source, last_turn, unit["arrives"].whole() + turns_to_spare);
  }
}

}  // namespace sandtable::gui
