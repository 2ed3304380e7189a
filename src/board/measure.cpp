#include "board/measure.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <numbers>
#include <utility>

#include "base/text.hpp"
#include "board/outline.hpp"
#include "json/reader.hpp"

namespace sandtable {
namespace {

constexpr double degree = std::numbers::pi / 180;
constexpr double furthest_spot = 1000;

double cross(Point one, Point other) {
  return (one.x * other.y) - (one.y * other.x);
}

std::optional<Spot> spot_from(const std::vector<double>& numbers) {
  const auto sane = [](double number) { return std::abs(number) <= furthest_spot; };
  if (numbers.size() < 2 || numbers.size() > 3 || !std::ranges::all_of(numbers, sane)) return std::nullopt;
  Spot spot{{numbers[0], numbers[1]}};
  if (numbers.size() == 3) spot.facing = static_cast<int>(std::lround(numbers[2]));
  return spot;
}

}  // namespace

double Point::length() const {
  return std::sqrt(dot(*this));
}

std::string in_tenths(double inches) {
  const long tenths = std::lround(std::abs(inches) * 10);
  return fmt::format("{}{}{}", inches < 0 && tenths > 0 ? "-" : "", tenths / 10,
                     tenths % 10 == 0 ? "" : fmt::format(".{}", tenths % 10));
}

PlaceId place_of(const Spot& spot) {
  return PlaceId(in_tenths(spot.at.x) + "," + in_tenths(spot.at.y) +
                 (spot.facing ? fmt::format(",{}", ((*spot.facing % 360) + 360) % 360) : ""));
}

std::optional<Spot> spot_of(const PlaceId& place) {
  std::vector<double> numbers;
  const char* end = place.str().data() + place.str().size();
  for (const char* at = place.str().data(); at != end;) {
    if (*at == ',' || *at == ' ') {
      ++at;
      continue;
    }
    const auto [after, error] = std::from_chars(at, end, numbers.emplace_back());
    if (error != std::errc{}) return std::nullopt;
    at = after;
  }
  return spot_from(numbers);
}

PlaceId read_spot(const Reader& reader) {
  std::vector<double> numbers;
  if (reader.value().is_object()) {
    reader.allow({"x", "y", "facing"});
    numbers = {reader["x"].required().real(), reader["y"].required().real()};
    if (reader["facing"]) numbers.push_back(reader["facing"].real());
  } else if (reader.value().is_list()) {
    for (const Reader& item : reader.items()) numbers.push_back(item.required().real());
  }
  const std::optional<Spot> spot =
      reader.value().is_text() ? spot_of(PlaceId(reader.text())) : spot_from(numbers);
  if (reader && !spot)
    reader.complain(R"(A place on the table is in inches, such as {"x": 12, "y": 30, "facing": 90}.)");
  return spot ? place_of(*spot) : PlaceId();
}

Point read_point(const Reader& reader) {
  const std::vector<Reader> pair = reader.items();
  if (pair.size() == 2) return {pair[0].required().real(), pair[1].required().real()};
  reader.complain("A point is two numbers, such as [10, 25].");
  return {};
}

Line read_line(const Reader& reader, std::size_t least) {
  Line line;
  for (const Reader& point : reader.items()) line.push_back(read_point(point));
  if (reader && line.size() < least)
    reader.complain("This needs at least " + spelled(static_cast<int>(least)) + " points.");
  return line;
}

Point heading(int facing) {
  // Sines differ in their last digits from one platform to another, and a game must not.
  const auto steady = [](double value) { return std::round(value * 1e6) / 1e6; };
  return {steady(std::sin(facing * degree)), steady(-std::cos(facing * degree))};
}

int bearing(Point way) {
  return (static_cast<int>(std::lround(std::atan2(way.x, -way.y) / degree)) + 360) % 360;
}

Line footprint(Point centre, int facing, double front, double depth) {
  const Point way = heading(facing);
  const Point ahead = way * (depth / 2);
  const Point right = Point{-way.y, way.x} * (front / 2);
  return {centre + ahead - right, centre + ahead + right, centre - ahead + right, centre - ahead - right};
}

Point middle_of(const Line& line) {
  const auto [left, right] = std::ranges::minmax(line, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(line, {}, &Point::y);
  return {(left.x + right.x) / 2, (top.y + bottom.y) / 2};
}

// A ray from the point crosses the outline an odd number of times.
bool encloses(const Line& ring, Point point) {
  bool inside = false;
  Point from = ring.back();
  for (const Point& to : ring) {
    if ((from.y > point.y) != (to.y > point.y) &&
        point.x < from.x + ((to.x - from.x) * (point.y - from.y) / (to.y - from.y)))
      inside = !inside;
    from = to;
  }
  return inside;
}

bool crosses(const Line& ring, Point from, Point to) {
  Point last = ring.back();
  for (const Point& next : ring) {
    if (cross(to - from, last - from) * cross(to - from, next - from) < 0 &&
        cross(next - last, from - last) * cross(next - last, to - last) < 0)
      return true;
    last = next;
  }
  return false;
}

Point nearest_on(Point from, Point to, Point point) {
  const Point way = to - from;
  return way == Point() ? from : from + (way * std::clamp((point - from).dot(way) / way.dot(way), 0.0, 1.0));
}

Point nearest_in(const Line& ring, Point point) {
  return encloses(ring, point) ? point : nearest_on_edge(ring, point);
}

double gap_between(const Line& ring, const Line& other) {
  double least = std::numeric_limits<double>::max();
  Point last = ring.back();
  for (const Point& corner : ring) {
    if (crosses(other, std::exchange(last, corner), corner)) return 0;
    least = std::min(least, (nearest_in(other, corner) - corner).length());
  }
  for (const Point& corner : other) least = std::min(least, (nearest_in(ring, corner) - corner).length());
  return least;
}

}  // namespace sandtable
