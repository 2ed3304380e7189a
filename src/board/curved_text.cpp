#include "board/curved_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <complex>
#include <map>
#include <numbers>
#include <utility>

#include "board/artwork.hpp"
#include "board/svg.hpp"

namespace sandtable {
namespace {

using PathPoint = std::complex<double>;
constexpr int stretches_in_a_curve = 24;
constexpr std::size_t most_slices = 50'000;

// Reads a path's `d` as straight stretches.
class PathReader {
 public:
  explicit PathReader(std::string_view data) : rest_(data) {}

  std::vector<PathPoint> points() && {
    for (char command = 0; skip_gaps() && !broken_ && points_.size() <= most_slices;) {
      const bool named = std::isalpha(static_cast<unsigned char>(rest_[0])) != 0;
      if (named) command = take();
      origin_ = command >= 'a' ? now_ : PathPoint();
      const auto kind = static_cast<char>(std::toupper(command));
      broken_ = kind == 'Z' && !named;
      follow(kind);
    }
    return std::move(points_);
  }

 private:
  bool skip_gaps() {
    rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(" \t\r\n,+")));
    return !rest_.empty();
  }
  char take() { return std::exchange(rest_, rest_.substr(1))[0]; }
  bool flag() { return skip_gaps() && take() == '1'; }
  double number() {
    double value = 0;
    skip_gaps();
    const auto [end, error] =
        std::from_chars(std::to_address(rest_.begin()), std::to_address(rest_.end()), value);
    broken_ = broken_ || error != std::errc();
    rest_ = {end, std::to_address(rest_.end())};
    return value;
  }
  PathPoint point() { return origin_ + PathPoint{number(), number()}; }
  void line(PathPoint to) {
    if (!broken_ && (points_.empty() || to != now_)) points_.push_back(to);
    now_ = handle_ = to;
  }

  void follow(char kind) {
    const PathPoint mirrored = (2.0 * now_) - handle_;
    if (kind == 'M' || kind == 'L') {
      line(point());
    } else if (kind == 'H') {
      line({origin_.real() + number(), now_.imag()});
    } else if (kind == 'V') {
      line({now_.real(), origin_.imag() + number()});
    } else if (kind == 'C' || kind == 'S') {
      const std::array handles{kind == 'C' ? point() : mirrored, point()};
      curve(handles[0], handles[1], point());
      handle_ = handles[1];
    } else if (kind == 'Q' || kind == 'T') {
      const std::array given{kind == 'Q' ? point() : mirrored, point()};
      curve((now_ + 2.0 * given[0]) / 3.0, (given[1] + 2.0 * given[0]) / 3.0, given[1]);
      handle_ = given[0];
    } else if (kind == 'A') {
      arc();
    } else if (kind == 'Z' && !points_.empty()) {
      line(points_.front());
    } else {
      broken_ = true;
    }
  }

  void curve(PathPoint first, PathPoint second, PathPoint to) {
    const PathPoint from = now_;
    for (int i = 1; i <= stretches_in_a_curve; ++i) {
      const double t = static_cast<double>(i) / stretches_in_a_curve;
      const double u = 1 - t;
      line((u * u * u * from) + (3 * u * u * t * first) + (3 * u * t * t * second) + (t * t * t * to));
    }
  }

  // It is worked out on a circle, and then stretched and turned into the ellipse.
  void arc() {
    const PathPoint radii{std::abs(number()), std::abs(number())};
    const PathPoint tilt = std::polar(1.0, number() * std::numbers::pi / 180);
    const bool large = flag();
    const bool clockwise = flag();
    const PathPoint to = point();
    const PathPoint middle = (now_ + to) / 2.0;
    if (radii.real() * radii.imag() == 0 || to == now_) return line(to);
    const PathPoint level = (now_ - middle) / tilt;
    const PathPoint start{level.real() / radii.real(), level.imag() / radii.imag()};
    const PathPoint centre = start * PathPoint(0, large == clockwise ? 1 : -1) *
                             std::sqrt(std::max(0.0, (1 / std::norm(start)) - 1));
    double sweep = std::arg((-start - centre) / (start - centre));
    if (clockwise != (sweep > 0)) sweep += (clockwise ? 2 : -2) * std::numbers::pi;
    for (int i = 1; i < 2 * stretches_in_a_curve; ++i) {
      const PathPoint on =
          centre + ((start - centre) * std::polar(1.0, sweep * i / (2 * stretches_in_a_curve)));
      line(middle + (tilt * PathPoint(on.real() * radii.real(), on.imag() * radii.imag())));
    }
    line(to);
  }

