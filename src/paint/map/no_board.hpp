#pragma once

#include <QSizeF>

#include "paint/kit/prose.hpp"
#include "paint/kit/theme.hpp"
#include "view/view.hpp"

class QPainter;

namespace sandtable {

// With no map, the game so far is its facts, and the motions that have passed and not been overturned.
Runs what_is_settled(const View& view);

// A game with no map shows its units and what has been established so far, in the map's place.
Runs words_without_board(const View& view);
void paint_without_board(QPainter& painter, QSizeF room, const Runs& runs, const Theme& theme);

}  // namespace sandtable
