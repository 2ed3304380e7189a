// The tools that put units on the editor's map, and say who leads them and what they fight for.
#include <QPainter>

#include "base/text.hpp"
#include "gui/editor/forms/inputs.hpp"
#include "gui/editor/map/edit_tool.hpp"
#include "gui/editor/scenario/map_edits.hpp"
#include "gui/editor/scenario/schema.hpp"
#include "gui/editor/scenario/unit_edits.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/sizes.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {
namespace {

// A press says where a unit stands, and on a table, a drag says which way it faces.
class SettingDown : public EditTool {
 public:
  using EditTool::EditTool;

  void paint(QPainter& painter) const override {
    if (stroke().dragged && canvas().board()->table)
      MapCanvas::paint_sketch(painter, QPolygonF({stroke().pressed, stroke().now}), true, false);
  }

 protected:
  // With no drag, it faces the middle of the table.
  [[nodiscard]] PlaceId pressed_place() const {
    const QPointF way =
        (stroke().dragged ? stroke().now : canvas().placing().field().center()) - stroke().pressed;
    const int step = stroke().dragged ? 5 : 45;
    return canvas().place_for(stroke().pressed, (bearing({way.x(), way.y()}) + (step / 2)) / step * step);
  }

  [[nodiscard]] QString about_facing() const {
    return canvas().board() != nullptr && canvas().board()->table
               ? MapCanvas::tr(" Drag the way that it faces.")
               : QString();
  }

  Chooser* make_chooser(const char* name, const QString& meaning, const std::vector<Named>& choices,
                        std::string& chosen) {
    auto* chooser = new Chooser(name, meaning);
    chooser->offer(choices);
    chooser->choose(chosen);
    chosen = chooser->id();
    connect(chooser, &Chooser::activated, this, [chooser, &chosen] { chosen = chooser->id(); });
    return chooser;
  }
};

class PlacingTool final : public SettingDown {
 public:
  using SettingDown::SettingDown;
  [[nodiscard]] QString help() const override {
    return MapCanvas::tr("Click where it starts, or where it comes on. The next is then ready.") +
           about_facing();
  }

  QWidget* make_controls() override {
    const std::vector<Named> units = mapped(units_to_place(source()), [this](std::size_t index) {
      const Value& unit = document().at({"units", index});
      const Side* side = document().book()->scenario.sides.find(SideId(text_in(unit["side"])));
      const std::string about = joined({side != nullptr ? side->name : "", text_in(unit["kind"]),
                                        unit.has("arrives") ? "turn " + text_in(unit["arrives"]) : ""},
                                       ", ");
      return Named{QString::number(index),
                   cut_short(qs(text_in(unit["name"])), 30) + (about.empty() ? "" : " (" + qs(about) + ")")};
    });
    return section(MapCanvas::tr("%1 to place").arg(units.size()),
                   make_chooser("place-unit", MapCanvas::tr("The unit to put on the map"), units, unit_));
  }

  void release() override {
    const std::vector<std::size_t> waiting = units_to_place(source());
    const auto chosen = std::ranges::find(waiting, qs(unit_).toULong());
    if (chosen == waiting.end() || !pressed_place()) return;
    unit_ = std::to_string(chosen + 1 != waiting.end() ? chosen[1] : waiting.front());
    document().edit([&](Value& source) { place_unit(source, *chosen, pressed_place()); });
    if (waiting.size() == 1) Q_EMIT canvas().tool_finished();
  }

 private:
  // Its place in the list.
  std::string unit_;
};

class NewUnitTool final : public SettingDown {
 public:
  NewUnitTool(MapCanvas& canvas, std::string kind) : SettingDown(canvas), kind_(std::move(kind)) {}
  [[nodiscard]] QString help() const override {
    return MapCanvas::tr("Click where it starts, and type its name.") + about_facing();
  }

  QWidget* make_controls() override {
    return row_of({section(MapCanvas::tr("Its side"), make_chooser("new-side", MapCanvas::tr("Side"),
                                                                   things_named(source(), "side"), side_)),
                   section(MapCanvas::tr("Kind"), make_chooser("new-kind", MapCanvas::tr("Kind"),
                                                               things_named(source(), "kind"), kind_))});
  }

  void release() override {
    if (!pressed_place() || side_.empty() || kind_.empty()) return;
    document().edit([this](Value& source) {
      add_unit(source, side_, kind_);
      place_unit(source, source["units"].list().size() - 1, pressed_place());
    });
    canvas().choose_to_name({"units"});
  }

 private:
  std::string kind_;
  std::string side_;
};

class ArrivalTool final : public EditTool {
 public:
  using EditTool::EditTool;
  [[nodiscard]] QString help() const override {
    return MapCanvas::tr(
        "Click each counter that comes on in that turn, where it stands. Click it again to have it there "
        "from the start.");
  }

