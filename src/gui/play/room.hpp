#pragma once

#include "gui/play/columns/top_bar.hpp"

namespace sandtable::gui {

class Displays;
class ProjectorWindow;
struct Serving;

// What outlasts any one game.
struct Room {
  Privacy* privacy;
  ProjectorWindow* projector;
  Displays* displays;
  const Serving* serving;
  Occasion occasion = Occasion::game;
};

}  // namespace sandtable::gui