  std::string_view rest_;
  std::vector<PathPoint> points_;
  PathPoint now_;
  PathPoint origin_;
  PathPoint handle_;
  bool broken_ = false;
};

// Each slice is a wedge, so that it meets the next with no gap.
std::string slices_along(const std::vector<PathPoint>& points, const std::string& id, double length) {
  const auto lean = [&points](std::size_t at) {
    if (at == 0 || at + 1 == points.size()) return 0.0;
    return std::tan(std::arg((points[at + 1] - points[at]) / (points[at] - points[at - 1])) / 2);
  };
  std::string slices;
  double from = 0;
  for (std::size_t i = 0; i + 1 < points.size(); ++i) {
    const PathPoint stretch = points[i + 1] - points[i];
    const double to = from + std::abs(stretch);
    const double high = length / 2;
    slices += fmt::format(
        R"svg(<clipPath id="{0}-{1}"><path d="M{2} {6}L{3} {6}L{4} {7}L{5} {7}Z"/></clipPath><use href="#{0}" )svg"
        R"svg(clip-path="url(#{0}-{1})" transform="translate({8} {9}) rotate({10}) translate({11})"/>)svg",
        id, i, from - (high * lean(i)), to + (high * lean(i + 1)), to - (high * lean(i + 1)),
        from + (high * lean(i)), -high, high, points[i].real(), points[i].imag(),
        std::arg(stretch) * 180 / std::numbers::pi, -from);
    from = to;
  }
  return slices;
}

}  // namespace

std::string with_text_paths_laid_out(std::string_view svg) {
  const std::vector<std::string_view> tags = tags_in(svg);
  const auto start_of = [svg](std::string_view tag) {
    return static_cast<std::size_t>(tag.begin() - svg.begin()) - 1;
  };
  const auto end_of = [&](std::string_view tag) { return start_of(tag) + tag.size() + 2; };
  std::map<std::string_view, std::string_view> paths;
  for (const std::string_view tag : tags) {
    if (element_of(tag) == "path") paths.emplace(attribute(tag, "id"), tag);
  }
  std::string laid_out;
  std::size_t copied = 0;
  std::size_t slices = 0;
  for (auto tag = tags.begin(); tag != tags.end(); ++tag) {
    if (element_of(*tag) != "textPath" || tag->ends_with('/')) continue;
    const auto close = std::ranges::find(tag, tags.end(), "/textPath", element_of);
    const std::string_view link = attribute(*tag, "href");
    const auto path = paths.find(link.substr(link.find('#') + 1));
    if (tag == tags.begin() || element_of(tag[-1]) != "text" || tags.end() - close < 2 ||
        element_of(close[1]) != "/text" || path == paths.end())
      throw Error(
          "This SVG has a <textPath> that is not a text of its own along a <path>, and cannot be drawn. "
          "Export it as a PNG, and use that.");
    const std::vector<PathPoint> points = PathReader(attribute(path->second, "d")).points();
    if (slices += points.size(); slices > most_slices)
      throw PastLimit("This SVG has too much lettering along curves. Export it as a PNG, and use that.");
    double length = 0;
    for (std::size_t i = 1; i < points.size(); ++i) length += std::abs(points[i] - points[i - 1]);
    const std::string_view given = attribute(*tag, "startOffset");
    double offset = 0;
    std::from_chars(std::to_address(given.begin()), std::to_address(given.end()), offset);
    const std::string id = fmt::format("sandtable-curved-{}", slices);
    laid_out += fmt::format(
        R"({}<g{}><g{}><g transform="{}"><defs><text id="{}" x="{}">{}</text></defs>{}</g></g></g>)",
        svg.substr(copied, start_of(tag[-1]) - copied), tag[-1].substr(4), tag->substr(8),
        attribute(path->second, "transform"), id, given.ends_with('%') ? offset * length / 100 : offset,
        svg.substr(end_of(*tag), start_of(*close) - end_of(*tag)), slices_along(points, id, length));
    copied = end_of(close[1]);
    tag = close;
  }
  return laid_out.append(svg.substr(std::min(copied, svg.size())));
}

}  // namespace sandtable
