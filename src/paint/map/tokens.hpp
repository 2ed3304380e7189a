#pragma once

#include "paint/kit/theme.hpp"
#include "paint/map/board_layout.hpp"

class QPainter;

// Counters on a map with no areas: a small symbol, with its name under it.
namespace sandtable {

// No two touch. Counters of one kind, and those for which there is no room, are stacked.
std::vector<Piece> lay_out_tokens(const BoardLayout& layout, const View& view, const CounterStyle& style);
void paint_token(QPainter& painter, const Piece& piece, const View& view, bool ringed, const Theme& theme);

}  // namespace sandtable
