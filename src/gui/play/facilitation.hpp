#pragma once

#include <QObject>

#include "gui/map/stage.hpp"
#include "gui/play/pages/add_page.hpp"

namespace sandtable::gui {

class GameDocument;
class PageStack;
class QuestionBar;
class ScreenStack;

// Opens the pages with which the umpire shapes the game: rulings, amendments, contests, injects, objectives
// and additions.
class Facilitation final : public QObject {
  Q_OBJECT

 public:
  Facilitation(GameDocument& document, PageStack& pages, ScreenStack& screens, QuestionBar& questions);

  void open_ruling();
  void open_step(StepId step);
  void open_add(AddPage::Thing thing);
  void open_contest(bool closing);
  // Shows the injects and triggered secrets that wait to be played.
  void open_waiting();
  void open_objectives();

 Q_SIGNALS:
  // Puts a slide before the room.
  void staged(const std::optional<sandtable::gui::Slide>& slide);

 private:
  void open_map_maker();

  GameDocument* document_;
  PageStack* pages_;
  ScreenStack* screens_;
  QuestionBar* questions_;
};

}  // namespace sandtable::gui
