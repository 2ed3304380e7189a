#include "gui/map/ruler_tool.hpp"

#include <QMouseEvent>

#include "paint/kit/strings.hpp"
#include "paint/map/tape.hpp"

namespace sandtable::gui {

bool RulerTool::press(const QMouseEvent& event) {
  measuring_ =
      event.button() == Qt::LeftButton && (is_chosen() || event.modifiers().testFlag(Qt::ControlModifier));
  return measuring_;
}

void RulerTool::move() {
  if (!measuring_) return;
  const Point span = map().point_at(pointer().at) - map().point_at(pointer().pressed_at);
  map().show_reading(tr("%1 in").arg(qs(in_tenths(span.length()))));
}

void RulerTool::release() {
  measuring_ = false;
  map().show_reading({});
}

void RulerTool::paint(QPainter& painter, bool over) const {
  if (const std::optional<BoardLayout>& layout = map().board_layout(); layout && over && measuring_)
    paint_ruler(painter, *layout, layout->point_at(pointer().pressed_at), layout->point_at(pointer().at),
                Theme::current());
}

}  // namespace sandtable::gui
