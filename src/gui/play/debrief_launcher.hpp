#pragma once

#include <QObject>

#include "gui/debrief/bookmark.hpp"
#include "gui/map/stage.hpp"

namespace sandtable::gui {

class DebriefScreen;
class GameDocument;
class PageStack;
class ScreenStack;

// Covers the game with the debrief, which opens again where it was left.
class DebriefLauncher final : public QObject {
  Q_OBJECT

 public:
  DebriefLauncher(GameDocument& document, PageStack& pages, ScreenStack& screens);

  void open();
  [[nodiscard]] bool is_open() const { return debrief_ != nullptr; }

 Q_SIGNALS:
  // Puts a slide before the room.
  void staged(const std::optional<sandtable::gui::Slide>& slide);

 private:
  void close();

  GameDocument* document_;
  PageStack* pages_;
  ScreenStack* screens_;
  DebriefScreen* debrief_ = nullptr;
  Bookmark bookmark_;
};

}  // namespace sandtable::gui
