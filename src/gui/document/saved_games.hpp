#pragma once

#include <QDateTime>
#include <QString>
#include <memory>
#include <vector>

#include "game/game_file.hpp"

// Where the console keeps its games.
namespace sandtable::gui {

Path to_path(const QString& text);
QString to_text(const Path& path);

// How a game is to be set up.
struct Plan {
  std::shared_ptr<const Rulebook> book;
  Value options;
  Setup setup;
  // The id or the path that the scenario came from. Empty when it came from a game.
  QString origin = {};
  // The commands that put the last game's markers on the table again.
  std::vector<Value> markers = {};
};

// The same scenario with what was added to it, and the same options, teams and clocks, for the next class:
// "Period 3" becomes "Period 4".
Plan same_again(const Game& game);

struct SavedGame {
  QString path;
  QDateTime played;
  QString name;
  // The scenario's id and title.
  std::string scenario;
  QString title;
  int turn = 0;
  bool over = false;
  // It was left in a what-if, to which the turn belongs.
  bool what_if = false;
  // Why it cannot be read, if it cannot.
  QString trouble;
  Plan again;

  // "Period 3, turn 2".
  [[nodiscard]] QString name_and_turn() const;
};

QString documents_folder();
// Beside the program. If it is there, the games and the settings travel with the program.
QString portable_folder();
QString games_folder();
// From now on. Throws Error.
void keep_games_in(const QString& folder);
// "Period 3 - Eastern Theater 1862".
std::string file_name_for(const std::string& game, const std::string& title);
// Starts a game in a new file in that folder. Throws Error.
OpenGame save_new_game(const Plan& plan);
// Lists a game on the start screen from now on, wherever it is.
void remember_game(const Path& path);
// As a person would list them: "Period 2" comes before "Period 10".
bool comes_before(const QString& one, const QString& other);
// The latest first.
QStringList saved_paths();
SavedGame read_saved(const QString& path);
// The unfinished game of this scenario that has the plan's name, if there is one.
std::optional<SavedGame> game_in_progress(const Plan& plan);

}  // namespace sandtable::gui
