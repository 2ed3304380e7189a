#include "core/picture_size.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <vector>

#include "core/text.hpp"

namespace sandtable {
namespace {

// Zero past the end, so that a file which is cut short has no size.
std::size_t number_at(std::string_view bytes, std::size_t at, std::size_t length, bool big_endian = true) {
  std::size_t number = 0;
  for (std::size_t i = 0; i < length && at + length <= bytes.size(); ++i)
    number = (number * 256) + static_cast<unsigned char>(bytes[at + (big_endian ? i : length - 1 - i)]);
  return number;
}

PictureSize sized(std::string_view type, std::size_t width, std::size_t height) {
  return {type, static_cast<std::int64_t>(width), static_cast<std::int64_t>(height)};
}

// A camera stores a map that was photographed upright on its side, and says so in its Exif data.
bool lies_on_its_side(std::string_view tiff) {
  constexpr std::size_t orientation = 0x112;
  const bool big = tiff.starts_with("MM");
  const std::size_t list = number_at(tiff, 4, 4, big);
  for (std::size_t entry = 0; entry < number_at(tiff, list, 2, big); ++entry) {
    const std::size_t at = list + 2 + (entry * 12);
    if (number_at(tiff, at, 2, big) == orientation) return number_at(tiff, at + 8, 2, big) >= 5;
  }
  return false;
}

PictureSize size_of_jpeg(std::string_view bytes) {
  bool turned = false;
  for (std::size_t at = 2; at + 9 < bytes.size() && number_at(bytes, at, 1) == 0xFF;) {
    const std::size_t marker = number_at(bytes, at + 1, 1);
    const std::size_t length = marker == 0xFF ? 0 : number_at(bytes, at + 2, 2);
    if (marker == 0xE1 && length > 8 && bytes.substr(at + 4).starts_with("Exif"))
      turned = lies_on_its_side(bytes.substr(at + 10, length - 8));
    if (marker >= 0xC0 && marker <= 0xCF && marker != 0xC4 && marker != 0xC8 && marker != 0xCC)
      return sized("jpeg", number_at(bytes, at + (turned ? 5 : 7), 2),
                   number_at(bytes, at + (turned ? 7 : 5), 2));
    at += marker == 0xFF ? 1 : length + 2;
  }
  return {};
}

std::string_view attribute(std::string_view tag, std::string_view name) {
  for (std::size_t at = tag.find(name); at != std::string_view::npos; at = tag.find(name, at + 1)) {
    const std::string_view rest = trimmed(tag.substr(at + name.size()));
    if (at == 0 || std::string_view(" \t\r\n:").find(tag[at - 1]) == std::string_view::npos ||
        !rest.starts_with('='))
      continue;
    const std::string_view quoted = trimmed(rest.substr(1));
    if (quoted.size() > 1) return trimmed(quoted.substr(1, quoted.find(quoted[0], 1) - 1));
  }
  return {};
}

std::vector<double> numbers_in(std::string_view text) {
  std::vector<double> numbers;
  const char* end = std::to_address(text.end());
  for (const char* at = std::to_address(text.begin()); at < end && numbers.size() < 4;) {
    double number = 0;
    const auto [after, error] = std::from_chars(at, end, number);
    if (error == std::errc{}) numbers.push_back(number);
    at = std::max(after, at + 1);
  }
  return numbers;
}

// It has no pixels, so only its shape counts.
PictureSize size_of_svg(std::string_view text) {
  const std::size_t start = text.find("<svg");
  if (start == std::string_view::npos) return {};
  const std::string_view tag = text.substr(start, text.find('>', start) - start);
  std::vector<double> box = numbers_in(attribute(tag, "viewBox"));
  if (box.size() < 4) {
    box = {0, 0};
    for (const char* side : {"width", "height"}) {
      const std::vector<double> length = numbers_in(attribute(tag, side));
      box.push_back(length.empty() ? 1000 : length.front());
    }
  }
  const double longer = std::max(box[2], box[3]);
  if (!std::isfinite(box[2] + box[3]) || std::min(box[2], box[3]) <= 0) return {};
  const double scale = longer < 100 || longer > 10'000 ? 1000 / longer : 1;
  return {"svg+xml", std::max(1L, std::lround(box[2] * scale)), std::max(1L, std::lround(box[3] * scale))};
}

}  // namespace

std::optional<PictureSize> size_of_picture(std::string_view bytes) {
  PictureSize size;
  if (bytes.starts_with("\x89PNG\r\n\x1A\n")) {
    size = sized("png", number_at(bytes, 16, 4), number_at(bytes, 20, 4));
  } else if (bytes.starts_with("\xFF\xD8")) {
    size = size_of_jpeg(bytes);
  } else if (const std::string text = decode_text(bytes.substr(0, std::size_t{1} << 18U));
             trimmed(text).starts_with('<')) {
    size = size_of_svg(text);
  }
  return size.width > 0 && size.height > 0 ? std::optional(size) : std::nullopt;
}

std::string_view link_out_of(std::string_view svg) {
  for (std::size_t at = svg.find('<'); at != std::string_view::npos; at = svg.find('<', at)) {
    const std::string_view tag = svg.substr(at, svg.find('>', at) - at);
    at += tag.size();
    if (const std::string_view name = tag.substr(0, tag.find_first_of(" \t\r\n"));
        !name.ends_with("image") && !name.ends_with("feImage"))
      continue;
    if (const std::string_view link = attribute(tag, "href"); !link.empty() && !link.starts_with("data:"))
      return link;
  }
  return {};
}

}  // namespace sandtable
