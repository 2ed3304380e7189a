#pragma once

#include "model/scenario.hpp"
#include "paint/kit/prose.hpp"
#include "view/view.hpp"

namespace sandtable::gui {

// How this game is played, and the keys that it has a use for.
Runs help_text(const Scenario& scenario, const View& view);
// The page of the manual that has most to say about this game.
QString manual_page_for(const Scenario& scenario, const View& view);

}  // namespace sandtable::gui
