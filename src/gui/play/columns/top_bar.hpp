#pragma once

#include <QAction>
#include <QMenu>
#include <QPushButton>
#include <QWidget>

#include "gui/document/clocks.hpp"
#include "gui/document/game_document.hpp"

namespace sandtable::gui {

enum class Occasion : std::uint8_t {
  game,
  // The editor is waiting behind it.
  trial,
  // With the guide, and kept nowhere.
  practice,
};

// What the umpire can do at any time. Each has its key, whatever has the focus.
struct Actions {
  QAction* undo;
  QAction* redo;
  QAction* ruling;
  QAction* add;
  QAction* notes;
  QAction* email;
  QAction* debrief;
  QAction* projector;
  QAction* blank;
  QAction* pause;
  QAction* bots;
  QAction* forces;
  QAction* for_the_room;
  QMenu* more;
  // Then the way back, which is the last in the menu, has a button too.
  Occasion occasion;
};

// The game's name and whether it is saved, and buttons for the commonest actions.
class TopBar final : public QWidget {
  Q_OBJECT

 public:
  TopBar(const GameDocument& document, const Clocks& clocks, const Actions& actions);

  void refresh();
  void open_menu();

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  [[nodiscard]] QString undo_text() const;
  void show_clocks();

  const GameDocument* document_;
  const Clocks* clocks_;
  Actions actions_;
  TextLabel* status_;
  QPushButton* undo_;
  QPushButton* redo_;
  QPushButton* notes_;
  QPushButton* projector_;
  QPushButton* clock_;
  QPushButton* bots_;
  QPushButton* forces_;
  QPushButton* for_the_room_;
  QPushButton* more_;
};

}  // namespace sandtable::gui
