#pragma once

#include <QObject>
#include <QTimer>
#include <functional>
#include <map>

#include "gui/play/console.hpp"
#include "gui/play/private_messages.hpp"
#include "json/value.hpp"

namespace sandtable::gui {

// Keeps half-typed words in the game's file, and puts them back when the game is resumed.
class UnsentWords final : public QObject {
  Q_OBJECT

 public:
  UnsentWords(const Console& console, PrivateMessages& messages);

  // Leaves the recap, for the page that was being typed in when the game was closed.
  void carry_on();
  // Keeps the words as they stand, and stops looking at them.
  void put_away();

 private:
  // For each page that holds words, what opens it.
  std::map<std::string, std::function<void()>> page_openers();
  Value unsent();
  void restore_words_to(Page& page);

  const Console& console_;
  PrivateMessages* messages_;
  // Words from before the game was resumed, until their page is opened again.
  Value unsent_page_;
  QTimer look_;
};

}  // namespace sandtable::gui
