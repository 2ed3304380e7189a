#include "gui/editor/map/tool_box.hpp"

#include "base/text.hpp"
#include "gui/editor/scenario/map_edits.hpp"
#include "gui/editor/scenario/unit_edits.hpp"
#include "model/unit_kinds.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {
namespace {

std::function<Tool(MapCanvas&)> tool_for(Tool (*make)(MapCanvas&, const std::string&),
                                         const std::string& word) {
  return [make, word](MapCanvas& canvas) { return make(canvas, word); };
}

}  // namespace

std::vector<ToolChoice> general_tools(const Value& source) {
  const std::string kind = board_kind(source);
  const std::string rules = text_in(source["rules"]);
  const bool is_a_battle = rules == "hex" || rules == "brigade";
  std::vector<ToolChoice> all;
  const auto add_if = [&](bool suits, ToolChoice tool) {
    if (suits && !kind.empty()) all.push_back(std::move(tool));
  };
  const bool has_a_printed_grid = (kind == "hexes" || kind == "squares") && source["board"].has("picture");
  add_if(true, {"move", MapCanvas::tr("Move"), make_hand_tool});
  add_if(kind == "areas", {"area", MapCanvas::tr("Draw an area"), tool_for(make_drawing_tool, "")});
  add_if(kind == "areas", {"borders", MapCanvas::tr("Borders"), make_border_tool});
  add_if(has_a_printed_grid, {"match", MapCanvas::tr("Match its grid"), make_matching_tool});
  add_if(has_a_printed_grid, {"slide", MapCanvas::tr("Slide the grid"), make_sliding_tool});
  add_if(rules != "assault", {"label", MapCanvas::tr("Label"), make_label_tool});
  add_if(is_a_battle, {"unit", MapCanvas::tr("New unit"), tool_for(make_new_unit_tool, "")});
  add_if(is_a_battle, {"leader", MapCanvas::tr("New leader"),
                       tool_for(make_new_unit_tool, kind_among(source["tables"]["types"], "leader"))});
  add_if(rules == "brigade", {"command", MapCanvas::tr("Commands"), make_command_tool});
  add_if(is_a_battle, {"arrival", MapCanvas::tr("Arrivals"), make_arrival_tool});
  add_if(is_a_battle, {"victory", MapCanvas::tr("Victory places"), make_victory_tool});
  add_if(!units_to_place(source).empty(), {"place", MapCanvas::tr("Place waiting units"), make_placing_tool});
  return all;
}

std::vector<ToolChoice> terrain_tools(const Value& source) {
  const std::string kind = board_kind(source);
  std::vector<ToolChoice> all;
  const auto add = [&all](const std::string& word, std::function<Tool(MapCanvas&)> make) {
    all.push_back({"ground " + word, qs(capitalised(word)), std::move(make)});
  };
  for (const std::string& word : kind == "table" ? ground_words() : std::vector<std::string>())
    add(word, tool_for(make_drawing_tool, word));
  if (kind != "hexes" && kind != "squares") return all;

  std::vector<std::string> words{"woods", "hill", "field", "water", "desert"};
  if (source["rules"] == Value("hex"))
    words = mapped(fields_in(source["tables"]["terrain"]),
                   [](const Value::Field& each) { return slug(each.key); });
  std::erase_if(words,
                [](const std::string& word) { return word == "town" || word == "wall" || word == "fence"; });
  words.emplace_back("town");
  for (const std::string& word : words) add(word, tool_for(make_terrain_brush, word));
  add("open ground", tool_for(make_terrain_brush, ""));
  for (const std::string word : {"road", "stream", "railway"})
    add(word, tool_for(make_course_tool, word + "s"));
  for (const std::string word : {"wall", "fence"}) add(word, tool_for(make_hexside_tool, word + "s"));
  add("rub out lines", make_rubber);
  return all;
}

}  // namespace sandtable::gui
