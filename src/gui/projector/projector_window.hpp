#pragma once

#include "gui/projector/room_view.hpp"

namespace sandtable::gui {

// What the room sees, in a window of its own.
class ProjectorWindow final : public RoomView {
  Q_OBJECT

 public:
  ProjectorWindow();
};

}  // namespace sandtable::gui
