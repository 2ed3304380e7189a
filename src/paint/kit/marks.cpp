#include "paint/kit/marks.hpp"

#include <QPainter>
#include <cmath>
#include <numbers>

#include "paint/kit/cached_drawing.hpp"
#include "paint/kit/prose.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable {
namespace {

// Those of no side come first, with no heading.
std::vector<const TrackView*> tracks_by_side(const View& view) {
  std::vector<const TrackView*> tracks;
  for (const TrackView& track : view.tracks) tracks.push_back(&track);
  std::ranges::sort(tracks, {}, [&view](const TrackView* track) {
    return std::pair(track->side ? view.sides.index_of(track->side) + 1 : 0, track);
  });
  return tracks;
}

QString figure_for(const TrackView& track, int value) {
  return QString::number(value).replace('-', u'−') +
         (track.mark > 0 ? "/" + QString::number(track.mark) : "");
}

// A track that starts at 1 has a pip for 1. One that starts at 0 is empty there.
int floor_of(const TrackView& track) {
  return track.min == 1 ? 0 : track.min;
}

// With a mark, what matters is how far there is still to go.
int pips_of(const TrackView& track) {
  // A mark of 0 is no mark, even on a track that goes below 0.
  const bool has_mark = track.mark > std::max(0, floor_of(track));
  return std::max(1, (has_mark ? std::max(track.mark, track.value) : track.max) - floor_of(track));
}

// The widths of the names and the numbers, which every row shares.
struct TrackColumns {
  TrackColumns(const QRectF& box, const View& view, double text_size)
      : row_height(box.height() / track_rows(view)), size(std::min(text_size, row_height * 0.72)) {
    for (const TrackView& track : view.tracks) {
      names = std::max(names, QFontMetricsF(sans(size)).horizontalAdvance(qs(track.name)) +
                                  (track.secret ? size * 1.2 : 0));
      for (const int end : {track.min, track.max})
        numbers = std::max(numbers, static_cast<double>(figure_for(track, end).size()) * size * 0.7);
    }
    names = std::min(names + 1, box.width() * 0.48);
  }

  [[nodiscard]] QRectF pips_in(const QRectF& row) const {
    const double inset = (row.height() - size) / 2;
    return row.adjusted(names + (size * 0.6), inset, -numbers - (size * 0.2), -inset);
  }

  double row_height;
  double size;
  double names = 0;
  double numbers = 0;
};

void paint_pips(QPainter& painter, const QRectF& box, const TrackView& track, const QColor& colour,
                const Theme& theme) {
  const double radius = box.height() * 0.14;
  const QColor empty = blend(theme.window, theme.line, 0.7);
  const int floor = floor_of(track);
  const int pips = pips_of(track);
  // A track that goes below 0 fills outward from 0, so that it is empty there.
  const int origin = std::clamp(-floor, 0, pips);
  const auto [from, to] = std::minmax({origin, track.value - floor});
  // Pips are drawn on whole pixels, so their gaps are even only if their pitch is whole too.
  const double pitch = pips > 20 ? box.width() / pips : std::max(1.0, std::floor(box.width() / pips));
  if (origin > 0) {
    const double gap = pips > 20 ? 0 : std::max(1.5, pitch * 0.1);
    painter.fillRect(QRectF(box.left() + (origin * pitch) - (gap / 2) - 0.75,
                            box.top() - (box.height() * 0.2), 1.5, box.height() * 1.4),
                     theme.ink);
  }
  if (pips > 20) {
    paint_card(painter, box, radius, empty);
    paint_card(painter, {box.left() + (from * pitch), box.top(), (to - from) * pitch, box.height()}, radius,
               colour);
    return;
  }
  for (int pip = 0; pip < pips; ++pip) {
    const QRectF cell(box.left() + (pip * pitch), box.top(), pitch - std::max(1.5, pitch * 0.1),
                      box.height());
    const QColor& fill = pip >= from && pip < to ? colour : empty;
    const QRect whole(cell.topLeft().toPoint(), cell.size().toSize());
    paint_cached(painter, whole, "pip/" + QString::number(fill.rgba()),
                 [&](QPainter& on) { paint_card(on, QRect({}, whole.size()), radius, fill); });
  }
}

}  // namespace

QPainterPath side_shape(const Side& side, const QRectF& box) {
  QPainterPath path;
  const double half = box.height() / 2;
  const bool bullet = box.width() < box.height() * 1.2;
  if (side.shape == "square" || side.shape == "circle") {
    const double radius = side.shape == "circle" ? half : box.height() * 0.1;
    path.addRoundedRect(box, radius, radius);
  } else if (side.shape == "triangle") {
    const double in = bullet ? half : half * 0.7;
    path.addPolygon(QPolygonF({box.bottomLeft(), box.topLeft() + QPointF(in, 0),
                               box.topRight() - QPointF(in, 0), box.bottomRight()}));
  } else {
    // A diamond comes to a point at each end, and a hexagon only has its corners cut.
    const double in = side.shape == "diamond" ? half : half / 2;
    const double down = side.shape == "diamond" || bullet ? half : half / 2;
    path.addPolygon(QPolygonF({{box.left(), box.top() + down},
                               {box.left() + in, box.top()},
                               {box.right() - in, box.top()},
                               {box.right(), box.top() + down},
                               {box.right(), box.bottom() - down},
                               {box.right() - in, box.bottom()},
                               {box.left() + in, box.bottom()},
                               {box.left(), box.bottom() - down}}));
  }
  path.closeSubpath();
  return path;
}

void paint_side_mark(QPainter& painter, const QRectF& box, const Side& side, const Theme& theme) {
  painter.fillPath(side_shape(side, box), theme.readable(QColor(qs(side.colour))));
}

