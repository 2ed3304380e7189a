#include "gui/editor/scenario/starters.hpp"

#include "base/text.hpp"
#include "gui/editor/scenario/schema.hpp"
#include "json/json.hpp"
#include "paint/kit/strings.hpp"
#include "rules/catalogue/catalogue.hpp"

namespace sandtable::gui {
namespace {

// The usual tables are those of the scenario that ships with the rules, so that they are written only once.
Value shipped(const char* id) {
  return read_scenario_file(id).source;
}

void set_all(Value& whole, std::string_view json) {
  const Value parts = parse_json(json);
  for (const auto& [key, part] : parts.fields()) whole.set(key, part);
}

void add_battle_parts(Value& source, const char* losses, int most) {
  set_all(source, R"({"setting": "table", "arguments": {"templates": [
    {"name": "Inspire", "claim": "{unit} is spoiling for a fight", "effects": [{"kind": "modifier", "unit": "{unit}", "add": 1, "label": "Inspired", "until": "battle", "applies": "melee"}]},
    {"name": "Short of powder", "claim": "{enemy} is running out of ammunition", "effects": [{"kind": "modifier", "unit": "{enemy}", "add": -1, "label": "Short of powder", "until": "battle", "applies": "fire"}]},
    {"name": "Anything else"}]}})");
  for (const std::string number : {"1", "2"}) {
    set_part(source, Address{"tracks"} / items_in(source["tracks"]).size(),
             Value::object({{"id", "losses-" + number},
                            {"name", qs(capitalised(losses)).toStdString()},
                            {"side", "side-" + number},
                            {"max", most}}));
    set_part(source, {"tables", losses, "side-" + number}, "losses-" + number);
  }
}

void start_on_hexes(Value& source) {
  Value tables = shipped("wilsons-creek-1861")["tables"];
  const Value types = tables["types"];
  tables.erase("losses").erase("wake").set("types", Value::object({{"infantry", types["infantry"]},
                                                                   {"cavalry", types["mounted"]},
                                                                   {"artillery", types["artillery"]},
                                                                   {"commander", types["commander"]}}));
  Value terrain = tables["terrain"];
  set_all(
      terrain,
      R"({"town": {"ends_the_move": true, "cover": true, "blocks_fire": true}, "wall": {"ends_the_move": true, "cover": true}, "fence": {"ends_the_move": true}})");
  set_all(tables.set("terrain", terrain), R"({"exhausted_at": 40, "victory": {"last_turn": 12}})");
  set_all(source.set("tables", tables),
          R"({"stats": ["Combat", "Morale"], "board": {"kind": "hexes", "columns": 16, "rows": 11}})");
  add_battle_parts(source, "losses", 20);
}

void start_with_brigades(Value& source) {
  Value tables = shipped("sabine-1864")["tables"];
  set_part(tables, {"types", "wagon"}, {});
  set_all(tables.erase("commands").erase("special").erase("casualties"),
          R"({"victory": {"last_turn": 12, "ways": [
    {"side": "side-1", "needs": [{"name": "Casualties", "track": "losses-2", "at_least": 10, "times": 2, "of": "losses-1"}]},
    {"side": "side-2", "needs": [{"name": "Casualties", "track": "losses-1", "at_least": 10, "times": 2, "of": "losses-2"}]}]}})");
  set_all(source.set("tables", tables),
          R"({"stats": ["Stands"], "board": {"kind": "table", "width": 72, "depth": 48}})");
  add_battle_parts(source, "casualties", 200);
}

void start_with_figures(Value& source) {
  const Value brom = shipped("brom-points");
  Value tables = brom["tables"];
  for (const char* names : {"famous", "usual"}) set_part(tables, {"armies", names}, {});
  set_all(source.set("stats", brom["stats"]).set("tables", tables.erase("losses")),
          R"({"board": {"kind": "table", "width": 96, "depth": 48}})");
  add_battle_parts(source, "losses", 150);
}

// An assault cannot be without its redoubts and their men, so it has those, under plain names.
void start_an_assault(Value& source) {
  const Value yorktown = shipped("yorktown-1781");
  Value parts = Value::object();
  for (const char* key : {"setting", "stats", "units", "arguments", "tables", "board"})
    parts.set(key, yorktown[key]);
  parts.set("roles", list_of(yorktown["roles"].list(), [](const Value& role) {
              return Value::object({{"name", role["name"]}, {"side", role["side"]}});
            }));
  QString text = qs(to_json(parts));
  for (const auto& [old, plain] : {std::pair("Hamilton", "First column"),
                                   {"Campbell", "First garrison"},
                                   {"Viomenil", "Second column"},
                                   {"McPherson", "Second garrison"},
                                   {"allies", "side-1"},
                                   {"british", "side-2"}})
    text.replace(QString("\"%1\"").arg(qs(slug(old))), QString("\"%1\"").arg(qs(slug(plain))))
        .replace(old, plain);
  set_all(source, text.replace("Redoubt 10", "Redoubt 1").replace("Redoubt 9", "Redoubt 2").toStdString());
}

}  // namespace

Value empty_scenario(const std::string& rules) {
  Value source = Value::object({{"format", scenario_format},
                                {"title", rules == "matrix" ? "My scenario" : "My battle"},
                                {"rules", rules},
                                {"sides", Value::List{"Side 1", "Side 2"}}});
  if (rules == "hex") start_on_hexes(source);
  if (rules == "brigade") start_with_brigades(source);
  if (rules == "figures") start_with_figures(source);
  if (rules == "assault") start_an_assault(source);
  return tidied(source);
}

}  // namespace sandtable::gui
