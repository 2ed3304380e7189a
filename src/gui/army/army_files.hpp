#pragma once

#include <QStringList>

#include "model/army.hpp"

// Armies that are kept for another day, each a small file beside the games.
namespace sandtable::gui {

// Each side has its own, so that a player is not offered the enemy's.
QString armies_folder(const SideId& side);
// The latest first.
QStringList saved_armies(const SideId& side);
// Replaces any of the same name, and returns its path. Throws Error.
QString save_army(const Army& army, const SideId& side);
// Throws Error, naming the file and the cause.
Army load_army(const QString& path, const ArmyList& list);

}  // namespace sandtable::gui
