#include "gui/document/saved_games.hpp"

#include <QCollator>
#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryFile>
#include <ranges>

#include "base/diagnostics.hpp"
#include "base/hash.hpp"
#include "gui/document/additions.hpp"
#include "gui/kit/preferences.hpp"
#include "paint/kit/strings.hpp"
#include "reports/files.hpp"
#include "rules/catalogue/catalogue.hpp"
#include "sandtable/error.hpp"

namespace sandtable::gui {
namespace {

QString next_name(QString name) {
  const QRegularExpressionMatch number = QRegularExpression(R"((\d{1,6})\D*$)").match(name);
  if (!number.hasMatch()) return name;
  return name.replace(number.capturedStart(1), number.capturedLength(1),
                      QString::number(number.captured(1).toInt() + 1));
}

}  // namespace

std::string file_name_for(const std::string& game, const std::string& title) {
  return reports::safe_file_name((game.empty() ? "" : start_of(qs(game), 30) + " - ") +
                                 start_of(qs(title), 30));
}

Path to_path(const QString& text) {
  return path_from(text.toStdString());
}

QString to_text(const Path& path) {
  return QDir::fromNativeSeparators(qs(text_of(path)));
}

Plan same_again(const Game& game) {
  Plan plan{game.shared_book(), game.history().at(StepId::start).command["options"], game.setup()};
  try {
    Additions additions = additions_to(game);
    plan.book = std::move(additions.book);
    plan.markers = std::move(additions.markers);
  } catch (const std::exception& error) {
    // The game must still be listed, and its teams are worth having.
    log_warning(error.what());
  }
  plan.setup.name = next_name(qs(plan.setup.name)).toStdString();
  plan.setup.period_used = 0;
  plan.setup.deadline.clear();
  return plan;
}

QString documents_folder() {
  return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Sandtable";
}

QString portable_folder() {
  return QCoreApplication::applicationDirPath() + "/Games";
}

QString games_folder() {
  if (const QString chosen = preferences::games_folder().get(); !chosen.isEmpty()) return chosen;
  return QFileInfo(portable_folder()).isDir() ? portable_folder() : documents_folder();
}

void keep_games_in(const QString& folder) {
  // Those that were played before stay where they are, and stay listed.
  const QStringList earlier = saved_paths();
  if (!QDir().mkpath(folder) || !QTemporaryFile(folder + "/XXXXXX").open())
    throw Error("Games cannot be kept in " + QDir::toNativeSeparators(folder).toStdString() +
                ", because it cannot be written to.");
  // An empty one would take the games back at the next start.
  if (folder != portable_folder()) QDir().rmdir(portable_folder());
  // A stick's drive letter changes, so its folder is found anew each time.
  preferences::games_folder().set(folder == portable_folder() ? QString() : folder);
  for (const QString& path : std::views::reverse(earlier)) remember_game(to_path(path));
}

OpenGame save_new_game(const Plan& plan) {
  Game game = Game::begin(plan.book, random_seed(), plan.options);
  GameFile file(game);
  file.append(plan.setup);
  game.commit(plan.setup);
  for (const Value& marker : plan.markers) {
    const Entry entry = game.prepare(game.read(marker));
    file.append(entry);
    game.commit(entry);
  }
  QDir().mkpath(games_folder());
  file.move_to(
      unused_path(to_path(games_folder()), file_name_for(plan.setup.name, plan.book->scenario.title)));
  return {std::move(game), std::move(file), {}};
}

void remember_game(const Path& path) {
  const QFileInfo file(to_text(path));
  if (file.absoluteDir() == QDir(games_folder())) return;
  QStringList paths = preferences::games_elsewhere().get();
  paths.removeAll(file.absoluteFilePath());
  paths.prepend(file.absoluteFilePath());
  preferences::games_elsewhere().set(paths.mid(0, 30));
}

bool comes_before(const QString& one, const QString& other) {
  // The C locale cannot compare numbers.
  QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
  collator.setNumericMode(true);
  collator.setCaseSensitivity(Qt::CaseInsensitive);
  return collator.compare(one, other) < 0;
}

QStringList saved_paths() {
  QFileInfoList files = QDir(games_folder()).entryInfoList({"*.sandtable"}, QDir::Files);
  // A stick has its own settings, which know nothing of this computer's games.
  if (games_folder() == portable_folder())
    files += QDir(documents_folder()).entryInfoList({"*.sandtable"}, QDir::Files);
  for (const QString& path : preferences::games_elsewhere().get()) {
    if (const QFileInfo file(path); file.isFile() && !files.contains(file)) files << file;
  }
  std::ranges::sort(files, std::greater{},
                    [](const QFileInfo& file) { return file.lastModified().toMSecsSinceEpoch(); });
  QStringList paths;
  for (const QFileInfo& file : files) paths << file.absoluteFilePath();
  return paths;
}

SavedGame read_saved(const QString& path) {
  SavedGame saved{
      .path = path, .played = QFileInfo(path).lastModified(), .name = QFileInfo(path).completeBaseName()};
  try {
    const Game game = read_game_file(to_path(path), make_rulebook).game;
    // A recovered copy is told from its original by the file's name.
    if (!game.setup().name.empty() && !saved.name.contains("(recovered)")) saved.name = qs(game.setup().name);
    saved.scenario = game.scenario().id;
    saved.title = qs(game.scenario().title);
    saved.turn = game.world().turn.number;
    saved.over = game.world().turn.over;
    saved.what_if = game.line() > 0;
    saved.again = same_again(game);
  } catch (const std::exception& error) {
    saved.trouble = qs(error.what());
  }
  return saved;
}

QString SavedGame::name_and_turn() const {
  const char* words = over ? QT_TRANSLATE_NOOP("SavedGame", "%1, finished on turn %2")
                           : QT_TRANSLATE_NOOP("SavedGame", "%1, turn %2");
  return QCoreApplication::translate("SavedGame", words).arg(name, QString::number(turn)) +
         (what_if ? QCoreApplication::translate("SavedGame", " of a what-if") : QString());
}

std::optional<SavedGame> game_in_progress(const Plan& plan) {
  if (plan.setup.name.empty()) return {};
  const QString usual_name = qs(file_name_for(plan.setup.name, plan.book->scenario.title));
  for (const QString& path : saved_paths()) {
    // Reading a term's games would take too long, and those in the folder are named for their class.
    const QFileInfo file(path);
    if (file.absoluteDir() == QDir(games_folder()) &&
        !file.fileName().startsWith(usual_name, Qt::CaseInsensitive))
      continue;
    SavedGame game = read_saved(path);
    if (!game.over && game.title == qs(plan.book->scenario.title) &&
        game.name.compare(qs(plan.setup.name), Qt::CaseInsensitive) == 0)
      return game;
  }
  return {};
}

}  // namespace sandtable::gui
