#include "paint/map/arrows.hpp"

#include <QPainter>
#include <algorithm>
#include <ranges>

#include "paint/kit/strings.hpp"

namespace sandtable {
namespace {

// Where a line from the piece's middle leaves it.
QPointF edge_of(const Piece& piece, QPointF towards) {
  const QPolygonF outline = piece.outline();
  const QLineF line(piece.box.center(), towards);
  QPointF crossing;
  for (qsizetype corner = 1; corner < outline.size(); ++corner) {
    if (line.intersects({outline[corner - 1], outline[corner]}, &crossing) == QLineF::BoundedIntersection)
      return crossing;
  }
  return line.p1();
}

const Piece* piece_of(const std::vector<Piece>& pieces, const UnitId& unit) {
  return first_that(pieces,
                    [&unit](const Piece& piece) { return piece.unit != nullptr && piece.unit->id == unit; });
}

}  // namespace

QRect DrawnArrow::reach() const {
  return QRectF(line.p1(), line.p2())
      .normalized()
      .marginsAdded(QMarginsF() + (width * 4) + 2)
      .toAlignedRect();
}

std::vector<DrawnArrow> lay_out_arrows(const BoardLayout& layout, const std::vector<Piece>& pieces,
                                       const View& view, const Theme& theme) {
  constexpr std::size_t most = 12;
  std::vector<DrawnArrow> drawn;
  if ((!view.on_a_table() && !view.board->grid) || view.on_a_real_table()) return drawn;
  // Those of the latest side to act, back to where it did something else.
  const StoryEntry* latest = nullptr;
  for (const StoryEntry& entry : view.story | std::views::reverse) {
    if (entry.kind == "turn" || drawn.size() >= most) break;
    if (entry.arrows.empty()) continue;
    if (latest == nullptr) latest = &entry;
    if (entry.side != latest->side || (view.on_a_table() && entry.volley != latest->volley)) break;
    for (const Arrow& arrow : entry.arrows) {
      const Piece* own = piece_of(pieces, arrow.unit);
      const Piece* target = arrow.target ? piece_of(pieces, arrow.target) : nullptr;
      if (own == nullptr || (target == nullptr && !arrow.from)) continue;
      const QPointF other =
          target != nullptr ? target->box.center() : layout.outline(arrow.from).boundingRect().center();
      QLineF line = target != nullptr ? QLineF(edge_of(*own, other), edge_of(*target, own->box.center()))
                                      : QLineF(other, edge_of(*own, other));
      // Units in contact have no room between them, so the arrow is drawn across both.
      if (target != nullptr && line.length() < layout.cell() * 0.3)
        line = {(own->box.center() * 0.75) + (other * 0.25), (own->box.center() * 0.25) + (other * 0.75)};
      const QColor colour = arrow.kind == Arrow::Kind::fire
                                ? theme.map_ink
                                : theme.readable(QColor(qs(view.side_or_neutral(own->unit->side).colour)));
      const bool is_bold = &entry == latest && arrow.kind != Arrow::Kind::march;
      if (line.length() > 2)
        drawn.push_back({arrow.kind, line, with_alpha(colour, is_bold ? 255 : 120),
                         std::max(1.5, layout.cell() * (arrow.kind == Arrow::Kind::charge ? 0.07 : 0.035))});
    }
  }
  return drawn;
}

void paint_arrow(QPainter& painter, const DrawnArrow& arrow) {
  const QPointF way = (arrow.line.p2() - arrow.line.p1()) / arrow.line.length();
  const QPointF across(-way.y(), way.x());
  if (arrow.kind == Arrow::Kind::march) {
    QPen dots(arrow.colour, arrow.width * 2, Qt::CustomDashLine, Qt::RoundCap);
    dots.setDashPattern({0.01, 2});
    painter.setPen(dots);
    return painter.drawLine(arrow.line);
  }
  const double head =
      std::min(arrow.width * (arrow.kind == Arrow::Kind::charge ? 3 : 5), arrow.line.length() * 0.7);
  const QPointF neck = arrow.line.p2() - (way * head);
  painter.setPen(QPen(arrow.colour, arrow.width,
                      arrow.kind == Arrow::Kind::retreat ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap));
  painter.drawLine(arrow.line.p1(), neck);
  painter.setPen(QPen(with_alpha(Qt::white, arrow.colour.alpha()), 0.8));
  painter.setBrush(arrow.colour);
  painter.drawPolygon(
      QPolygonF({arrow.line.p2(), neck + (across * head * 0.55), neck - (across * head * 0.55)}));
}

}  // namespace sandtable
