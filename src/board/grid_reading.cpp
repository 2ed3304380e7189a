#include <fmt/core.h>

#include <cmath>
#include <numbers>

#include "base/text.hpp"
#include "board/board.hpp"
#include "json/names.hpp"
#include "json/reader.hpp"

namespace sandtable {
namespace {

Point centre_of(const Grid& grid, Cell cell) {
  const auto [x, y] = grid.centre_of(cell);
  return {x, y};
}

Line outline_of(const Grid& grid, Cell cell) {
  const auto [x, y] = grid.centre_of(cell);
  if (!grid.has_hexes()) return {{x - 1, y - 1}, {x + 1, y - 1}, {x + 1, y + 1}, {x - 1, y + 1}};
  constexpr double half = std::numbers::sqrt3 / 2;
  return {{x - 1, y}, {x - 0.5, y - half}, {x + 0.5, y - half},
          {x + 1, y}, {x + 0.5, y + half}, {x - 0.5, y + half}};
}

// A row is a letter for each cell. Spaces between them are for the eye.
std::vector<std::string> read_terrain(const Reader& reader, const Grid& grid) {
  reader.allow({"key", "rows"});
  std::map<char, std::string> key{{'.', ""}};
  for (const auto& [letter, word] : reader["key"].entries()) {
    if (letter.size() != 1) word.complain("A terrain's key is one plain letter or sign.");
    if (letter.size() == 1) key[letter[0]] = slug(word.required().text());
  }
  std::vector<std::string> terrain;
  for (const Reader& row : reader["rows"].items(limits::places)) {
    std::string letters = row.required().text();
    std::erase(letters, ' ');
    if (std::ssize(letters) != grid.columns())
      row.complain(fmt::format("This row has {} letters, and the grid has {} columns.", letters.size(),
                               grid.columns()));
    const auto stranger =
        std::ranges::find_if(letters, [&key](char letter) { return !key.contains(letter); });
    if (stranger != letters.end())
      row.complain(fmt::format("Letter {} of this row is not in the key.", stranger - letters.begin() + 1));
    letters.resize(static_cast<std::size_t>(grid.columns()), '.');
    for (const char letter : letters) terrain.push_back(key.contains(letter) ? key.at(letter) : "");
  }
  if (reader && std::ssize(terrain) != grid.size())
    reader["rows"].complain(fmt::format("There are {} rows here, and the grid has {}.",
                                        std::ssize(terrain) / grid.columns(), grid.size() / grid.columns()));
  terrain.resize(static_cast<std::size_t>(grid.size()));
  return terrain;
}

void read_course(const Reader& item, Scenery::Kind kind, const Grid& grid, Board& board) {
  item.allow({"name", "through", "size"});
  Scenery course{.kind = kind,
                 .name = item["name"].text(),
                 .lines = {{}},
                 .size = std::clamp(item["size"].real(1), 0.1, 10.0)};
  std::optional<Cell> last;
  for (const Reader& name : item["through"].required().items(limits::places)) {
    const std::optional<Cell> cell = grid.find(read_name(name.required(), board.places, "place"));
    if (!cell) continue;
    if (last && grid.range(*last, *cell) != 1)
      name.complain(fmt::format("This is not next to {}.", grid.name_of(*last).str()));
    if (last && kind == Scenery::Kind::road) {
      board.places.at(grid.name_of(*last)).road_to.push_back(grid.name_of(*cell));
      board.places.at(grid.name_of(*cell)).road_to.push_back(grid.name_of(*last));
    }
    course.lines[0].push_back(centre_of(grid, *cell));
    last = cell;
  }
  if (course.lines[0].size() < 2) return item["through"].complain("This needs at least two places.");
  board.scenery.push_back(std::move(course));
}

}  // namespace

void read_grid(const Reader& reader, bool hexes, Board& board) {
  constexpr int longest_side = 100;
  reader.allow(
      {"kind", "unit", "columns", "rows", "picture", "sheet", "terrain", "roads", "streams", "scenery"});
  const Grid grid(hexes, reader["columns"].required().number(1, 1, longest_side),
                  reader["rows"].required().number(1, 1, longest_side));
  if (!reader["columns"] || !reader["rows"]) return;
  board.grid = grid;
  board.unit = reader["unit"].text();
  const std::vector<std::string> terrain = read_terrain(reader["terrain"], grid);
  for (int index = 0; index < grid.size(); ++index) {
    const auto cell = static_cast<Cell>(index);
    Place place{
        grid.name_of(cell), grid.name_of(cell).str(), outline_of(grid, cell), {}, terrain[index_of(cell)]};
    for (const Cell neighbour : grid.neighbours(cell)) place.adjacent.push_back(grid.name_of(neighbour));
    board.places.append(std::move(place));
  }
  board.sheet = read_line(reader["sheet"], 2);
  if (board.picture && board.sheet.size() < 2) {
    Line corners;
    for (const Place& place : board.places)
      corners.insert(corners.end(), place.outline.begin(), place.outline.end());
    const auto [left, right] = std::ranges::minmax(corners, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Point::y);
    board.sheet = {{left.x, top.y}, {right.x, bottom.y}};
  }
  for (const Reader& item : reader["scenery"].items()) board.scenery.push_back(read_scenery(item));
  for (const Reader& item : reader["streams"].items(limits::tracks))
    read_course(item, Scenery::Kind::river, grid, board);
  for (const Reader& item : reader["roads"].items(limits::tracks))
    read_course(item, Scenery::Kind::road, grid, board);
}

}  // namespace sandtable
