#pragma once

#include "gui/editor/scenario/scenario_document.hpp"
#include "view/view.hpp"

namespace sandtable::gui {

// A scenario as it stands, mistakes and all. Units that arrive later are where they come on. It has no board
// if that cannot be drawn.
View draft_view(const ScenarioDocument& document, std::size_t layout);

}  // namespace sandtable::gui
