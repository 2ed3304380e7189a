// The tools that draw areas, terrain and labels on the editor's map.
#include <QKeyEvent>
#include <QPainter>

#include "board/outline.hpp"
#include "gui/editor/map/edit_tool.hpp"
#include "gui/editor/scenario/grid_edits.hpp"
#include "gui/editor/scenario/map_edits.hpp"
#include "gui/kit/focus.hpp"

namespace sandtable::gui {
namespace {

class DrawingTool final : public EditTool {
 public:
  DrawingTool(MapCanvas& canvas, std::string kind)
      : EditTool(canvas),
        kind_(std::move(kind)),
        draws_a_line_(!kind_.empty() && runs_across_country(enum_for<Ground>(kind_, ground_words()))) {}

  [[nodiscard]] QString help() const override {
    if (draws_a_line_)
      return MapCanvas::tr("Click along it and press Enter, or hold the button and draw it.");
    return MapCanvas::tr("Click its corners, then the first again, or hold the button and draw round it.") +
           (kind_.empty() ? MapCanvas::tr(" A green line joins neighbours.") : QString());
  }
  [[nodiscard]] bool shows_all_borders() const override { return true; }

  void press(Qt::KeyboardModifiers /*held*/) override {
    if (sketch_.size() > 2 && is_within(sketch_.front(), near_enough) && !draws_a_line_) return finish();
    if (sketch_.empty()) canvas().choose({});
    if (sketch_.empty() || !is_within(sketch_.back(), near_enough))
      sketch_.push_back(canvas().snapped(stroke().now));
  }
  void press_again(Qt::KeyboardModifiers /*held*/) override { finish(); }
  void drag(const QLineF& /*stroke*/) override {
    if (!sketch_.empty()) sketch_.push_back(canvas().snapped(stroke().now));
  }
  // A stroke that comes back to where the shape began closes it. Any other leaves it open for more.
  void release() override {
    if (stroke().dragged && !sketch_.empty() &&
        (draws_a_line_ || is_within(sketch_.front(), near_enough * 4)))
      finish();
  }

  bool take_key(const QKeyEvent& event) override {
    if (!has_unfinished_clicks() || (!is_enter(event) && event.key() != Qt::Key_Escape)) return false;
    is_enter(event) ? finish() : sketch_.clear();
    return true;
  }

  [[nodiscard]] bool has_unfinished_clicks() const override { return !sketch_.empty() && !stroke().is_down; }
  void take_back_click() override { sketch_.pop_back(); }

  void paint(QPainter& painter) const override {
    Line points = sketch_;
    if (!stroke().is_down && canvas().underMouse()) points.push_back(canvas().snapped(stroke().now));
    MapCanvas::paint_sketch(painter, canvas().placing().polygon(points), draws_a_line_, !stroke().dragged);
  }

 private:
  [[nodiscard]] bool is_within(Point corner, double pixels) const {
    return QLineF(canvas().placing().at(corner), stroke().now).length() < pixels;
  }

  void finish() {
    const Line points = simplified(sketch_, 1.5 / canvas().placing().scale());
    if (points.size() < (draws_a_line_ ? 2 : 3)) return;
    sketch_.clear();
    document().edit(
        [&](Value& source) { add_shape(source, canvas().shapes(), points, kind_, canvas().slack()); });
    canvas().choose_to_name(canvas().shapes());
  }

  std::string kind_;
  bool draws_a_line_;
  Line sketch_;
};

class BorderTool final : public EditTool {
 public:
  using EditTool::EditTool;
  [[nodiscard]] QString help() const override {
    return MapCanvas::tr("Click one area and then another, to join them or to part them.");
  }
  [[nodiscard]] bool shows_all_borders() const override { return true; }

  void press(Qt::KeyboardModifiers /*held*/) override {
    const Address area = canvas().shape_under(stroke().now);
    const std::vector<Address> first = canvas().chosen();
    canvas().choose(first.empty() && !area.empty() ? std::vector<Address>(1, area) : std::vector<Address>());
    if (!first.empty() && !area.empty())
      document().edit([&](Value& source) {
        toggle_border(source, std::get<std::size_t>(first.front().back()),
                      std::get<std::size_t>(area.back()));
      });
  }
};

// Visits every cell that the pointer passes over, however quick the hand is.
class CellBrush : public EditTool {
 public:
  using EditTool::EditTool;
  [[nodiscard]] QString help() const override { return MapCanvas::tr("Click a cell, or drag over several."); }

  void press(Qt::KeyboardModifiers /*held*/) override {
    last_ = {};
    drag({stroke().now, stroke().now});
  }
  void drag(const QLineF& line) override {
    const int steps = static_cast<int>(line.length() * 6 / canvas().placing().cell()) + 1;
    for (int step = 1; step <= steps; ++step) {
      const PlaceId cell = canvas().place_at(line.pointAt(static_cast<double>(step) / steps));
      if (cell && std::exchange(last_, cell) != cell) visit(cell);
    }
    document().check();
  }

 protected:
  virtual void visit(const PlaceId& cell) = 0;

 private:
  PlaceId last_;
};

class TerrainBrush final : public CellBrush {
 public:
  // With no terrain, it rubs out roads and the like.
  TerrainBrush(MapCanvas& canvas, std::optional<std::string> terrain)
      : CellBrush(canvas), terrain_(std::move(terrain)) {}

