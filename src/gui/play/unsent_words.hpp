#pragma once

#include <QObject>
#include <QTimer>
#include <functional>
#include <map>

#include "base/ids.hpp"
#include "json/value.hpp"

namespace sandtable::gui {

class GameDocument;
class Page;
class PageStack;

// Keeps half-typed words in the game's file, and puts them back when the game is resumed.
class UnsentWords final : public QObject {
  Q_OBJECT

 public:
  UnsentWords(GameDocument& document, PageStack& pages);

  // Leaves the recap, for the page that was being typed in when the game was closed.
  void carry_on();
  // Keeps the words as they stand, and stops looking at them.
  void put_away();

 Q_SIGNALS:
  void contest_wanted(bool closing);
  void add_wanted();
  void step_wanted(sandtable::StepId step);
  void notes_wanted();
  void replies_wanted();
  void objectives_wanted();
  void ruling_wanted();

 private:
  // For each page that holds words, what asks for it to be opened.
  std::map<std::string, std::function<void()>> page_openers();
  Value unsent();
  void restore_words_to(Page& page);

  GameDocument* document_;
  PageStack* pages_;
  // Words from before the game was resumed, until their page is opened again.
  Value unsent_page_;
  QTimer look_;
};

}  // namespace sandtable::gui
