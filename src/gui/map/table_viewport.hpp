#pragma once

#include <QRectF>

#include "board/board.hpp"

namespace sandtable::gui {

// The part of a measured table that the console shows. The table starts at the top, which leaves room below
// it for results.
class TableViewport {
 public:
  // Comes so many times closer about one point, and then slides. Both are in inches.
  void zoom(QPointF still, double times, QPointF slide);
  // Keeps to the table's edges, and returns the part that a widget of this size shows.
  QRectF fit(const Tabletop& table, QSizeF size);

 private:
  double zoom_ = 1;
  QPointF corner_;
};

}  // namespace sandtable::gui
