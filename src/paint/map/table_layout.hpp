#pragma once

#include <QFont>

#include "paint/map/board_layout.hpp"

namespace sandtable {

// What a label on a measured table says.
struct Label {
  QString name;
  QString strength;
  // "worn · disordered".
  QString state;
};

// `whole` asks for its name, and not its short label.
Label label_of(const UnitView& unit, const View& view, bool whole);
// Of one line of a label.
double label_height(const BoardLayout& layout);
// What a unit's figures cover, as a few small boxes.
std::vector<QRectF> ground_covered(const Piece& piece);

// Each unit at its true size, with its label where it hides nothing. One with no such room has none.
std::vector<Piece> lay_out_figures(const BoardLayout& layout, const View& view);
// For a real table: a plate for each unit, in a list for each side.
std::vector<Piece> lay_out_rosters(const BoardLayout& layout, const View& view);
// The part of the sheet that holds a side's list, and the height of its heading.
QRectF roster_column(const BoardLayout& layout, const View& view, const SideId& side);
double roster_heading(const BoardLayout& layout);

}  // namespace sandtable
