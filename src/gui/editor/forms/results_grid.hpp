#pragma once

#include "gui/editor/scenario/scenario_document.hpp"

class QWidget;

namespace sandtable::gui {

// A combat results table as it is printed, with odds across the top and the die's faces down the side.
// `columns` is the list of headings, and `rows` the list of lists of results.
QWidget* make_results_grid(ScenarioDocument& document, const Address& columns, const Address& rows);

}  // namespace sandtable::gui
