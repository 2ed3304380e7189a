#include "gui/map/table_viewport.hpp"

#include <algorithm>
#include <utility>

namespace sandtable::gui {

void TableViewport::zoom(QPointF still, double times, QPointF slide) {
  constexpr double closest = 5;
  const double was = std::exchange(zoom_, std::clamp(zoom_ * times, 1.0, closest));
  corner_ = still + (corner_ - still) * (was / zoom_) + slide;
}

QRectF TableViewport::fit(const Tabletop& table, QSizeF size) {
  // The table's scale is drawn in a margin of so many inches.
  constexpr double margin = 1.8;
  const QSizeF whole(table.width + (2 * margin), table.depth + (2 * margin));
  const QSizeF shown = size.scaled(whole, Qt::KeepAspectRatioByExpanding) / zoom_;
  const double spare = (whole.width() - shown.width()) / 2;
  corner_ = {spare < 0 ? spare - margin : std::clamp(corner_.x(), -margin, (spare * 2) - margin),
             std::clamp(corner_.y(), -margin,
                        std::max(0.0, whole.height() - (shown.height() * (zoom_ > 1 ? 0.8 : 1))) - margin)};
  return {corner_, shown};
}

}  // namespace sandtable::gui
