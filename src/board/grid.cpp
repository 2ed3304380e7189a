#include "board/grid.hpp"

#include <charconv>
#include <limits>
#include <numbers>

#include <fmt/core.h>

namespace sandtable {

PlaceId Grid::name_of(Cell cell) const {
  const int column = column_of(cell);
  if (const std::optional<CellNumbers>& numbers = pattern_.numbers)
    return PlaceId(fmt::format("{:0{}}",
                               numbers->first + (column * numbers->across) + (row_of(cell) * numbers->down),
                               numbers->digits));
  std::string name = column >= 26 ? std::string(1, static_cast<char>('A' + (column / 26) - 1)) : "";
  name += static_cast<char>('A' + (column % 26));
  return PlaceId(name + std::to_string(row_of(cell) + 1));
}

std::optional<Cell> Grid::numbered(int number) const {
  const CellNumbers numbers = pattern_.numbers.value_or(CellNumbers());
  const auto steps = [&](int step) {
    const int half = numbers.half();
    const int gone = std::abs(step) == 1 ? (number % half) - (numbers.first % half)
                                         : (number / half) - (numbers.first / half);
    return step < 0 ? -gone : gone;
  };
  return at(steps(numbers.across), steps(numbers.down));
}

std::optional<Cell> Grid::find(const PlaceId& name) const {
  const std::string& text = name.str();
  std::size_t letters = 0;
  int column = 0;
  for (; letters < std::min<std::size_t>(text.size(), 2) && text[letters] > '9'; ++letters) {
    const int letter = text[letters] - (text[letters] >= 'a' ? 'a' : 'A');
    if (letter < 0 || letter >= 26) return std::nullopt;
    column = (column * 26) + letter + 1;
  }
  int number = 0;
  const auto [end, error] = std::from_chars(text.data() + letters, text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size() || number < 0) return std::nullopt;
  return letters == 0 ? numbered(number) : at(column - 1, number - 1);
}

std::optional<Cell> Grid::at(int column, int row) const {
  if (column < 0 || column >= columns_ || row < 0 || row >= rows_) return std::nullopt;
  return static_cast<Cell>((row * columns_) + column);
}

std::pair<double, double> Grid::centre_of(Cell cell) const {
  const Spot spot = spot_of(cell);
  if (!hexes_) return {1 + (2.0 * spot.x), 1.0 + spot.y};
  const double line = 1 + (1.5 * spot.x);
  const double along = (spot.y + 1) * std::numbers::sqrt3 / 2;
  return pattern_.pointed ? std::pair(along, line) : std::pair(line, along);
}

int Grid::range(Cell from, Cell to) const {
  const int across = std::abs(spot_of(from).x - spot_of(to).x);
  const int down = std::abs(spot_of(from).y - spot_of(to).y);
  return hexes_ ? across + std::max(0, (down - across) / 2) : std::max(across, down / 2);
}

std::vector<Cell> Grid::neighbours(Cell cell) const {
  std::vector<Cell> found;
  for (int row = -1; row <= 1; ++row) {
    for (int column = -1; column <= 1; ++column) {
      const std::optional<Cell> other = at(column_of(cell) + column, row_of(cell) + row);
      if (other && range(cell, *other) == 1) found.push_back(*other);
    }
  }
  return found;
}

std::vector<std::pair<Cell, int>> Grid::reach(Cell start, int steps,
                                              const std::function<Going(Cell, Cell)>& going) const {
  std::vector<std::pair<Cell, int>> reached;
  std::vector<bool> known(static_cast<std::size_t>(size()));
  // A cell that ends the move one way may be passed through by another, such as a road.
  std::vector<bool> passed(known.size());
  known[index_of(start)] = passed[index_of(start)] = true;
  std::vector<Cell> frontier{start};
  for (int step = 1; step <= steps && !frontier.empty(); ++step) {
    std::vector<Cell> further;
    for (const Cell from : frontier) {
      for (const Cell to : neighbours(from)) {
        const Going way = passed[index_of(to)] ? Going::barred : going(from, to);
        if (way == Going::barred) continue;
        if (!known[index_of(to)]) reached.emplace_back(to, step);
        known[index_of(to)] = true;
        passed[index_of(to)] = way == Going::open;
        if (way == Going::open) further.push_back(to);
      }
    }
    frontier = std::move(further);
  }
  return reached;
}

std::vector<std::optional<Cell>> Grid::nearest(Spot point, int parts) const {
  std::vector<std::optional<Cell>> found;
  std::int64_t least = std::numeric_limits<std::int64_t>::max();
  for (int column = (point.x / parts) - 1; column <= (point.x / parts) + 1; ++column) {
    for (int row = (point.y / parts / 2) - 1; row <= (point.y / parts / 2) + 1; ++row) {
      const std::int64_t across = (spot_of(column, row).x * parts) - point.x;
      const std::int64_t down = (spot_of(column, row).y * parts) - point.y;
      const std::int64_t squared = ((hexes_ ? 3 : 4) * across * across) + (down * down);
      if (squared < least) found.clear();
      least = std::min(least, squared);
      // NOLINTNEXTLINE(readability-suspicious-call-argument): such a grid lies on its side.
      if (squared == least) found.push_back(pattern_.pointed ? at(row, column) : at(column, row));
    }
  }
  return found;
}

std::optional<Cell> Grid::in_the_way(Cell from, Cell to, const std::function<bool(Cell)>& blocks) const {
  const int parts = range(from, to);
  const Spot start = spot_of(from);
  const Spot end = spot_of(to);
  for (int part = 1; part < parts; ++part) {
    const auto crossed = nearest(
        {(start.x * (parts - part)) + (end.x * part), (start.y * (parts - part)) + (end.y * part)}, parts);
    if (std::ranges::all_of(crossed, [&blocks](std::optional<Cell> cell) { return cell && blocks(*cell); }))
      return crossed.front();
  }
  return std::nullopt;
}

}  // namespace sandtable
