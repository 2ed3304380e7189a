#pragma once

#include <QMenu>

#include "gui/document/game_document.hpp"
#include "gui/kit/banner.hpp"
#include "view/view.hpp"

namespace sandtable::gui {

// Puts the teams' reasons, directions, notes and regiments' names before the umpire, one at a time.
class WaitingWords final : public Banner {
  Q_OBJECT

 public:
  // The menu gains a tick for each kind that can be let through unread.
  WaitingWords(GameDocument& document, QMenu& menu);
  void refresh();

 private:
  void show_words(const SentView& sent, int others);
  void let_through(const std::string& verb, bool on);

  GameDocument* document_;
  // It stays until it is answered, so that an arrival cannot change what a click lets through.
  std::optional<ItemId> showing_;
  // How much of a long text has been read.
  qsizetype read_ = 0;
};

}  // namespace sandtable::gui
