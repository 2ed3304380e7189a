#pragma once

#include <QCoreApplication>
#include <functional>
#include <optional>

#include "gui/document/clocks.hpp"
#include "gui/document/game_document.hpp"
#include "gui/map/stage.hpp"
#include "gui/play/columns/map_column.hpp"
#include "gui/play/columns/page_stack.hpp"
#include "gui/play/columns/question_bar.hpp"
#include "gui/play/columns/screen_stack.hpp"
#include "gui/play/room.hpp"

namespace sandtable::gui {

// What every part of the play screen works with. All of it lasts as long as the screen does.
struct Console {
  GameDocument& document;
  Clocks& clocks;
  ScreenStack& screens;
  MapColumn& middle;
  PageStack& pages;
  QuestionBar& questions;
  Room room;
  // Puts a slide before the room, or takes it away.
  std::function<void(const std::optional<Slide>&)> stage;

  Q_DECLARE_TR_FUNCTIONS(Console)
};

}  // namespace sandtable::gui
