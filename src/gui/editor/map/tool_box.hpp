#pragma once

#include "gui/editor/map/edit_tool.hpp"

namespace sandtable::gui {

struct ToolChoice {
  std::string id;
  QString label;
  std::function<Tool(MapCanvas&)> make;
};

// Each has those that suit the scenario's rules and its kind of map.
std::vector<ToolChoice> general_tools(const Value& source);
std::vector<ToolChoice> terrain_tools(const Value& source);

}  // namespace sandtable::gui
