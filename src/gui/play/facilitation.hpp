#pragma once

#include "gui/play/console.hpp"
#include "gui/play/pages/add_page.hpp"

// These open the pages with which the umpire shapes the game.
namespace sandtable::gui {

void open_ruling(const Console& console);
void open_step(const Console& console, StepId step);
void open_add(const Console& console, AddPage::Thing thing = AddPage::Thing::track);
void open_contest(const Console& console, bool closing);
// Shows the injects and triggered secrets that wait to be played.
void open_waiting(const Console& console);
void open_objectives(const Console& console);

}  // namespace sandtable::gui
