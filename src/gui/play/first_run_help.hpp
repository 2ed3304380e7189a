#pragma once

#include <QObject>

#include "gui/map/stage.hpp"

namespace sandtable::gui {

class GameDocument;
class Guide;
class PageStack;

// Teaches a newcomer and the room: the guide through a turn, the help page, and the slides on how to play.
class FirstRunHelp final : public QObject {
  Q_OBJECT

 public:
  FirstRunHelp(GameDocument& document, PageStack& pages, QWidget& screen, bool practice);

  void open_help();
  void open_how_to_play();
  [[nodiscard]] Guide& guide() const { return *guide_; }

 Q_SIGNALS:
  // Puts a slide before the room.
  void staged(const std::optional<sandtable::gui::Slide>& slide);
  void manual_asked(const QString& page);

 private:
  void open_manual();

  GameDocument* document_;
  PageStack* pages_;
  Guide* guide_;
  // The slide on how to play that is showing.
  std::size_t screen_ = 0;
};

}  // namespace sandtable::gui
