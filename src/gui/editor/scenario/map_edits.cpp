#include "gui/editor/scenario/map_edits.hpp"

#include <cmath>

#include "board/outline.hpp"
#include "gui/editor/scenario/grid_edits.hpp"
#include "gui/editor/scenario/schema.hpp"
#include "json/reader.hpp"

namespace sandtable::gui {
namespace {

const Address& areas() {
  static const Address address{"board", "places"};
  return address;
}

Line line_in(const Value& value) {
  Problems ignored;
  return read_line(Reader(value, ignored), 0);
}

bool is_grid(const std::string& kind) {
  return kind == "hexes" || kind == "squares";
}

bool borders(const Value& source, std::size_t one, std::size_t other) {
  const auto lists = [&source](std::size_t from, std::size_t to) {
    return contains(items_in(part_at(source, areas() / from / "adjacent")),
                    Value(id_of(part_at(source, areas() / to))));
  };
  return lists(one, other) || lists(other, one);
}

void set_border(Value& source, std::size_t one, std::size_t other, bool shared) {
  for (const auto& [from, to] : {std::pair(one, other), {other, one}}) {
    Value::List adjacent = items_in(part_at(source, areas() / from / "adjacent"));
    const Value id(id_of(part_at(source, areas() / to)));
    std::erase(adjacent, id);
    if (shared) adjacent.push_back(id);
    set_part(source, areas() / from / "adjacent", adjacent.empty() ? Value() : Value(adjacent));
  }
}

void take_off_the_map(Value& source, const std::function<bool(const Value&)>& is_gone) {
  for (std::size_t unit = 0; unit < items_in(source["units"]).size(); ++unit) {
    if (const Address at{"units", unit, "at"}; is_gone(part_at(source, at))) set_part(source, at, {});
  }
}

}  // namespace

Value written_point(Point point) {
  const auto rounded = [](double number) {
    const double tenths = std::round(number * 10) / 10;
    return tenths == std::floor(tenths) ? Value(static_cast<int>(tenths)) : Value(tenths);
  };
  return Value::List{rounded(point.x), rounded(point.y)};
}

Value written_line(const Line& line) {
  return list_of(line, written_point);
}

double tallness(const Artwork& picture) {
  return picture ? static_cast<double>(picture.height) / picture.width : 0.75;
}

std::string board_kind(const Value& source) {
  const Value& board = source["board"];
  if (board.has("kind") || board.is_null()) return text_in(board["kind"]);
  return board.has("picture") && !board.has("places") ? "free" : "areas";
}

void set_board_kind(Value& source, const std::string& kind) {
  const std::string old = board_kind(source);
  if (old == kind) return;
  if (is_grid(old) && is_grid(kind)) {
    // Rows of hexes are offset, so a road may no longer join up. The check says where.
    return set_part(source, {"board", "kind"}, kind);
  }
  Value board = Value::object({{"kind", kind}}).set_some("picture", source["board"]["picture"]);
  if (kind == "areas") board.set("places", Value::List());
  set_part(source, {"board"}, kind.empty() ? Value() : board);
  take_off_the_map(source, [](const Value& /*any*/) { return true; });
  prune_pictures(source);
}

bool has_map_work(const Value& source) {
  const Value& board = source["board"];
  return !items_in(board["places"]).empty() || board.has("terrain") || board.has("roads") ||
         board.has("streams") || board.has("railways") || board.has("walls") || board.has("fences") ||
         std::ranges::any_of(items_in(source["units"]), [](const Value& unit) { return unit.has("at"); });
}

bool take_back_board(Value& source, const Value& earlier) {
  const Value picture = earlier["board"]["picture"];
  if (!earlier.has("board") || has_map_work(source) ||
      (source["board"].has("picture") && source["board"]["picture"] != picture))
    return false;
  source.set("board", earlier["board"]);
  if (picture.is_text() && earlier["pictures"].has(picture.text()))
    set_part(source, {"pictures", picture.text()}, earlier["pictures"][picture.text()]);
  for (const Value& unit : items_in(earlier["units"])) {
    const Value::List& units = items_in(source["units"]);
    if (const auto same = std::ranges::find(units, id_of(unit), id_of); same != units.end())
      set_part(source, {"units", static_cast<std::size_t>(same - units.begin()), "at"}, unit["at"]);
  }
  return true;
}

void set_map_picture(Value& source, const Artwork& picture, const Board* board) {
  if (board_kind(source).empty()) set_board_kind(source, "areas");
  use_picture(source, {"board", "picture"}, picture.data);
  const std::string kind = board_kind(source);
  if (is_grid(kind) && board != nullptr && board->grid)
    // Rows that have been worked on are kept, even if the picture has room for fewer.
    return cover_with_grid(source, board->grid->columns(),
                           picture && !has_map_work(source) ? 0 : board->grid->rows(), picture);
  // A picture fills the table, which must be of its shape.
  if (kind == "table" && picture && board != nullptr && board->table)
    set_part(source, {"board", "depth"},
             std::clamp(static_cast<int>(std::lround(board->table->width * tallness(picture))), 24, 360));
  if (kind != "areas") return;
  // Under areas that are drawn already, it is as wide as their sheet.
  Line corners = board != nullptr && !board->places.empty() ? board->sheet : Line{{0, 0}, {1000, 0}};
  for (std::size_t index = 0; board != nullptr && board->sheet.empty() && index < board->places.size();
       ++index)
    corners.insert(corners.end(), board->places[index].outline.begin(), board->places[index].outline.end());
  const auto [left, right] = std::ranges::minmax(corners, {}, &Point::x);
  const double top = std::ranges::min(corners, {}, &Point::y).y;
  if (picture || !source["board"].has("sheet"))
    set_part(source, {"board", "sheet"},
             written_line({{left.x, top}, {right.x, top + ((right.x - left.x) * tallness(picture))}}));
}

Line points_of(const Value& shape) {
  return line_in(shape[shape.has("line") ? "line" : "outline"]);
}

void add_shape(Value& source, const Address& list, const Line& points, const std::string& kind,
               double slack) {
  const Value::List others = items_in(part_at(source, list));
  Value shape;
  for (std::size_t number = kind.empty() ? others.size() + 1 : 1;
       shape.is_null() || std::ranges::count(others, id_of(shape), id_of) > 0; ++number) {
    shape = kind.empty() ? Value::object({{"name", "Area " + std::to_string(number)}})
                         : Value::object({{"id", kind + "-" + std::to_string(number)}, {"kind", kind}});
  }
  if (!kind.empty() && runs_across_country(enum_for<Ground>(kind, ground_words())))
    shape.set("line", Value::List());
  set_part(source, list / others.size(), shape);
  reshape(source, list / others.size(), points, slack);
}

void reshape(Value& source, const Address& shape, const Line& points, double slack) {
  const Line old = points_of(part_at(source, shape));
  set_part(source, shape / (part_at(source, shape).has("line") ? "line" : "outline"), written_line(points));
  if (Address(shape.begin(), shape.end() - 1) != areas()) return;
  const std::size_t index = std::get<std::size_t>(shape.back());
  for (std::size_t other = 0; other < items_in(part_at(source, areas())).size(); ++other) {
    const Line outline = points_of(part_at(source, areas() / other));
    if (other == index || outline.size() < 3) continue;
    const bool shared = share_a_border(points, outline, slack);
    if (shared != (old.size() > 2 && share_a_border(old, outline, slack)))
      set_border(source, index, other, shared);
  }
}

void remove_shape(Value& source, const Address& shape) {
  if (Address(shape.begin(), shape.end() - 1) != areas()) return set_part(source, shape, {});
  const std::size_t index = std::get<std::size_t>(shape.back());
  for (std::size_t other = 0; other < items_in(part_at(source, areas())).size(); ++other) {
    if (borders(source, index, other)) set_border(source, index, other, false);
  }
  take_off_the_map(source,
                   [id = id_of(part_at(source, shape))](const Value& at) { return text_in(at) == id; });
  const std::string kind = board_kind(source);
  set_part(source, shape, {});
  if (part_at(source, areas()).is_null()) set_part(source, {"board", "kind"}, kind);
}

void toggle_border(Value& source, std::size_t one, std::size_t other) {
  if (one != other) set_border(source, one, other, !borders(source, one, other));
}

}  // namespace sandtable::gui
