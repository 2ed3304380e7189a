#pragma once

#include "board/board.hpp"
#include "gui/editor/scenario/address.hpp"

// What the map page does to a scenario. None of it knows of widgets.
namespace sandtable::gui {

// "areas", "hexes", "squares", "table" or "free". Empty with no map.
std::string board_kind(const Value& source);
// It keeps the picture, and whatever else still makes sense. Empty takes the map away.
void set_board_kind(Value& source, const std::string& kind);
// Whether anything has been drawn or placed on the map.
bool has_map_work(const Value& source);
// Puts back an earlier map and its units' places, unless the map that is there has work on it or another
// picture.
bool take_back_board(Value& source, const Value& earlier);
void set_map_picture(Value& source, const Artwork& picture, const Board* board);

// To a tenth.
Value written_point(Point point);
Value written_line(const Line& line);
// Its height, as a share of its width.
double tallness(const Artwork& picture);

// A shape is an area, or a table's feature. Its points are under "outline" or "line".
Line points_of(const Value& shape);
// `slack` is how near two areas must run to share a border. An empty `kind` is an area.
void add_shape(Value& source, const Address& list, const Line& points, const std::string& kind, double slack);
// Only the borders that the new outline makes or breaks are changed, so corrections stand.
void reshape(Value& source, const Address& shape, const Line& points, double slack);
void remove_shape(Value& source, const Address& shape);
void toggle_border(Value& source, std::size_t one, std::size_t other);

}  // namespace sandtable::gui
