#pragma once

#include <QPolygonF>
#include <QRectF>
#include <QStringList>
#include <QTransform>
#include <vector>

#include "view/view.hpp"

namespace sandtable {

// Where a board's places fall when it is fitted into a box.
class BoardLayout {
 public:
  // `window` is the part to show, in the board's own unit. Null shows it all.
  BoardLayout(const Board& board, const QRectF& box, const QRectF& window = {});

  [[nodiscard]] const Board& board() const { return *board_; }
  [[nodiscard]] QPointF at(Point point) const { return transform_.map(QPointF(point.x, point.y)); }
  [[nodiscard]] QPolygonF polygon(const Line& line) const;
  [[nodiscard]] QPolygonF outline(const PlaceId& place) const;
  // In the board's own unit.
  [[nodiscard]] Point point_at(QPointF pixel) const;
  // The box round all that is played on.
  [[nodiscard]] QRectF field() const;
  [[nodiscard]] PlaceId place_at(QPointF point) const;
  // Pixels to one of the board's units.
  [[nodiscard]] double scale() const { return transform_.m11(); }
  // The width of a usual place, which sets the size of type and lines.
  [[nodiscard]] double cell() const { return cell_; }
  // The part of the box that the drawing covers.
  [[nodiscard]] QRectF sheet() const { return sheet_; }
  // Where the board's picture goes.
  [[nodiscard]] QRectF picture_box() const;
  // The part of a place that holds its name and its counters.
  [[nodiscard]] QRectF room_in(const Place& place) const;
  // The strip at the top of a place that holds its name.
  [[nodiscard]] QRectF name_strip(const Place& place) const;

 private:
  const Board* board_;
  QTransform transform_;
  QRectF sheet_;
  double cell_ = 0;
};

// A counter, or a pinned marker, and the room that it takes.
struct Piece {
  const UnitView* unit = nullptr;
  const FactView* fact = nullptr;
  QRectF box;
  // Under a counter that needs a word said about it, when there is room.
  QRectF caption;
  // On a measured table, its footprint before it is turned to its facing. The caption is then its label.
  QSizeF footprint = {};
  int facing = 0;
  // Its name as it is set, a line each.
  QStringList name = {};
  // How many it stands for. Those under the top of a stack have its box, and stand for none.
  int stacked = 1;
  // A general is no unit. This is a regiment of the brigade that he leads.
  const UnitView* leads = nullptr;

  [[nodiscard]] QPolygonF outline() const;
};

struct CounterStyle {
  // Of a counter on a map with no areas, against its usual size.
  double size = 1;
  // The units of a stack that has been spread out.
  std::vector<UnitId> fanned = {};
};

// Each piece where it hides the least. Those that come later lie on top.
std::vector<Piece> lay_out_pieces(const BoardLayout& layout, const View& view,
                                  const CounterStyle& style = {});

// Null when none is there.
const Piece* piece_at(const std::vector<Piece>& pieces, QPointF point);

}  // namespace sandtable
