#pragma once

#include <QString>

#include "base/ids.hpp"

namespace sandtable::gui {

// Where the umpire left the debrief, and what was half written there.
struct Bookmark {
  StepId step = StepId::start;
  QString draft;
};

}  // namespace sandtable::gui
