#include "paint/map/table_ground.hpp"

#include <QCoreApplication>
#include <QPaintEngine>
#include <QPainter>
#include <map>

#include "paint/kit/artwork_image.hpp"
#include "paint/kit/marks.hpp"
#include "paint/kit/prose.hpp"
#include "paint/kit/strings.hpp"
#include "paint/kit/strokes.hpp"
#include "paint/map/map_marks.hpp"
#include "paint/map/table_layout.hpp"

namespace sandtable {
namespace {

class TablePainter {
 public:
  TablePainter(QPainter& painter, const BoardLayout& layout, const Theme& theme)
      : painter_(&painter), layout_(&layout), theme_(&theme), inch_(layout.scale()), field_(layout.field()) {}

  void paint(const View& view) {
    painter_->fillRect(field_, theme_->land);
    if (view.board->picture)
      paint_artwork(*painter_, field_, layout_->sheet(), view.board->picture, Detail::map);
    painter_->save();
    painter_->setClipRect(field_, Qt::IntersectClip);
    for (const Feature& feature : view.terrain) {
      if (feature.kind == Ground::woods) woods(feature);
      if (feature.kind == Ground::clearing) fill(feature, theme_->land, tint(leaves, 0.5));
    }
    for (const Ground kind : {Ground::hill, Ground::town, Ground::stream, Ground::fence, Ground::wall,
                              Ground::railway, Ground::road, Ground::house}) {
      for (const Feature& feature : view.terrain) {
        if (feature.kind == kind) raised(feature);
      }
    }
    for (const Zone& zone : view.situation.zones) mark(zone, view);

    painter_->restore();
    rule_the_edges();
  }

 private:
  static constexpr QRgb leaves = 0x5d8a4a;
  static constexpr QRgb soil = 0x8a6a3a;

  [[nodiscard]] QColor tint(QRgb colour, double share) const {
    return blend(theme_->land, QColor(colour), theme_->is_paper ? share * 0.7 : share);
  }

  void fill(const Feature& feature, const QColor& colour, const QColor& edge) {
    painter_->setPen(QPen(edge, 1));
    painter_->setBrush(colour);
    painter_->drawPolygon(smoothed(layout_->polygon(feature.line), 2, true));
  }

  void draw_clump(QPainter& painter, QPointF at, double radius) const {
    painter.setPen(QPen(tint(leaves, 0.48), 0.8));
    painter.setBrush(tint(leaves, 0.33));
    for (const QPointF crown : {QPointF(0, -0.55), QPointF(-0.85, 0), QPointF(0.85, 0)})
      painter.drawChord(QRectF(at + ((crown - QPointF(1, 1)) * radius), QSizeF(radius, radius) * 2), -160,
                        3200);
  }

  // A wooded table has thousands, so on a screen each size is drawn once and copied.
  void clump(QPointF at, double radius) {
    if (painter_->paintEngine()->type() != QPaintEngine::Raster || painter_->worldTransform().isScaling())
      return draw_clump(*painter_, at, radius);
    const int quarters = qRound(radius * 4);
    const int half = (quarters / 2) + 2;
    QImage& drawn = clumps_[quarters];
    if (drawn.isNull()) {
      const double dots = painter_->device()->devicePixelRatio();
      drawn = QImage(QSize(half, half) * 2 * dots, QImage::Format_ARGB32_Premultiplied);
      drawn.setDevicePixelRatio(dots);
      drawn.fill(Qt::transparent);
      QPainter on_it(&drawn);
      on_it.setRenderHint(QPainter::Antialiasing);
      draw_clump(on_it, QPointF(half, half), quarters / 4.0);
    }
    painter_->drawImage(at.toPoint() - QPoint(half, half), drawn);
  }

  // Crowns in clumps, as on an engraved map, and pale so that the figures under them can be seen.
  void woods(const Feature& feature) {
    fill(feature, tint(leaves, 0.22), tint(leaves, 0.5));
    const QPolygonF outline = smoothed(layout_->polygon(feature.line), 1, true);
    const QPointF origin = outline.boundingRect().topLeft();
    const double pitch = std::clamp(inch_ * 1.7, 11.0, 34.0);
    const QRectF seen =
        (outline.boundingRect() & layout_->sheet().adjusted(-pitch, -pitch, pitch, pitch) & field_)
            .translated(-origin);
    for (int row = static_cast<int>(seen.top() / pitch); row < seen.bottom() / pitch; ++row) {
      for (int column = static_cast<int>(seen.left() / pitch); column < seen.right() / pitch; ++column) {
        const QPointF at = origin + QPointF(column + (row % 2 * 0.5) + (wobble(row, column) * 0.7),
                                            row + (wobble(column, row + 0.5) * 0.8)) *
                                        pitch;
        if (!outline.containsPoint(at, Qt::OddEvenFill)) continue;
        clump(at, pitch * (0.15 + (0.08 * wobble(row + 0.5, column))));
      }
    }
  }