  QWidget* make_controls() override {
    QSpinBox* turn = make_spin("arrival-turn", MapCanvas::tr("Turn"), 2, 999, turn_);
    connect(turn, &QSpinBox::valueChanged, this, [this](int value) { turn_ = value; });
    return section(MapCanvas::tr("Arrives in turn"), turn);
  }

  void press(Qt::KeyboardModifiers /*held*/) override {
    const Address unit = canvas().unit_under(stroke().now);
    if (unit.empty()) return canvas().pan();
    document().edit([&](Value& source) {
      // A leader who only rides with a brigade needs a place of his own to come on at.
      if (const UnitView* seen = canvas().unit_at(stroke().now); !part_at(source, unit).has("at"))
        place_unit(source, std::get<std::size_t>(unit.back()), seen->at);
      set_part(source, unit / "arrives",
               part_at(source, unit / "arrives") == Value(turn_) ? Value() : Value(turn_));
      leave_time_for_arrivals(source);
    });
  }

 private:
  int turn_ = 2;
};

class CommandTool final : public EditTool {
 public:
  using EditTool::EditTool;

  [[nodiscard]] QString help() const override {
    if (canvas().chosen().empty()) return MapCanvas::tr("Click a leader.");
    return MapCanvas::tr("Click each unit that he leads. Hold Shift to put another leader under him.");
  }

  void press(Qt::KeyboardModifiers held) override {
    const Address clicked = canvas().unit_under(stroke().now);
    if (clicked.empty()) return canvas().pan();
    const Value unit = document().at(clicked);
    if (is_a_leader(source(), unit) && (canvas().chosen().empty() || !held.testFlag(Qt::ShiftModifier)))
      return canvas().choose({clicked});
    if (canvas().chosen().empty() || canvas().chosen().front() == clicked) return;
    const Value leader = document().at(canvas().chosen().front());
    if (leader["side"] != unit["side"]) {
      Q_EMIT canvas().complaint(MapCanvas::tr("%1 is on the other side.").arg(qs(text_in(unit["name"]))));
      return;
    }
    document().edit([&](Value& source) {
      set_leader(source, id_of(unit), leader_of(source, id_of(unit)) == id_of(leader) ? "" : id_of(leader));
    });
  }
};

class VictoryTool final : public EditTool {
 public:
  using EditTool::EditTool;

  [[nodiscard]] QString help() const override {
    return source()["rules"] == Value("hex") ? MapCanvas::tr(
                                                   "Click the cells that decide the battle. The side with "
                                                   "more units on them at the end wins.")
                                             : MapCanvas::tr(
                                                   "Click a place that is worth holding, and type its name. "
                                                   "The side that holds more of them at the end wins.");
  }

  QWidget* make_controls() override {
    QWidget* row = row_of({});
    for (const char* key : {"name", "last_turn"}) {
      const Address address{"tables", "victory", key};
      const Value schema = schema_at(source(), address);
      if (schema.is_null()) continue;
      QWidget* input = make_input(document(), address, schema, true, {});
      if (key == std::string("name")) fix_width(input, 13);
      row->layout()->addWidget(section(qs(schema["title"].text()), input));
    }
    return row;
  }

  void release() override {
    const Address list{"tables", "victory", "places"};
    const Board& board = *canvas().board();
    const PlaceId clicked = canvas().place_for(stroke().now, 0);
    if (!clicked) return;
    Value::List places = items_in(document().at(list));
    const auto is_it = [&](const Value& name) {
      return board.place_called(text_in(name)) == board.places.find(clicked);
    };
    const bool on_a_table = board.table.has_value();
    if (on_a_table) {
      places.push_back(Value::object(
          {{"name", "Place " + std::to_string(places.size() + 1)}, {"at", written_point(point())}}));
    } else if (std::erase_if(places, is_it) == 0) {
      places.emplace_back(clicked);
    }
    document().edit([&](Value& source) { set_part(source, list, places.empty() ? Value() : Value(places)); });
    if (on_a_table) canvas().choose_to_name(list);
  }
};

}  // namespace

Tool make_placing_tool(MapCanvas& canvas) {
  return std::make_shared<PlacingTool>(canvas);
}
Tool make_new_unit_tool(MapCanvas& canvas, const std::string& kind) {
  return std::make_shared<NewUnitTool>(canvas, kind);
}
Tool make_arrival_tool(MapCanvas& canvas) {
  return std::make_shared<ArrivalTool>(canvas);
}
Tool make_command_tool(MapCanvas& canvas) {
  return std::make_shared<CommandTool>(canvas);
}
Tool make_victory_tool(MapCanvas& canvas) {
  return std::make_shared<VictoryTool>(canvas);
}

}  // namespace sandtable::gui
