#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/picture_size.hpp"

// An SVG is drawn once, on its way in, and kept as a PNG. Then it looks the same on every computer.
namespace sandtable {

// Each without its angle brackets.
std::vector<std::string_view> tags_in(std::string_view svg);
std::string_view element_of(std::string_view tag);
// Empty when the tag lacks it. A prefix, such as "xlink:", is ignored.
std::string_view attribute(std::string_view tag, std::string_view name);

// It has no pixels, so only its shape counts. Zero when the bytes are not an SVG.
PictureSize size_of_svg(std::string_view bytes);
// The `href` of each image in it.
std::vector<std::string_view> images_in(std::string_view svg);
// What it uses that Qt, which knows only SVG Tiny, would draw wrongly, such as "<clipPath>". Empty if
// nothing.
std::string beyond_svg_tiny(std::string_view svg);

// A PNG of about this many pixels, drawn as a browser would draw it, with no file or site opened. Nothing on
// a platform that has no renderer of the whole format. Throws Error for one that is damaged.
std::optional<std::string> draw_svg(std::string_view svg, const PictureSize& size, double pixels);

}  // namespace sandtable
