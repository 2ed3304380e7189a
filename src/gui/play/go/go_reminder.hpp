#pragma once

#include "gui/kit/banner.hpp"

namespace sandtable::gui {

class GameDocument;

// Says the most pressing of these: the game is over, a failed argument may be rolled again, or a note is due.
class GoReminder final : public Banner {
  Q_OBJECT

 public:
  explicit GoReminder(GameDocument& document) : Banner("reminder"), document_(&document) {}

  void refresh();

 Q_SIGNALS:
  void notes_asked();
  void reroll_asked(const sandtable::Value& command);
  void debrief_asked();
  void objectives_asked();
  void same_again_asked();

 private:
  bool offer_reroll();

  GameDocument* document_;
};

}  // namespace sandtable::gui
