#include "paint/map/table_ground.hpp"

#include <QCoreApplication>
#include <QPainter>
#include <cmath>

#include "paint/kit/artwork_image.hpp"
#include "paint/kit/marks.hpp"
#include "paint/kit/prose.hpp"
#include "paint/kit/strings.hpp"
#include "paint/kit/strokes.hpp"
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
    for (const Ground kind : {Ground::hill, Ground::stream, Ground::road, Ground::house}) {
      for (const Feature& feature : view.terrain) {
        if (feature.kind == kind) raised(feature);
      }
    }
    for (const Zone& zone : view.situation.zones) mark(zone, view);
    for (const Feature& feature : view.terrain) name(feature);
    for (const Scenery& item : layout_->board().scenery) {
      if (item.kind == Scenery::Kind::label && name_font().pixelSize() >= 9)
        letter(cut_short(qs(item.name), 40), layout_->at(item.lines[0][0]), item.angle, name_font(),
               theme_->map_ink);
    }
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

  // The trees are pale, so that the figures under them can be seen.
  void woods(const Feature& feature) {
    fill(feature, tint(leaves, 0.26), tint(leaves, 0.5));
    const QPolygonF outline = smoothed(layout_->polygon(feature.line), 1, true);
    const QPointF origin = outline.boundingRect().topLeft();
    const double pitch = std::max(inch_ * 1.5, 9.0);
    const QRectF seen =
        (outline.boundingRect() & layout_->sheet().adjusted(-pitch, -pitch, pitch, pitch) & field_)
            .translated(-origin);
    painter_->setPen(Qt::NoPen);
    for (int row = static_cast<int>(seen.top() / pitch); row < seen.bottom() / pitch; ++row) {
      for (int column = static_cast<int>(seen.left() / pitch); column < seen.right() / pitch; ++column) {
        const QPointF at = origin + QPointF(column + (row % 2 * 0.5) + (wobble(row, column) * 0.6),
                                            row + (wobble(column, row + 0.5) * 0.8)) *
                                        pitch;
        if (!outline.containsPoint(at, Qt::OddEvenFill)) continue;
        const double radius = pitch * (0.24 + (0.16 * wobble(row + 0.5, column)));
        painter_->setBrush(tint(leaves, 0.34 + (0.16 * wobble(row, column + 0.5))));
        painter_->drawEllipse(at, radius, radius);
      }
    }
  }

  void raised(const Feature& feature) {
    const QPolygonF line = layout_->polygon(feature.line);
    const auto stroke = [&](const QColor& colour, double inches) {
      painter_->setPen(QPen(colour, inches * inch_, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
      painter_->drawPolyline(feature.kind == Ground::road ? line : smoothed(line, 1, false));
    };
    const QPointF middle = line.boundingRect().center();
    if (feature.kind == Ground::stream) {
      stroke(theme_->river, 1);
      stroke(blend(theme_->river, theme_->card, 0.4), 0.6);
    } else if (feature.kind == Ground::road) {
      stroke(tint(soil, 0.75), 1.7);
      stroke(tint(soil, 0.16), 1.4);
    } else if (feature.kind == Ground::house) {
      painter_->setPen(QPen(tint(soil, 1).darker(160), 1));
      painter_->setBrush(tint(0x9c5a44, 0.7));
      painter_->drawPolygon(line);
      if (line.size() == 4) painter_->drawLine((line[0] + line[3]) / 2, (line[1] + line[2]) / 2);
    } else {
      painter_->setPen(QPen(with_alpha(theme_->hill, 170), 1));
      painter_->setBrush(with_alpha(theme_->hill, 38));
      for (const double share : {1.0, 0.68, 0.36}) {
        painter_->drawPolygon(QTransform::fromTranslate(middle.x(), middle.y())
                                  .scale(share, share)
                                  .translate(-middle.x(), -middle.y())
                                  .map(smoothed(line, 2, true)));
      }
    }
  }

  void letter(const QString& text, QPointF at, double angle, const QFont& font, const QColor& colour) {
    QPainterPath letters;
    const QFont shaped = shaped_for(text, font);
    letters.addText(-QFontMetricsF(shaped).horizontalAdvance(text) / 2, font.pixelSize() * 0.3, shaped, text);
    letters = QTransform::fromTranslate(at.x(), at.y()).rotate(angle).map(letters);
    painter_->strokePath(letters, QPen(with_alpha(theme_->land, 170), font.pixelSize() * 0.22, Qt::SolidLine,
                                       Qt::RoundCap, Qt::RoundJoin));
    painter_->fillPath(letters, colour);
  }

  [[nodiscard]] QFont name_font() const { return serif(std::min(layout_->cell() * 0.25, inch_ * 2), true); }

  void name(const Feature& feature) {
    const QFont font = name_font();
    if (feature.name.empty() || font.pixelSize() < 9) return;
    const QPolygonF line = layout_->polygon(feature.line);
    const QRectF box = line.boundingRect();
    const QColor ink = blend(theme_->map_ink, theme_->land, 0.15);
    const QString text = cut_short(qs(feature.name), 40);
    if (!feature.runs()) {
      // The middle of a hill is where the troops will be.
      const double below = feature.kind == Ground::house ? box.top() - (font.pixelSize() * 0.6)
                                                         : box.center().y() + (box.height() * 0.3);
      return letter(text, {box.center().x(), feature.kind == Ground::woods ? box.center().y() : below}, 0,
                    font, ink);
    }
    // Near its start, which is at the edge of the table and out of the fighting.
    const QLineF reach(line[0], line[1]);
    const double angle = std::remainder(-reach.angle(), 180);
    const double half = (QFontMetricsF(font).horizontalAdvance(text) / 2) + inch_;
    letter(text,
           reach.pointAt(std::max(0.5, half / std::max(1.0, reach.length()))) +
               QTransform().rotate(angle).map(QPointF(0, -inch_ - (font.pixelSize() * 0.45))),
           angle, font, feature.kind == Ground::stream ? theme_->readable(theme_->coast.darker(130)) : ink);
  }

  void mark(const Zone& zone, const View& view) {
    const Side* side = view.sides.find(zone.side);
    const QColor colour = side != nullptr ? theme_->readable(QColor(qs(side->colour))) : theme_->muted;
    const QPolygonF outline = layout_->polygon(zone.outline);
    painter_->setPen(QPen(with_alpha(colour, 170), 1.2, Qt::DashLine));
    painter_->setBrush(with_alpha(colour, 14));
    painter_->drawPolygon(outline);
    const QFont font = sans(layout_->cell() * 0.19);
    const QRectF box = outline.boundingRect() & field_;
    const double half = (QFontMetricsF(font).horizontalAdvance(qs(zone.name)) / 2) + inch_;
    if (half * 2 > box.width()) return;
    // Along its own edge, clear of the troops in it.
    const bool low = box.center().y() > field_.center().y() + inch_;
    letter(qs(zone.name),
           {box.center().x() + (((box.width() / 2) - half) * 0.45),
            low ? box.bottom() - font.pixelSize() : box.top() + font.pixelSize()},
           0, font, colour);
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
        if (size < 7) continue;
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
