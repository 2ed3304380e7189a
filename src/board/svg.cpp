#include "board/svg.hpp"

#include <array>
#include <cmath>
#include <locale>
#include <sstream>

#include "base/roster.hpp"
#include "base/text.hpp"

namespace sandtable {

std::vector<std::string_view> tags_in(std::string_view svg) {
  std::vector<std::string_view> tags;
  for (std::size_t at = svg.find('<'); at != std::string_view::npos; at = svg.find('<', at + 1)) {
    tags.push_back(svg.substr(at + 1, svg.find('>', at) - at - 1));
    at += tags.back().size();
  }
  return tags;
}

std::string_view element_of(std::string_view tag) {
  return tag.substr(0, tag.find_first_of(" \t\r\n/", 1));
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

namespace {

std::vector<double> numbers_in(std::string_view text) {
  std::string bare(text);
  std::ranges::replace(bare, ',', ' ');
  // A unit is left off, since a stream would take the e of "em" for an exponent.
  bare.erase(bare.find_last_of("0123456789") + 1);
  std::istringstream stream(bare);
  stream.imbue(std::locale::classic());
  std::vector<double> numbers;
  for (double number = 0; numbers.size() < 4 && stream >> number;) numbers.push_back(number);
  return numbers;
}

}  // namespace

PictureSize size_of_svg(std::string_view bytes) {
  // XML names its own encoding. In any of them, the markup is ASCII with or without zeros between.
  std::string text(bytes.substr(0, std::size_t{1} << 18U));
  std::erase_if(text, [](char byte) { return byte == 0 || static_cast<unsigned char>(byte) >= 0x80; });
  const std::size_t start = text.find("<svg");
  if (!trimmed(text).starts_with('<') || start == std::string::npos) return {};
  const std::string_view tag = std::string_view(text).substr(start, text.find('>', start) - start);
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

std::vector<std::string_view> images_in(std::string_view svg) {
  std::vector<std::string_view> links;
  for (const std::string_view tag : tags_in(svg)) {
    const std::string_view link = attribute(tag, "href");
    if (!link.empty() && !link.starts_with('#') &&
        (element_of(tag).ends_with("image") || element_of(tag).ends_with("feImage")))
      links.push_back(link);
  }
  return links;
}

std::string beyond_svg_tiny(std::string_view svg) {
  const std::array elements{"clipPath", "mask",     "pattern",  "symbol",       "marker",
                            "filter",   "textPath", "flowRoot", "foreignObject"};
  int documents = 0;
  for (const std::string_view tag : tags_in(svg)) {
    const std::string_view element = element_of(tag);
    if (contains(elements, element)) return "<" + std::string(element) + ">";
    if (element == "svg" && ++documents > 1) return "an <svg> inside another";
    for (const char* key : {"x", "y", "dx", "dy", "rotate"}) {
      if (element == "tspan" && !attribute(tag, key).empty()) return "a <tspan> with a place of its own";
      if (element == "text" && numbers_in(attribute(tag, key)).size() > 1) return "a place for each letter";
    }
  }
  return {};
}

}  // namespace sandtable
