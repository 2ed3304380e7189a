#pragma once

#include <QPushButton>
#include <QWidget>
#include <atomic>
#include <vector>

#include "gui/document/saved_games.hpp"
#include "gui/kit/row_list.hpp"
#include "gui/kit/text_label.hpp"
#include "gui/kit/worker.hpp"

namespace sandtable::gui {

// The scenarios as picture cards, with the games in progress beside them.
class StartScreen final : public QWidget {
  Q_OBJECT

 public:
  StartScreen();
  ~StartScreen() override;

 Q_SIGNALS:
  void planned(const sandtable::gui::Plan& plan);
  // The file of a game or a scenario.
  void chosen(const QString& path);
  void quick_game_asked();
  void new_scenario_asked();
  void practice_asked();
  void manual_asked();
  // Empty if the choice was given up.
  void place_chosen(const QString& folder);

 private:
  void read_shelf();
  [[nodiscard]] QWidget* make_welcome() const;
  QWidget* make_own_scenarios();
  QWidget* make_place_button();
  void list(const SavedGame& game);

  RowList* games_;
  TextLabel* no_games_;
  QPushButton* again_;
  std::vector<Row> rows_;
  // A term's games are read off the window's thread.
  std::atomic<bool> closing_ = false;
  Worker reader_;
};

}  // namespace sandtable::gui
