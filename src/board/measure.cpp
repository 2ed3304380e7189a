#include "board/measure.hpp"

#include <algorithm>
#include <charconv>
#include <limits>
#include <numbers>
#include <utility>

#include "base/text.hpp"
#include "json/reader.hpp"

namespace sandtable {
namespace {

constexpr double degree = std::numbers::pi / 180;
constexpr double furthest_spot = 1000;

double cross(Point one, Point other) {
  return (one.x * other.y) - (one.y * other.x);
}

void append_tenths(std::string& text, double inches) {
  const long tenths = std::lround(std::abs(inches) * 10);
  if (inches < 0 && tenths > 0) text += '-';
  text += std::to_string(tenths / 10);
  if (tenths % 10 != 0) text += {'.', static_cast<char>('0' + (tenths % 10))};
}

std::optional<Spot> spot_from(std::span<const double> numbers) {
  const auto sane = [](double number) { return std::abs(number) <= furthest_spot; };
  if (numbers.size() < 2 || numbers.size() > 3 || !std::ranges::all_of(numbers, sane)) return std::nullopt;
  Spot spot{{numbers[0], numbers[1]}};
  if (numbers.size() == 3) spot.facing = static_cast<int>(std::lround(numbers[2]));
  return spot;
}

}  // namespace

std::string in_tenths(double inches) {
  std::string text;
  append_tenths(text, inches);
  return text;
}

PlaceId place_of(const Spot& spot) {
  std::string text = in_tenths(spot.at.x);
  append_tenths(text += ',', spot.at.y);
  if (spot.facing) append_tenths(text += ',', ((*spot.facing % 360) + 360) % 360);
  return PlaceId(std::move(text));
}

std::optional<Spot> spot_of(const PlaceId& place) {
  std::array<double, 3> numbers{};
  std::size_t count = 0;
  const char* end = place.str().data() + place.str().size();
  for (const char* at = place.str().data(); at != end;) {
    if (*at == ',' || *at == ' ') {
      ++at;
      continue;
    }
    if (count == numbers.size()) return std::nullopt;
    const auto [after, error] = std::from_chars(at, end, numbers.at(count++));
    if (error != std::errc{}) return std::nullopt;
    at = after;
  }
  return spot_from(std::span(numbers).first(count));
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
  static const std::array<Point, 360> all = [] {
    // Sines differ in their last digits from one platform to another, and a game must not.
    const auto steady = [](double value) { return std::round(value * 1e6) / 1e6; };
    std::array<Point, 360> ways;
    for (double degrees = 0; Point & way : ways) {
      way = {steady(std::sin(degrees * degree)), steady(-std::cos(degrees * degree))};
      ++degrees;
    }
    return ways;
  }();
  return all.at(static_cast<std::size_t>(((facing % 360) + 360) % 360));
}

int bearing(Point way) {
  return (static_cast<int>(std::lround(std::atan2(way.x, -way.y) / degree)) + 360) % 360;
}

Line footprint(Point centre, int facing, double front, double depth) {
  const Corners corners = corners_of(centre, facing, front, depth);
  return {corners.begin(), corners.end()};
}

Corners corners_of(Point centre, int facing, double front, double depth) {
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
bool encloses(Ring ring, Point point) {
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

bool crosses(Ring ring, Point from, Point to) {
  Point last = ring.back();
  for (const Point& next : ring) {
    if (cross(to - from, last - from) * cross(to - from, next - from) < 0 &&
        cross(next - last, from - last) * cross(next - last, to - last) < 0)
      return true;
    last = next;
  }
  return false;
}

Point nearest_on_edge(Ring ring, Point point) {
  Point best = ring.back();
  double least = (best - point).dot(best - point);
  Point last = ring.back();
  for (const Point& next : ring) {
    const Point near = nearest_on(std::exchange(last, next), next, point);
    if (const double squared = (near - point).dot(near - point); squared < least) {
      best = near;
      least = squared;
    }
  }
  return best;
}

Point nearest_in(Ring ring, Point point) {
  return encloses(ring, point) ? point : nearest_on_edge(ring, point);
}

double gap_between(Ring ring, Ring other) {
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
