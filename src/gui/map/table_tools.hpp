#pragma once

class QWidget;

namespace sandtable::gui {

class MeasuredMap;

// The ruler, turning, zooming and moving terrain, as a row of buttons.
QWidget* make_table_tools(MeasuredMap& map);

}  // namespace sandtable::gui