 protected:
  void visit(const PlaceId& cell) override {
    const Grid grid = grid_in(source());
    document().edit(
        [&](Value& source) {
          terrain_ ? paint_cell(source, grid, grid.find(cell).value_or(Cell()), *terrain_)
                   : rub_out(source, cell);
        },
        "brush");
  }

 private:
  std::optional<std::string> terrain_;
};

class CourseTool final : public CellBrush {
 public:
  CourseTool(MapCanvas& canvas, std::string list) : CellBrush(canvas), list_(std::move(list)) {}
  [[nodiscard]] QString help() const override {
    return MapCanvas::tr("Hold the button, and drag from cell to cell.");
  }

  void release() override {
    document().edit([this](Value& source) { add_course(source, list_, std::exchange(cells_, {})); });
  }
  void paint(QPainter& painter) const override {
    QPolygonF line;
    for (const PlaceId& cell : cells_) line << canvas().centre_of(cell);
    MapCanvas::paint_sketch(painter, line, true, false);
  }

 protected:
  void visit(const PlaceId& cell) override {
    const auto touches = [&](std::size_t back) {
      return cells_.size() >= back &&
             contains(canvas().board()->places.at(cell).adjacent, cells_[cells_.size() - back]);
    };
    // A hand that clips the corner of a hex does not mean a kink in the road.
    if (touches(2) && grid_in(source()).has_hexes()) cells_.pop_back();
    if (cells_.empty() || touches(1)) cells_.push_back(cell);
  }

 private:
  std::string list_;
  std::vector<PlaceId> cells_;
};

class HexsideTool final : public EditTool {
 public:
  HexsideTool(MapCanvas& canvas, std::string list) : EditTool(canvas), list_(std::move(list)) {}
  [[nodiscard]] QString help() const override {
    return MapCanvas::tr(
        "Click the line between two cells, or drag along several. Click one again to take it away.");
  }

  void press(Qt::KeyboardModifiers /*held*/) override { build(stroke().now, true); }
  void drag(const QLineF& line) override {
    const int steps = static_cast<int>(line.length() * 8 / canvas().placing().cell()) + 1;
    for (int step = 1; step <= steps; ++step) build(line.pointAt(static_cast<double>(step) / steps), false);
  }

 private:
  void build(QPointF pixel, bool is_a_click) {
    const Board& board = *canvas().board();
    const Place* own = board.places.find(canvas().place_at(pixel));
    if (own == nullptr || own->adjacent.empty()) return;
    const auto from_the_side = [&](const PlaceId& beyond) {
      return QLineF((canvas().centre_of(own->id) + canvas().centre_of(beyond)) / 2, pixel).length();
    };
    const PlaceId one = own->id;
    const PlaceId other = std::ranges::min(own->adjacent, {}, from_the_side);
    const Grid grid = grid_in(source());
    const Cell first = grid.find(one).value_or(Cell());
    const Cell second = grid.find(other).value_or(Cell());
    // Squares that meet at a corner have no side between them.
    const bool share_a_side = grid.has_hexes() || grid.row_of(first) == grid.row_of(second) ||
                              grid.column_of(first) == grid.column_of(second);
    const auto there = board.hexsides.find(std::minmax(first, second));
    const bool is_built =
        there != board.hexsides.end() && word_for(there->second, scenery_words()) + "s" == list_;
    if (!share_a_side ||
        (!is_a_click && (is_built || from_the_side(other) > canvas().placing().cell() * 0.2)))
      return;
    document().edit([&](Value& source) { set_hexside(source, is_built ? "" : list_, one, other); }, "brush");
    document().check();
  }

  std::string list_;
};

class LabelTool final : public EditTool {
 public:
  using EditTool::EditTool;
  [[nodiscard]] QString help() const override {
    return MapCanvas::tr(
        "Click where a name should be, and type it. A pasted unit can give it as its place.");
  }

  void release() override {
    const Address list{"board", "scenery"};
    // On a free map, only a town gives its name to whatever stands near it.
    document().edit([&](Value& source) {
      set_part(source, list / items_in(part_at(source, list)).size(),
               Value::object({{"name", "Label"},
                              {"kind", canvas().board()->free ? "town" : "label"},
                              {"at", written_point(point())}}));
    });
    canvas().choose_to_name(list);
  }
};

}  // namespace

Tool make_drawing_tool(MapCanvas& canvas, const std::string& kind) {
  return std::make_shared<DrawingTool>(canvas, kind);
}
Tool make_border_tool(MapCanvas& canvas) {
  return std::make_shared<BorderTool>(canvas);
}
Tool make_terrain_brush(MapCanvas& canvas, const std::string& terrain) {
  return std::make_shared<TerrainBrush>(canvas, terrain);
}
Tool make_rubber(MapCanvas& canvas) {
  return std::make_shared<TerrainBrush>(canvas, std::nullopt);
}
Tool make_course_tool(MapCanvas& canvas, const std::string& list) {
  return std::make_shared<CourseTool>(canvas, list);
}
Tool make_hexside_tool(MapCanvas& canvas, const std::string& list) {
  return std::make_shared<HexsideTool>(canvas, list);
}
Tool make_label_tool(MapCanvas& canvas) {
  return std::make_shared<LabelTool>(canvas);
}

}  // namespace sandtable::gui
