#pragma once

#include <QWidget>
#include <memory>

#include "gui/play/columns/state_column.hpp"
#include "gui/play/map_menu.hpp"
#include "gui/play/play_focus.hpp"
#include "gui/play/play_menu.hpp"
#include "gui/play/table_actions.hpp"
#include "gui/play/unsent_words.hpp"

namespace sandtable::gui {

// A game in play: how things stand on the left, the map in the middle, and what to do on the right. It makes
// the parts, connects their signals, and refreshes them in order.
class PlayScreen final : public QWidget {
  Q_OBJECT

 public:
  PlayScreen(OpenGame game, Room room, bool resumed);
  ~PlayScreen() override;

  [[nodiscard]] GameDocument& document() { return document_; }
  [[nodiscard]] bool is_a_trial() const { return console_.room.occasion == Occasion::trial; }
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
  void lay_out();
  void connect_columns();
  void connect_map();
  void connect_room();
  void connect_menu();
  void stage(const std::optional<Slide>& slide);
  void start_bots();
  void refresh(bool just_played);
  void place_the_story(bool on_the_right);
  void share_width();
  void keep_clock();
  void resolve_turn();
  void hold_the_clock_if_covered();

  // These hold `state_` and `middle_`, and one of them has the teams' bar at its foot.
  QWidget* left_ = nullptr;
  QWidget* centre_ = nullptr;
  QWidget* right_ = nullptr;
  std::unique_ptr<PlayFocus> focus_;
  std::vector<std::string> opening_notes_;
  GameDocument document_;
  Clocks clocks_;
  Viewer eyes_;

  ScreenStack* screens_;
  StateColumn* state_;
  MapColumn* middle_;
  PageStack* pages_;
  QuestionBar::Banners banners_;
  Console console_;
  FirstRunHelp help_;
  TeamControls teams_;
  PrivateMessages messages_;
  TableActions table_;
  MapMenu map_menu_;
  DebriefLauncher debrief_;
  BotControls bots_;
  PlayMenu menu_;
  TopBar* top_;

  std::unique_ptr<UnsentWords> unsent_;
};

}  // namespace sandtable::gui