  // Rings of strokes down the slope.
  void hachures(const QPolygonF& foot) {
    const QPointF top = foot.boundingRect().center();
    painter_->setPen(Qt::NoPen);
    painter_->setBrush(with_alpha(theme_->hill, 22));
    painter_->drawPolygon(foot);
    QPainterPath edge;
    edge.addPolygon(foot);
    edge.closeSubpath();
    QPolygonF round = edge.toFillPolygon();
    painter_->setPen(QPen(with_alpha(theme_->hill, 215), std::clamp(inch_ * 0.05, 0.7, 1.4)));
    for (const auto& [outer, inner] : {std::pair(1.0, 0.8), {0.58, 0.42}}) {
      const double spacing = std::max(3.5, inch_ * 0.3) / outer;
      double along = 0;
      for (qsizetype index = 1; index < round.size(); ++index) {
        const QLineF side(round[index - 1], round[index]);
        while (along < side.length()) {
          const QPointF slope = side.pointAt(along / side.length()) - top;
          painter_->drawLine(top + (slope * outer),
                             top + (slope * (inner + (0.06 * wobble(along, static_cast<double>(index))))));
          along += spacing;
        }
        along -= side.length();
      }
    }
  }

  void raised(const Feature& feature) {
    const QPolygonF line = layout_->polygon(feature.line);
    const auto stroke = [&](const QColor& colour, double inches) {
      painter_->setPen(QPen(colour, inches * inch_, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
      painter_->drawPolyline(feature.kind == Ground::road ? line : smoothed(line, 1, false));
    };

    if (feature.kind == Ground::stream) {
      stroke(theme_->river, 1);
      stroke(blend(theme_->river, theme_->card, 0.4), 0.6);
    } else if (feature.kind == Ground::road) {
      stroke(tint(soil, 0.75), 1.7);
      stroke(tint(soil, 0.16), 1.4);
    } else if (feature.runs()) {
      paint_built_line(*painter_, line, word_for(feature.kind, ground_words()), std::max(3.5, inch_ * 0.5),
                       *theme_);
    } else if (feature.kind == Ground::town) {
      fill(feature, with_alpha(theme_->map_ink, 25), with_alpha(theme_->map_ink, 90));
      paint_roofs(*painter_, line, inch_ * 1.4, *theme_);
    } else if (feature.kind == Ground::house) {
      painter_->setPen(QPen(tint(soil, 1).darker(160), 1));
      painter_->setBrush(tint(0x9c5a44, 0.7));
      painter_->drawPolygon(line);
      if (line.size() == 4) painter_->drawLine((line[0] + line[3]) / 2, (line[1] + line[2]) / 2);
    } else {
      hachures(smoothed(line, 2, true));
    }
  }

  void mark(const Zone& zone, const View& view) {
    const Side* side = view.sides.find(zone.side);
    const QColor colour = side != nullptr ? theme_->readable(QColor(qs(side->colour))) : theme_->muted;
    const QPolygonF outline = layout_->polygon(zone.outline);
    painter_->setPen(QPen(with_alpha(colour, 170), 1.2, Qt::DashLine));
    painter_->setBrush(with_alpha(colour, 14));
    painter_->drawPolygon(outline);
  }

  void rule_the_edges() {
    const QFont font = sans(std::min(layout_->cell() * 0.16, inch_ * 1.25));
    const QPen faint(with_alpha(theme_->grid, 32), 1);
    for (int inches = 12; inches < (std::max(field_.width(), field_.height()) / inch_) - 1; inches += 12) {
      const QPointF at = layout_->at({static_cast<double>(inches), static_cast<double>(inches)});
      const double size = font.pixelSize();
      for (const bool across : {true, false}) {
        if (across ? at.x() > field_.right() - 1 : at.y() > field_.bottom() - 1) continue;
        painter_->setPen(faint);
        painter_->drawLine(across ? QLineF(at.x(), field_.top(), at.x(), field_.bottom())
                                  : QLineF(field_.left(), at.y(), field_.right(), at.y()));
        painter_->setPen(theme_->muted);
        if (size < 7 || SmallestText::now() > 0) continue;
        paint_fitted(*painter_,
                     across ? QRectF(at.x() - (size * 2), field_.top() - (size * 1.2), size * 4, size * 1.2)
                            : QRectF(field_.left() - (size * 1.3), at.y() - size, size * 1.3, size * 2),
                     QString::number(inches), font, Qt::AlignHCenter);
      }
    }
    painter_->setPen(QPen(theme_->grid, 1.2));
    painter_->setBrush(Qt::NoBrush);
    painter_->drawRect(field_);
  }

  QPainter* painter_;
  const BoardLayout* layout_;
  const Theme* theme_;
  double inch_;
  QRectF field_;
  // By radius, in quarters of a pixel.
  std::map<int, QImage> clumps_;
};

}  // namespace

void paint_tabletop(QPainter& painter, const BoardLayout& layout, const View& view, const Theme& theme) {
  TablePainter(painter, layout, theme).paint(view);
}

void paint_roster_ground(QPainter& painter, const BoardLayout& layout, const View& view, const Theme& theme) {
  const double height = roster_heading(layout);
  for (const Side& side : view.sides) {
    const QRectF column = roster_column(layout, view, side.id);
    paint_side_mark(painter, {column.left(), column.top() + (height * 0.22), height * 0.46, height * 0.46},
                    side, theme);
    painter.setPen(theme.readable(QColor(qs(side.colour))));
    paint_fitted(painter,
                 {column.left() + (height * 0.7), column.top(), column.width() - height, height * 0.9},
                 qs(side.name), serif(height * 0.75), Qt::AlignLeft);
  }
}

}  // namespace sandtable
