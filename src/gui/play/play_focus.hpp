#pragma once

#include <QObject>

#include "gui/play/console.hpp"
#include "gui/play/typing.hpp"

namespace sandtable::gui {

// Decides where the keyboard goes in a game: where the focus rests, which line takes typing, and what Tab and
// Escape do.
class PlayFocus final : public QObject {
  Q_OBJECT

 public:
  explicit PlayFocus(const Console& console);

  void rest();
  void step_back();
  // Handles Tab or Shift+Tab. `move_on` moves the focus as Qt would, and returns whether it moved.
  bool tab(bool next, const std::function<bool()>& move_on);

 private:
  QLineEdit* line_for_words();

  const Console& console_;
  Typing typing_;
  // From here Tab goes on to what follows, and not back to a banner.
  QPointer<QWidget> tabbed_to_;
};

}  // namespace sandtable::gui
