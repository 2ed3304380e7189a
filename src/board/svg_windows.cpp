#include "board/svg.hpp"

namespace sandtable {

// librsvg cannot be built with MinGW from Debian's packages.
std::optional<std::string> draw_svg(std::string_view /*svg*/, const PictureSize& /*size*/,
                                    double /*pixels*/) {
  return std::nullopt;
}

}  // namespace sandtable
