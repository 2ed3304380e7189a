#pragma once

#include <QPushButton>
#include <QWidget>
#include <vector>

#include "gui/classes/game_list.hpp"
#include "gui/document/saved_games.hpp"

namespace sandtable::gui {

// The scenarios as picture cards, with the games in progress beside them.
class StartScreen final : public QWidget {
  Q_OBJECT

 public:
  StartScreen();

 Q_SIGNALS:
  void planned(const sandtable::gui::Plan& plan);
  // The file of a game or a scenario.
  void chosen(const QString& path);
  void setup_chosen(const sandtable::gui::KeptSetup& kept);
  // One scenario's games, to mark or compare.
  void classes_chosen(const std::vector<sandtable::gui::SavedGame>& games);
  void quick_game_asked();
  void new_scenario_asked();
  void practice_asked();
  void manual_asked();
  // Empty if the choice was given up.
  void place_chosen(const QString& folder);

 private:
  QWidget* make_scenarios();
  [[nodiscard]] QWidget* make_welcome() const;
  QWidget* make_own_scenarios();
  QWidget* make_place_button();
  void offer_the_latest(const SavedGame& game);

  QPushButton* resume_;
  QPushButton* again_;
  QString latest_;
  Plan next_class_;
};

}  // namespace sandtable::gui
