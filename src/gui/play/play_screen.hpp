#pragma once

#include <QPointer>

#include <QWidget>

#include "gui/debrief/bookmark.hpp"
#include "gui/document/bot_driver.hpp"
#include "gui/document/clocks.hpp"
#include "gui/document/game_document.hpp"
#include "gui/map/stage.hpp"
#include "gui/play/pages/add_page.hpp"
#include "gui/play/pages/paper.hpp"
#include "gui/play/top_bar.hpp"

class QLineEdit;
class QStackedWidget;

namespace sandtable::gui {

class DebriefScreen;
class ArmyBuilder;
class Displays;
class GoPage;
class Guide;
class MapColumn;
class Page;
class ProjectorWindow;
class QuestionBar;
class RulingPage;
class StateColumn;
class Typing;

// What outlasts any one game.
struct Room {
  Privacy* privacy;
  ProjectorWindow* projector;
  Displays* displays;
  Occasion occasion = Occasion::game;
};

// A game in play: how things stand on the left, the map in the middle, and what to do on the right.
class PlayScreen final : public QWidget {
  Q_OBJECT

 public:
  PlayScreen(OpenGame game, Room room, bool resumed);
  PlayScreen(const PlayScreen&) = delete;
  PlayScreen& operator=(const PlayScreen&) = delete;
  ~PlayScreen() override;

  [[nodiscard]] GameDocument& document() { return document_; }
  [[nodiscard]] bool is_a_trial() const { return room_.occasion == Occasion::trial; }
  // True if nothing would be lost. Otherwise it asks, and calls `leave` if the umpire insists.
  bool may_leave(const std::function<void()>& leave);
  // Keeps the period's clock, and lets go of the projector.
  void put_away();

 Q_SIGNALS:
  void left();
  void same_again_asked();
  void manual_asked(const QString& page);

 protected:
  void keyPressEvent(QKeyEvent* event) override;
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void changeEvent(QEvent* event) override;
  bool focusNextPrevChild(bool next) override;

 private:
  // play_screen.cpp
  void lay_out(QWidget* privacy_banner, QWidget* saving_banner);
  void wire_up();
  void wire_up_table();
  void refresh(bool just_played);
  void share_width();
  void keep_clock();
  void resolve_turn();
  void hold_the_clock_if_covered();

  // play_keys.cpp
  void wire_up_keys();
  void add_map_keys();
  QLineEdit* line_for_words();
  void rest_focus();
  void step_back();

  // play_unsent.cpp
  void wire_up_unsent();
  std::map<std::string, std::function<void()>> page_openers();
  Value unsent();
  // Leaves the recap, for the page that was being typed in when the game was closed.
  void carry_on();
  void restore_words_to(Page& page);

  // play_pages.cpp
  void show_page(Page* page);
  void show_go();
  void open_ruling();
  void open_step(StepId step);
  void open_notes();
  void open_note(const NoteId& id);
  void open_briefing(const RoleId& role);
  void open_recap(const std::vector<std::string>& notes);
  void open_how_to_play();
  void open_class_pack();
  void open_tables();
  void open_table_pack();
  void open_army(const SideId& side);
  void close_army();
  void open_debrief();
  void close_debrief();
  void open_seed();
  void open_dispatches();
  void open_replies();
  void show_paper(Paper paper, std::vector<Answer> answers);
  void as_umpire(const std::function<void()>& act);

  // play_facilitation.cpp
  void wire_up_facilitation();
  void open_add(AddPage::Thing thing);
  void open_map_maker();
  void open_contest(bool closing);
  void open_sleeve();
  void open_objectives();
  // On the projector, and over the map for a room that is looking at this screen.
  void stage(const std::optional<Slide>& slide);

  // play_help.cpp
  void make_guide();
  void add_help_menu(QMenu* menu);
  void open_help();
  void open_manual();

  // play_lab.cpp
  void add_lab_menu(QMenu* menu);
  void wire_up_bots();
  void open_balance();

  // play_actions.cpp
  Actions make_actions();
  void add_game_menu(QMenu* menu);
  void add_choices_menu(QMenu* menu);
  void add_arguments_menu(QMenu* menu);
  QAction* add_action(const char* name, const QString& text, const QList<QKeySequence>& keys,
                      std::function<void()> act);
  void toggle_secrets();
  // During the debrief, only the keys for the displays work.
  void allow_play(bool allowed);
  void star_the_latest();

  Room room_;
  std::vector<std::string> opening_notes_;
  GameDocument document_;
  Clocks clocks_;
  BotDriver bots_;

  Actions actions_{};
  TopBar* top_ = nullptr;
  StateColumn* state_;
  MapColumn* middle_;
  QStackedWidget* pages_;
  GoPage* go_;
  RulingPage* ruling_;
  PaperScreen* paper_;
  QStackedWidget* screens_;
  QuestionBar* questions_ = nullptr;
  Guide* guide_ = nullptr;
  Typing* typing_ = nullptr;
  Viewer eyes_;
  // Words from before the game was resumed, until their page is opened again.
  Value unsent_page_;
  // From here Tab goes on to what follows, and not back to a banner.
  QPointer<QWidget> tabbed_to_;
  // Of the three that say how to play.
  std::size_t screen_ = 0;
  DebriefScreen* debrief_ = nullptr;
  Bookmark bookmark_;
  ArmyBuilder* army_ = nullptr;
};

}  // namespace sandtable::gui
