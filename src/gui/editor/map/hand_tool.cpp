// The tool that chooses things on the editor's map, and drags them.
#include <QKeyEvent>
#include <QPainter>

#include "gui/editor/map/edit_tool.hpp"
#include "gui/editor/scenario/map_edits.hpp"
#include "gui/editor/scenario/unit_edits.hpp"

namespace sandtable::gui {
namespace {

class HandTool final : public EditTool {
 public:
  using EditTool::EditTool;

  [[nodiscard]] QString help() const override {
    if (canvas().board() == nullptr)
      return MapCanvas::tr("A picture of any usual kind will do, and so will a page of a PDF.");
    if (!canvas().chosen().empty()) return {};
    return MapCanvas::tr(
        "Click anything to change it, or drag it. Hold Shift to choose several, or to drag a box round "
        "counters. The mouse wheel zooms.");
  }

  void press(Qt::KeyboardModifiers held) override {
    const QPointF pixel = stroke().now;
    holding_ = Holding::nothing;
    const bool adds = held.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    if (!adds && take_corner()) return;
    Address item = canvas().unit_under(pixel);
    if (!item.empty()) holding_ = Holding::units;
    // Those that come on at one place are spread out, so that each can be picked.
    if (const Piece* piece = canvas().piece_at(pixel); piece == nullptr || piece->unit == nullptr) {
      canvas().fan_out({});
    } else if (piece->stacked > 1) {
      canvas().fan_out(UnitId(piece->unit->id));
    }
    if (item.empty()) {
      item = canvas().label_under(pixel);
      if (!item.empty()) holding_ = Holding::label;
    }
    if (item.empty()) item = canvas().shape_under(pixel);
    if (adds) {
      holding_ = Holding::box;
      return;
    }
    const bool was_chosen = contains(canvas().chosen(), item);
    // An area is part of a jigsaw, so only a table's feature moves whole, and only once it is chosen.
    if (holding_ == Holding::nothing && was_chosen && canvas().board()->table &&
        canvas().chosen().size() == 1) {
      holding_ = Holding::shape;
      sketch_ = points_of(document().at(item));
    }
    if (holding_ == Holding::nothing) canvas().pan();
    if (!was_chosen) canvas().choose(item.empty() ? std::vector<Address>() : std::vector<Address>(1, item));
  }

  void drag(const QLineF& line) override {
    if (holding_ == Holding::corner)
      sketch_.at(corner_) = canvas().snapped(stroke().now, canvas().chosen().front());
    if (holding_ != Holding::shape) return;
    for (Point& corner : sketch_) corner = corner + (point() - canvas().point_at(line.p1()));
  }

  void release() override {
    const Holding held = std::exchange(holding_, Holding::nothing);
    const Line points = std::exchange(sketch_, {});
    if (held == Holding::box) return stroke().dragged ? choose_in_box() : toggle();
    if (!stroke().dragged || canvas().chosen().empty()) return;
    const Address first = canvas().chosen().front();
    document().edit([&](Value& source) {
      if (held == Holding::units) move_units(source);
      if (held == Holding::label) set_part(source, first / "at", written_point(point()));
      if (!points.empty()) reshape(source, first, points, canvas().slack());
    });
  }

  bool take_key(const QKeyEvent& event) override {
    if (!event.matches(QKeySequence::SelectAll)) return false;
    canvas().choose(mapped(canvas().view()->units,
                           [this](const UnitView& unit) { return canvas().address_of(unit.id); }));
    return true;
  }

  [[nodiscard]] std::optional<QPointF> shift_of(const UnitId& unit) const override {
    const bool is_held = holding_ == Holding::units && stroke().dragged &&
                         contains(canvas().chosen(), canvas().address_of(unit));
    return is_held ? std::optional(stroke().now - stroke().pressed) : std::nullopt;
  }

  void paint(QPainter& painter) const override {
    if (!stroke().dragged) return;
    if (holding_ == Holding::box)
      MapCanvas::paint_sketch(painter, QRectF(stroke().pressed, stroke().now), false, false);
    if (holding_ == Holding::label)
      MapCanvas::paint_sketch(painter, QPolygonF({stroke().pressed, stroke().now}), true, true);
    if (!sketch_.empty())
      MapCanvas::paint_sketch(painter, canvas().placing().polygon(sketch_),
                              document().at(canvas().chosen().front()).has("line"), true);
  }

 private:
  enum class Holding : std::uint8_t { nothing, units, label, corner, shape, box };

  // Dragging an edge gives it a new corner.
  bool take_corner() {
    const auto is_near = [this](Point other) {
      return (other - point()).length() * canvas().placing().scale() < near_enough;
    };
    if (canvas().chosen().size() != 1) return false;
    const Value& shape = document().at(canvas().chosen().front());
    Line points = points_of(shape);
    auto corner = std::ranges::find_if(points, is_near);
    // A line is dragged whole by its edge, since it has no inside.
    for (std::size_t from = 0; !shape.has("line") && from < points.size() && corner == points.end(); ++from) {
      if (is_near(nearest_on(points[from], points[(from + 1) % points.size()], point())))
        corner = points.insert(points.begin() + static_cast<std::ptrdiff_t>(from) + 1, point());
    }
    if (corner == points.end()) return false;
    corner_ = static_cast<std::size_t>(corner - points.begin());
    sketch_ = std::move(points);
    holding_ = Holding::corner;
    return true;
  }

  void toggle() {
    Address item = canvas().unit_under(stroke().now);
    if (item.empty()) item = canvas().label_under(stroke().now);
    if (item.empty()) item = canvas().shape_under(stroke().now);
    if (item.empty()) return;
    std::vector<Address> chosen = canvas().chosen();
    std::erase_if(chosen, [&item](const Address& other) {
      return !std::equal(item.begin(), item.end() - 1, other.begin(), other.end() - 1);
    });
    if (std::erase(chosen, item) == 0) chosen.push_back(item);
    canvas().choose(chosen);
  }

  void choose_in_box() {
    const QRectF box = QRectF(stroke().pressed, stroke().now).normalized();
    std::vector<Address> chosen;
    for (const Piece& piece : canvas().pieces()) {
      if (piece.unit != nullptr && box.contains(piece.box.center()))
        chosen.push_back(canvas().address_of(piece.unit->id));
    }
    canvas().choose(chosen);
  }

  void move_units(Value& source) const {
    for (const Address& unit : canvas().chosen()) {
      const UnitView* seen = canvas().view()->units.find(UnitId(id_of(part_at(source, unit))));
      if (seen == nullptr) continue;
      const bool follows_the_pointer = canvas().chosen().size() == 1 && !canvas().board()->table;
      const QPointF from = follows_the_pointer ? stroke().pressed
                                               : canvas().placing().at(canvas().board()->middle_of(seen->at));
      place_unit(source, std::get<std::size_t>(unit.back()),
                 canvas().place_for(from + stroke().now - stroke().pressed,
                                    spot_of(seen->at).value_or(Spot()).facing.value_or(0)));
    }
  }

  Holding holding_ = Holding::nothing;
  Line sketch_;
  std::size_t corner_ = 0;
};

}  // namespace

Tool make_hand_tool(MapCanvas& canvas) {
  return std::make_shared<HandTool>(canvas);
}

}  // namespace sandtable::gui