void paint_card(QPainter& painter, const QRectF& box, double radius, const QColor& fill, const QColor& edge) {
  const bool edged = edge.alpha() > 0;
  painter.setPen(edged ? QPen(edge, 1) : QPen(Qt::NoPen));
  painter.setBrush(fill);
  painter.drawRoundedRect(edged ? box.adjusted(0.5, 0.5, -0.5, -0.5) : box, radius, radius);
}

void paint_lock(QPainter& painter, const QRectF& box, const QColor& colour) {
  const double size = box.height();
  const QPointF centre = box.center();
  painter.setPen(QPen(colour, size * 0.13));
  painter.setBrush(Qt::NoBrush);
  painter.drawRoundedRect(
      QRectF(centre.x() - (size * 0.22), box.top() + (size * 0.07), size * 0.44, size * 0.7), size * 0.22,
      size * 0.22);
  paint_card(painter, {centre.x() - (size * 0.4), box.top() + (size * 0.42), size * 0.8, size * 0.58},
             size * 0.1, colour);
}

void paint_star(QPainter& painter, QPointF centre, double radius) {
  QPolygonF star;
  for (int point = 0; point < 10; ++point) {
    const double angle = point * std::numbers::pi / 5;
    star << centre + QPointF(std::sin(angle), -std::cos(angle)) * (point % 2 == 0 ? radius : radius * 0.42);
  }
  painter.drawPolygon(star);
}

void paint_die(QPainter& painter, const QRectF& box, int face, int sides, const QColor& edge,
               const Theme& theme) {
  const double size = box.width();
  // Two fills are quicker than one outline, and a volley has dozens of dice.
  paint_card(painter, box, size * 0.19, edge);
  paint_card(painter, box.marginsRemoved(QMarginsF() + (size * 0.04)), size * 0.15, theme.card);
  if (sides != 6) {
    painter.setPen(edge);
    paint_fitted(painter, box, QString::number(face), sans(size * 0.55, true), Qt::AlignHCenter);
    return;
  }
  painter.setBrush(edge);
  const auto pips = [&](double x, double y) {
    for (const double way : {-0.235, 0.235})
      painter.drawEllipse(box.center() + QPointF(x, y) * size * way, size * 0.09, size * 0.09);
  };
  if (face % 2 == 1) painter.drawEllipse(box.center(), size * 0.09, size * 0.09);
  if (face >= 2) pips(1, -1);
  if (face >= 4) pips(1, 1);
  if (face == 6) pips(1, 0);
}

int track_rows(const View& view) {
  int rows = 0;
  SideId last;
  for (const TrackView* track : tracks_by_side(view))
    rows += std::exchange(last, track->side) == track->side ? 1 : 2;
  return rows;
}

TrackPoint track_at(QPointF point, const QRectF& box, const View& view, double text_size) {
  if (view.tracks.empty()) return {};
  const TrackColumns columns(box, view, text_size);
  QRectF row(box.topLeft(), QSizeF(box.width(), columns.row_height));
  SideId last;
  for (const TrackView* track : tracks_by_side(view)) {
    if (std::exchange(last, track->side) != track->side) row.translate(0, row.height());
    if (row.contains(point)) {
      const QRectF pips = columns.pips_in(row);
      if (point.x() < pips.left() || point.x() > pips.right()) return {track->id, std::nullopt};
      const int top = floor_of(*track) +
                      static_cast<int>(std::ceil((point.x() - pips.left()) / pips.width() * pips_of(*track)));
      const int inward = top <= 0 && track->min < 0 ? 1 : -1;
      const int value = inward > 0 ? top - 1 : top;
      // A click on the last full pip empties it, or no track could be brought to 0.
      return {track->id, std::clamp(value == track->value ? value + inward : value, track->min, track->max)};
    }
    row.translate(0, row.height());
  }
  return {};
}

void paint_tracks(QPainter& painter, const QRectF& box, const View& view, double text_size,
                  const Theme& theme) {
  if (view.tracks.empty()) return;
  // Small lines can be read from nearer, and lines that overlap cannot be read at all.
  const SmallestText fits(std::min(SmallestText::now(), qRound(box.height() / track_rows(view) * 0.85)));
  const TrackColumns columns(box, view, text_size);
  QRectF row(box.topLeft(), QSizeF(box.width(), columns.row_height));
  const double size = columns.size;
  SideId last;
  for (const TrackView* track : tracks_by_side(view)) {
    const Side* side = view.sides.find(track->side);
    const QColor colour = side != nullptr ? theme.readable(QColor(qs(side->colour))) : theme.muted;
    if (std::exchange(last, track->side) != track->side && side != nullptr) {
      paint_side_mark(painter, {row.left(), row.center().y() - (size * 0.38), size * 0.76, size * 0.76},
                      *side, theme);
      painter.setPen(colour);
      paint_fitted(painter, row.adjusted(size * 1.15, 0, 0, 0), qs(side->name), sans(size, true),
                   Qt::AlignLeft);
      row.translate(0, row.height());
    }
    const double indent = track->secret ? size * 1.2 : 0;
    if (track->secret)
      paint_lock(painter, {row.left(), row.center().y() - (size * 0.45), size * 0.9, size * 0.9},
                 theme.secret);
    painter.setPen(theme.ink);
    paint_fitted(painter, {row.left() + indent, row.top(), columns.names - indent, row.height()},
                 qs(track->name), sans(size), Qt::AlignLeft);
    paint_fitted(painter, row, figure_for(*track, track->value), sans(size, true), Qt::AlignRight);
    paint_pips(painter, columns.pips_in(row), *track, colour, theme);
    row.translate(0, row.height());
  }
}

}  // namespace sandtable
