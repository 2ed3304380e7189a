#include "gui/editor/map/map_foot.hpp"

#include <QBoxLayout>
#include <QLineEdit>

#include "gui/editor/forms/inputs.hpp"
#include "gui/editor/map/edit_tool.hpp"
#include "gui/editor/scenario/unit_edits.hpp"
#include "gui/kit/focus.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/sizes.hpp"
#include "gui/kit/text_label.hpp"

namespace sandtable::gui {

MapFoot::MapFoot(MapCanvas& canvas) : canvas_(&canvas) {
  setObjectName("map-foot");
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->setSpacing(8);
  // Tall enough for whatever it usually holds, so that the map does not move under the pen.
  setMinimumHeight(em(4.2));
  connect(canvas_, &MapCanvas::asking_changed, this, &MapFoot::rebuild);
  connect(&canvas.document(), &ScenarioDocument::reshaped, this, &MapFoot::rebuild);
  connect(canvas_, &MapCanvas::naming_asked, this, [this] {
    for (const char* name : {"shape-name", "first-number"}) {
      for (QLineEdit* line : findChildren<QLineEdit*>(name)) {
        if (!line->isVisibleTo(this)) continue;
        line->setFocus();
        line->selectAll();
      }
    }
  });
}

QWidget* MapFoot::make_name() {
  QWidget* name = make_input(canvas_->document(), canvas_->chosen().front() / "name",
                             Value::object({{"title", "Name"}}), false, {});
  name->setObjectName("shape-name");
  fix_width(name, 12);
  connect(qobject_cast<QLineEdit*>(name), &QLineEdit::returnPressed, this, [this] {
    canvas_->document().check();
    canvas_->setFocus();
  });
  QWidget* field = section(MapCanvas::tr("Name"), name);
  field->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
  return field;
}

void MapFoot::turn_chosen(int degrees) {
  canvas_->document().edit([&](Value& source) {
    for (const Address& unit : canvas_->chosen()) {
      const UnitView* seen = canvas_->view()->units.find(UnitId(id_of(part_at(source, unit))));
      if (const std::optional<Spot> spot = seen != nullptr ? spot_of(seen->at) : std::nullopt)
        place_unit(source, std::get<std::size_t>(unit.back()),
                   place_of({spot->at, spot->facing.value_or(0) + degrees}));
    }
  });
}

void MapFoot::add_chosen(bool in_full) {
  const std::vector<Address>& chosen = canvas_->chosen();
  layout()->addWidget(chosen.size() == 1
                          ? make_name()
                          : new TextLabel({{MapCanvas::tr("%1 chosen").arg(chosen.size()), Tone::ink, true}},
                                          {.one_line = true}));
  const bool are_units = chosen.front().front() == Address::value_type("units");
  if (are_units && in_full)
    qobject_cast<QBoxLayout*>(layout())->addWidget(
        make_shared_fields(canvas_->document(), chosen, {"side", "kind", "arrives", "stats"}), 1);
  if (chosen.front().front() == Address::value_type("tables"))
    layout()->addWidget(make_shared_fields(canvas_->document(), chosen, {"side"}));
  QWidget* buttons = row_of({}, 2);
  for (const int degrees :
       are_units&& in_full && canvas_->board()->table ? std::vector{-15, 15} : std::vector<int>()) {
    QPushButton* turn = make_tool(degrees < 0 ? "↺" : "↻",
                                  degrees < 0 ? MapCanvas::tr("Turn left") : MapCanvas::tr("Turn right"),
                                  degrees < 0 ? "turn-left" : "turn-right");
    connect(turn, &QPushButton::clicked, this, [this, degrees] { turn_chosen(degrees); });
    buttons->layout()->addWidget(turn);
  }
  buttons->layout()->addWidget(
      make_button(MapCanvas::tr("Delete"), "remove-shape", canvas_, &MapCanvas::remove_chosen));
  layout()->addWidget(section(" ", buttons));
}

void MapFoot::rebuild() {
  if (isAncestorOf(window()->focusWidget())) canvas_->setFocus();
  empty_out(*this);
  const QString help = canvas_->tool()->help();
  if (QWidget* controls = canvas_->tool()->make_controls()) layout()->addWidget(controls);
  if (!canvas_->chosen().empty() && canvas_->board() != nullptr) add_chosen(help.isEmpty());
  const bool is_full = help.isEmpty() && !canvas_->chosen().empty() &&
                       canvas_->chosen().front().front() == Address::value_type("units");
  if (!is_full) qobject_cast<QBoxLayout*>(layout())->addWidget(widening(new TextLabel({{help}})), 1);
  for (int index = 0; index < layout()->count(); ++index) {
    layout()->itemAt(index)->setAlignment(Qt::AlignVCenter);
    layout()->itemAt(index)->widget()->show();
  }
  chain_tab_order(window());
}

}  // namespace sandtable::gui
