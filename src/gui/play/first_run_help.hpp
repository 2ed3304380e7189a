#pragma once

#include <QObject>

#include "gui/help/guide.hpp"
#include "gui/play/console.hpp"

namespace sandtable::gui {

// Teaches a newcomer and the room: the guide through a turn, the help page, and the slides on how to play.
class FirstRunHelp final : public QObject {
  Q_OBJECT

 public:
  FirstRunHelp(const Console& console, QWidget& screen);

  void open_help();
  void open_how_to_play();
  [[nodiscard]] Guide& guide() const { return *guide_; }

 Q_SIGNALS:

  void manual_asked(const QString& page);

 private:
  void open_manual();

  const Console& console_;
  Guide* guide_;
  // The slide on how to play that is showing.
  std::size_t screen_ = 0;
};

}  // namespace sandtable::gui
