#pragma once

#include "json/value.hpp"

namespace sandtable {
struct View;
}  // namespace sandtable

namespace sandtable::teams {

// The map as this view's viewer knows it. It needs a QGuiApplication with the fonts, on any thread.
//   picture        a data: URL
//   width, height  its size in the pixels that the rest is given in
//   origin, scale  a point of the board falls at origin + scale * point
//   cell           the width of a usual place
//   pieces         each `unit` or marker, with its `words`, its `outline` and any `label`
// A game with no map gives an empty object.
Value draw_map(const View& view);

// Quick to make, and equal for two views whenever their drawings would be. It holds nothing but the view's
// own.
Value map_key(const View& view);

}  // namespace sandtable::teams
