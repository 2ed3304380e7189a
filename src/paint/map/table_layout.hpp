#pragma once

#include <QFont>

#include "paint/map/board_layout.hpp"

namespace sandtable {

// What a label on a measured table says.
struct Label {
  QString name;
  // Its first number, any other that is not zero, and a letter for each condition.
  QString strength;
  QString marks;
};

// Empty for a condition that has none.
QString mark_for(const std::string& condition);
// `room` is the width in which its whole name is worth giving.
Label label_of(const UnitView& unit, const View& view, const QFont& font, double room);

// Each unit at its true size, with its label where it hides the least.
std::vector<Piece> lay_out_figures(const BoardLayout& layout, const View& view);
// For a real table: a plate for each unit, in a list for each side.
std::vector<Piece> lay_out_rosters(const BoardLayout& layout, const View& view);
// The part of the sheet that holds a side's list, and the height of its heading.
QRectF roster_column(const BoardLayout& layout, const View& view, const SideId& side);
double roster_heading(const BoardLayout& layout);

}  // namespace sandtable
