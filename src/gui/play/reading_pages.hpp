#pragma once

#include <QObject>
#include <string>
#include <vector>

namespace sandtable::gui {

class Clocks;
class GameDocument;
class PageStack;

// Opens the pages that only tell about the game: the recap on resuming, the class pack, and the proof of fair
// dice.
class ReadingPages final : public QObject {
  Q_OBJECT

 public:
  ReadingPages(GameDocument& document, PageStack& pages, Clocks& clocks);

  // The clocks stop until it is left. `notes` says what was found on opening the file.
  void open_recap(const std::vector<std::string>& notes);
  void open_class_pack();
  void open_seed();

 Q_SIGNALS:
  // The umpire has read the recap, and goes on with the game.
  void carried_on();

 private:
  GameDocument* document_;
  PageStack* pages_;
  Clocks* clocks_;
};

}  // namespace sandtable::gui
