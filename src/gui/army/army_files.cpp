#include "gui/army/army_files.hpp"

#include <fmt/core.h>

#include <QDir>

#include "base/refusal.hpp"
#include "gui/document/saved_games.hpp"
#include "json/json.hpp"
#include "paint/kit/strings.hpp"
#include "reports/files.hpp"
#include "sandtable/error.hpp"

namespace sandtable::gui {

QString armies_folder(const SideId& side) {
  return QDir(games_folder()).filePath("Armies/" + qs(reports::safe_file_name(qs(side))));
}

QStringList saved_armies(const SideId& side) {
  QStringList paths;
  for (const QFileInfo& file : QDir(armies_folder(side)).entryInfoList({"*.json"}, QDir::Files, QDir::Time))
    paths << file.filePath();
  return paths;
}

QString save_army(const Army& army, const SideId& side) {
  QDir().mkpath(armies_folder(side));
  QString path =
      QDir(armies_folder(side)).filePath(qs(reports::safe_file_name(start_of(qs(army.name), 60))) + ".json");
  reports::write_whole(
      {{to_path(path), QByteArray::fromStdString(to_json(encode_army(army).set("format", 1)) + "\n")}});
  return path;
}

Army load_army(const QString& path, const ArmyList& list) {
  try {
    return army_from(parse_lenient_json(read_file(to_path(path), limits::command_bytes)), list);
  } catch (const JsonError& error) {
    throw Error(fmt::format("{}:{}: {}", path.toStdString(), error.line, error.what()));
  } catch (const Refusal& refusal) {
    throw Error(fmt::format("{} is no army for this game. {}", path.toStdString(), refusal.what()));
  }
}

}  // namespace sandtable::gui
