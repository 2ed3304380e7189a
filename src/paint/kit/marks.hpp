#pragma once

#include <QPainterPath>
#include <QRectF>

#include "paint/kit/theme.hpp"
#include "view/view.hpp"

class QPainter;

// Small things that every screen draws the same way.
namespace sandtable {

// A side's shape, stretched to the box: a counter when it is wide, and a bullet when it is square.
QPainterPath side_shape(const Side& side, const QRectF& box);
void paint_side_mark(QPainter& painter, const QRectF& box, const Side& side, const Theme& theme);
// The badge on whatever is hidden from players.
void paint_lock(QPainter& painter, const QRectF& box, const QColor& colour);
void paint_star(QPainter& painter, QPointF centre, double radius);
void paint_die(QPainter& painter, const QRectF& box, int face, int sides, const QColor& edge,
               const Theme& theme);
void paint_card(QPainter& painter, const QRectF& box, double radius, const QColor& fill,
                const QColor& edge = Qt::transparent);

// Tracks are listed by side, with a heading for each.
int track_rows(const View& view);
struct TrackPoint {
  TrackId track;
  // What a click there would set it to. Nothing when the point is on its name.
  std::optional<int> value;
};
// What is at a point of the box that `paint_tracks` is given. The track is empty if there is none.
TrackPoint track_at(QPointF point, const QRectF& box, const View& view, double text_size);
void paint_tracks(QPainter& painter, const QRectF& box, const View& view, double text_size,
                  const Theme& theme);

}  // namespace sandtable
