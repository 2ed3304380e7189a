#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/ids.hpp"

// The tape measure and the protractor.
namespace sandtable {

class Reader;

// In the board's own unit, from its top left corner.
struct Point {
  double x = 0;
  double y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(double times) const { return {x * times, y * times}; }
  [[nodiscard]] double dot(Point other) const { return (x * other.x) + (y * other.y); }
  [[nodiscard]] double length() const;
  bool operator==(const Point&) const = default;
};

using Line = std::vector<Point>;

// A place on a measured table. Its id is its own reference, to a tenth of an inch: "12.5,30,90".
struct Spot {
  Point at;
  // In degrees, clockwise from the top edge. A destination may leave it to the rules.
  std::optional<int> facing = {};
};

PlaceId place_of(const Spot& spot);
// Nothing for a place that is not on a measured table.
std::optional<Spot> spot_of(const PlaceId& place);
// Takes {"x", "y", "facing"}, a list or a reference.
PlaceId read_spot(const Reader& reader);
Point read_point(const Reader& reader);
Line read_line(const Reader& reader, std::size_t least);
// "4.5", "6".
std::string in_tenths(double inches);

// One inch ahead.
Point heading(int facing);
int bearing(Point way);
// Its corners, clockwise from the left of its front.
Line footprint(Point centre, int facing, double front, double depth);
// The middle of the box round it.
Point middle_of(const Line& line);

bool encloses(const Line& ring, Point point);
bool crosses(const Line& ring, Point from, Point to);
Point nearest_on(Point from, Point to, Point point);
// On the edge of a ring, or the point itself if it is inside.
Point nearest_in(const Line& ring, Point point);
// Zero when they overlap.
double gap_between(const Line& ring, const Line& other);

}  // namespace sandtable
