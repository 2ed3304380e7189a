#pragma once

#include <QWidget>
#include <memory>

#include "gui/document/clocks.hpp"
#include "gui/document/game_document.hpp"
#include "gui/map/stage.hpp"
#include "gui/play/room.hpp"

namespace sandtable::gui {

class BotControls;
class DebriefLauncher;
class Facilitation;
class FirstRunHelp;
class MapColumn;
class PageStack;
class PlayFocus;
class PlayMenu;
class PrivateMessages;
class QuestionBar;
class ReadingPages;
class ScreenStack;
class StateColumn;
class TableActions;
class TeamControls;
class UnsentWords;

// A game in play: how things stand on the left, the map in the middle, and what to do on the right. It makes
// the parts, connects their signals, and refreshes them in order.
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
  // Keeps the period's clock and any half-typed words, and stops play.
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
  void lay_out(QWidget* privacy_banner, QWidget* saving_banner);
  void connect_columns();
  void connect_map();
  void connect_room();
  void connect_menu();
  void connect_teams();
  void start_unsent_words();
  void start_bots();
  void refresh(bool just_played);
  void share_width();
  void keep_clock();
  void resolve_turn();
  void hold_the_clock_if_covered();

  Room room_;
  std::vector<std::string> opening_notes_;
  GameDocument document_;
  Clocks clocks_;
  Viewer eyes_;

  ScreenStack* screens_;
  StateColumn* state_;
  MapColumn* middle_;
  PageStack* pages_;
  // These hold `state_` and `middle_`, and one of them has the teams' bar at its foot.
  QWidget* left_ = nullptr;
  QWidget* centre_ = nullptr;
  TopBar* top_ = nullptr;
  QuestionBar* questions_ = nullptr;

  std::unique_ptr<PlayMenu> menu_;
  std::unique_ptr<TeamControls> teams_;
  std::unique_ptr<PlayFocus> focus_;
  std::unique_ptr<FirstRunHelp> help_;
  std::unique_ptr<Facilitation> facilitation_;
  std::unique_ptr<PrivateMessages> messages_;
  std::unique_ptr<ReadingPages> reading_;
  std::unique_ptr<TableActions> table_;
  std::unique_ptr<DebriefLauncher> debrief_;
  std::unique_ptr<UnsentWords> unsent_;
  std::unique_ptr<BotControls> bots_;
};

}  // namespace sandtable::gui
