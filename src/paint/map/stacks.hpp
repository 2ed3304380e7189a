#pragma once

#include "paint/map/board_layout.hpp"

// How the pieces that share an area or a cell are arranged in it.
namespace sandtable {

std::vector<Piece> lay_out_in_places(const BoardLayout& layout, const View& view, const CounterStyle& style);

}  // namespace sandtable
