#pragma once

#include <QObject>

#include "gui/debrief/bookmark.hpp"
#include "gui/debrief/debrief_screen.hpp"
#include "gui/play/console.hpp"

namespace sandtable::gui {

// Covers the game with the debrief, which opens again where it was left.
class DebriefLauncher final : public QObject {
  Q_OBJECT

 public:
  explicit DebriefLauncher(const Console& console);

  void open();
  [[nodiscard]] bool is_open() const { return debrief_ != nullptr; }

 private:
  void close();

  const Console& console_;
  DebriefScreen* debrief_ = nullptr;
  Bookmark bookmark_;
};

}  // namespace sandtable::gui
