#pragma once

#include <QStackedWidget>

#include "gui/document/game_document.hpp"
#include "gui/play/go/go_page.hpp"
#include "gui/play/pages/ruling_page.hpp"

namespace sandtable::gui {

// The right-hand column. The go and the ruling last for the whole game, and keep what is half written in
// them. Any other page is deleted when it is left.
class PageStack final : public QStackedWidget {
  Q_OBJECT

 public:
  explicit PageStack(GameDocument& document);

  void show_page(Page* page);
  void show_go();
  // Closes a page that was opened for the umpire's eyes.
  void hide_secrets();
  void refresh();

  [[nodiscard]] GoPage& go() const { return *go_; }
  [[nodiscard]] RulingPage& ruling() const { return *ruling_; }
  [[nodiscard]] Page& current() const;
  [[nodiscard]] bool shows(const char* name) const { return currentWidget()->objectName() == name; }
  [[nodiscard]] bool shows_go() const { return currentIndex() == 0; }

 Q_SIGNALS:
  // The current page is about to give way to another.
  void leaving();
  // Another page has become the current one, and has been refreshed.
  void opened();
  void focus_released();

 private:
  void add_page(Page* page);

  GameDocument* document_;
  GoPage* go_;
  RulingPage* ruling_;
};

}  // namespace sandtable::gui
