#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace sandtable {

struct PictureSize {
  // As in a media type: "png", "jpeg" or "svg+xml".
  std::string_view type;
  std::int64_t width = 0;
  std::int64_t height = 0;
};

// From the first bytes of a file, whatever it is called. Nothing if they do not say.
std::optional<PictureSize> size_of_picture(std::string_view bytes);

// What an SVG would load from a file or a site. Empty if nothing.
std::string_view link_out_of(std::string_view svg);

}  // namespace sandtable
