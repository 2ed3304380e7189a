#include "gui/editor/scenario/grid_edits.hpp"

#include <cmath>
#include <numbers>

#include "base/text.hpp"
#include "gui/editor/scenario/map_edits.hpp"
#include "gui/editor/scenario/references.hpp"
#include "json/reader.hpp"

namespace sandtable::gui {
namespace {

// A letter for each cell, with no spaces.
std::vector<std::string> terrain_rows(const Value& board, const Grid& grid) {
  std::vector<std::string> all;
  for (const Value& row : items_in(board["terrain"]["rows"])) std::erase(all.emplace_back(text_in(row)), ' ');
  all.resize(static_cast<std::size_t>(grid.rows()));
  for (std::string& row : all) row.resize(static_cast<std::size_t>(grid.columns()), '.');
  return all;
}

bool names_cell(const Grid& grid, const Value& name, const PlaceId& cell) {
  return grid.find(PlaceId(slug(text_in(name)))) == grid.find(cell);
}

void keep_hexsides(Value& source, const std::function<bool(const Value::List&)>& is_kept) {
  for (const char* list : {"walls", "fences"}) {
    Value::List sides = items_in(source["board"][list]);
    std::erase_if(sides, [&](const Value& side) { return !is_kept(items_in(side)); });
    set_part(source, {"board", list}, sides.empty() ? Value() : Value(sides));
  }
}

}  // namespace

Grid grid_in(const Value& source) {
  Problems ignored;
  return read_grid_shape(Reader(source["board"], ignored), board_kind(source) == "hexes");
}

void set_grid(Value& source, const Grid& grid) {
  const Grid old = grid_in(source);
  std::vector<PlaceId> gone;
  const auto rename_cells = [&](const std::function<PlaceId(Cell)>& name_of) {
    rewrite_references(source, [&](const std::string& kind, const std::string& name) {
      const std::optional<Cell> cell = kind == "place" ? old.find(PlaceId(slug(name))) : std::nullopt;
      return cell ? name_of(*cell).str() : name;
    });
  };
  rename_cells([&](Cell cell) {
    if (!grid.at(old.column_of(cell), old.row_of(cell)) && !contains(gone, old.name_of(cell)))
      gone.push_back(old.name_of(cell));
    return old.name_of(cell);
  });
  for (const PlaceId& cell : gone) rub_out(source, cell);
  forget_places(source, gone);
  rename_cells([&](Cell cell) {
    return grid.name_of(grid.at(old.column_of(cell), old.row_of(cell)).value_or(Cell()));
  });

  Value board = source["board"];
  const GridPattern& pattern = grid.pattern();
  if (board["terrain"].has("rows")) set_part(board, {"terrain", "rows"}, list_of(terrain_rows(board, grid)));
  board.set("kind", grid.has_hexes() ? "hexes" : "squares")
      .set("columns", grid.columns())
      .set("rows", grid.rows());
  board.erase("tops")
      .erase("shifted")
      .erase("numbers")
      .set_some("tops", pattern.pointed ? "pointed" : "")
      .set_some("shifted", pattern.first_is_shifted ? "odd" : "");
  if (const std::optional<CellNumbers>& numbers = pattern.numbers)
    board.set("numbers",
              Value::object(
                  {{"first", grid.name_of(Cell{0})}, {"across", numbers->across}, {"down", numbers->down}}));
  source.set("board", board);
}

void set_sheet(Value& source, Point top_left, Point bottom_right) {
  set_part(source, {"board", "sheet"}, list_of(Line{top_left, bottom_right}, [](Point corner) {
             return Value::List{std::round(corner.x * 100) / 100, std::round(corner.y * 100) / 100};
           }));
}

void cover_with_grid(Value& source, int columns, int rows, const Artwork& picture) {
  const bool hexes = board_kind(source) == "hexes";
  const GridPattern pattern = grid_in(source).pattern();
  // Staggered lines of hexes overlap, and stick out by half a hex.
  const auto extent = [hexes](int count, bool staggered) {
    if (!hexes) return count * 2.0;
    return staggered ? (count * 1.5) + 0.5 : (count + 0.5) * std::numbers::sqrt3;
  };
  const double width = extent(columns, !pattern.pointed);
  const double height = width * tallness(picture);
  if (rows == 0)
    rows =
        std::clamp(static_cast<int>(std::lround((height - extent(0, pattern.pointed)) /
                                                (extent(1, pattern.pointed) - extent(0, pattern.pointed)))),
                   1, 100);
  set_grid(source, {hexes, columns, rows, pattern});
  set_part(source, {"board", "sheet"}, {});
  if (picture) set_sheet(source, {0, 0}, {width, height});
}

void resize_grid(Value& source, int columns, int rows, const Artwork& picture) {
  const Grid old = grid_in(source);
  Value fitted = source;
  cover_with_grid(fitted, old.columns(), old.rows(), picture);
  if (fitted["board"]["sheet"] != source["board"]["sheet"])
    return set_grid(source, {old.has_hexes(), columns, rows, old.pattern()});
  cover_with_grid(source, columns, picture && columns != old.columns() ? 0 : rows, picture);
}

void paint_cell(Value& source, const Grid& grid, Cell cell, const std::string& word) {
  const Value key = source["board"]["terrain"]["key"];
  std::string letter = word.empty() ? "." : "";
  for (const auto& [known, meaning] : fields_in(key)) {
    if (!word.empty() && slug(text_in(meaning)) == word && known.size() == 1) letter = known;
  }
  for (const char spare : word + "abcdefghijklmnopqrstuvwxyz") {
    if (!letter.empty() || spare < 'a' || spare > 'z' || key.has(std::string(1, spare))) continue;
    letter = spare;
    set_part(source, {"board", "terrain", "key", letter}, word);
  }
  if (letter.empty()) return;
  std::vector<std::string> rows = terrain_rows(source["board"], grid);
  rows.at(static_cast<std::size_t>(grid.row_of(cell))).at(static_cast<std::size_t>(grid.column_of(cell))) =
      letter.front();
  set_part(source, {"board", "terrain", "rows"}, list_of(rows));
}

void add_course(Value& source, const std::string& list, const std::vector<PlaceId>& cells) {
  if (cells.size() > 1)
    set_part(source, Address{"board", list} / items_in(source["board"][list]).size(),
             Value::object({{"through", list_of(cells)}}));
}

void set_hexside(Value& source, const std::string& list, const PlaceId& one, const PlaceId& other) {
  const Grid grid = grid_in(source);
  keep_hexsides(source, [&](const Value::List& cells) {
    return !std::ranges::all_of(cells, [&](const Value& name) {
      return names_cell(grid, name, one) || names_cell(grid, name, other);
    });
  });
  if (!list.empty())
    set_part(source, Address{"board", list} / items_in(source["board"][list]).size(),
             Value::List{one, other});
}

// What is left of a course on either side of the cell stays.
void rub_out(Value& source, const PlaceId& cell) {
  const auto is_it = [&cell, grid = grid_in(source)](const Value& name) {
    return names_cell(grid, name, cell);
  };
  keep_hexsides(source, [&](const Value::List& cells) { return std::ranges::none_of(cells, is_it); });
  for (const char* list : {"roads", "streams", "railways"}) {
    Value::List kept;
    for (const Value& course : items_in(source["board"][list])) {
      std::vector<Value::List> reaches(1);
      for (const Value& each : items_in(course["through"]))
        is_it(each) ? static_cast<void>(reaches.emplace_back()) : reaches.back().push_back(each);
      for (const Value::List& reach : reaches) {
        if (reach.size() > 1) kept.push_back(Value(course).set("through", reach));
      }
    }
    set_part(source, {"board", list}, kept.empty() ? Value() : Value(kept));
  }
}

}  // namespace sandtable::gui
