#pragma once

#include <QLineF>

#include "paint/kit/theme.hpp"
#include "paint/map/board_layout.hpp"

class QPainter;

// The latest fire, charges, retreats and marches, on a grid or a table.
namespace sandtable {

struct DrawnArrow {
  Arrow::Kind kind = Arrow::Kind::march;
  QLineF line;
  QColor colour;
  double width = 2;

  [[nodiscard]] QRect reach() const;
};

std::vector<DrawnArrow> lay_out_arrows(const BoardLayout& layout, const std::vector<Piece>& pieces,
                                       const View& view, const Theme& theme);
void paint_arrow(QPainter& painter, const DrawnArrow& arrow);

}  // namespace sandtable
