#pragma once

#include "board/board.hpp"
#include "gui/editor/scenario/address.hpp"

// What the map page does to a grid of hexes or squares.
namespace sandtable::gui {

Grid grid_in(const Value& source);
// Whatever stood in a cell keeps its column and row, under that cell's new name.
void set_grid(Value& source, const Grid& grid);
// With a picture, the grid is as wide as it, and `rows` of 0 is as many as cover it.
void cover_with_grid(Value& source, int columns, int rows, const Artwork& picture);
// A grid that has been lined up with its picture stays so. Any other is fitted over it again.
void resize_grid(Value& source, int columns, int rows, const Artwork& picture);
// Where the picture's corners are, in the grid's own unit.
void set_sheet(Value& source, Point top_left, Point bottom_right);

// An empty word is open ground.
void paint_cell(Value& source, const Grid& grid, Cell cell, const std::string& word);
// `list` is "roads", "streams" or "railways".
void add_course(Value& source, const std::string& list, const std::vector<PlaceId>& cells);
// `list` is "walls" or "fences". Empty takes either away.
void set_hexside(Value& source, const std::string& list, const PlaceId& one, const PlaceId& other);
// Every course through the cell, and every wall and fence round it.
void rub_out(Value& source, const PlaceId& cell);

}  // namespace sandtable::gui
