#include "gui/map/table_tools.hpp"

#include <QPushButton>

#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/map/measured_map.hpp"

namespace sandtable::gui {

QWidget* make_table_tools(MeasuredMap& map) {
  using Tool = MeasuredMap::Tool;
  QWidget* row = flow_of({}, 4);
  row->setObjectName("table-tools");
  row->setContentsMargins(0, 6, 0, 2);
  const auto add = [row](const char* name, const QString& text, const QString& help) {
    QPushButton* button = make_button(text, name, Look::chip);
    button->setToolTip(help);
    row->layout()->addWidget(button);
    return button;
  };
  const auto acts = [&map](const QPushButton* button, std::function<void()> act) {
    QObject::connect(button, &QPushButton::clicked, &map, std::move(act));
  };
  const QString turning = MeasuredMap::tr(
      "Turns what is in hand. Keys: Alt+Left and Alt+Right. A right click turns it to face the pointer");
  acts(add("turn-left", MeasuredMap::tr("Turn left"), turning), [&map] { map.wheel(-15); });
  acts(add("turn-right", MeasuredMap::tr("Turn right"), turning), [&map] { map.wheel(15); });
  QPushButton* ruler =
      add("ruler", MeasuredMap::tr("Ruler"), MeasuredMap::tr("Drag to measure. Holding Ctrl does the same"));
  QPushButton* terrain = add("move-terrain", MeasuredMap::tr("Move terrain"),
                             MeasuredMap::tr("Drag a hill, a wood, a house or a road, as a ruling"));
  for (QPushButton* button : {ruler, terrain}) {
    button->setCheckable(true);
    acts(button, [&map, button, ruler, terrain] {
      (button == ruler ? terrain : ruler)->setChecked(false);
      const Tool tool = button == ruler ? Tool::ruler : Tool::terrain;
      map.use(button->isChecked() ? tool : Tool::hand);
    });
  }
  const QString zooming = MeasuredMap::tr("Or turn the wheel, and drag with the right button to look around");
  acts(add("zoom-in", MeasuredMap::tr("Zoom in"), zooming), [&map] { map.zoom(1.5); });
  acts(add("zoom-out", MeasuredMap::tr("Whole table"), zooming), [&map] { map.zoom(0); });
  return row;
}

}  // namespace sandtable::gui
