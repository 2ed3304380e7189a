#include "paint/map/grid_ground.hpp"

#include <QPainter>
#include <QPainterPath>
#include <cmath>
#include <numbers>

#include "base/text.hpp"
#include "paint/kit/artwork_image.hpp"
#include "paint/kit/prose.hpp"
#include "paint/kit/strings.hpp"
#include "paint/kit/strokes.hpp"
#include "paint/map/map_marks.hpp"

namespace sandtable {
namespace {

constexpr QRgb foliage = 0x5f8a45;
constexpr QRgb straw = 0xd2ab3c;
constexpr QRgb earth = 0x9a6a38;

class GridPainter {
 public:
  GridPainter(QPainter& painter, const BoardLayout& layout, const Theme& theme)
      : painter_(&painter), layout_(&layout), theme_(&theme), cell_(layout.cell()) {}

  void paint() {
    const Board& board = layout_->board();
    painter_->fillRect(layout_->sheet(), theme_->window);
    if (board.picture)
      paint_artwork(*painter_, layout_->picture_box(), layout_->sheet(), board.picture, Detail::map);
    // Over a picture, terrain is a wash.
    painter_->setOpacity(board.picture ? 0.6 : 1);
    for (const Place& place : board.places) {
      if (board.picture && place.terrain.empty()) continue;
      // With an edge of its own colour, so that no seam shows between two cells.
      painter_->setPen(QPen(ground_of(place.terrain), 1));
      painter_->setBrush(ground_of(place.terrain));
      painter_->drawPolygon(layout_->polygon(place.outline));
    }
    painter_->setOpacity(1);
    for (const Place& place : board.places) {
      if (place.terrain == "hill") hachures(place);
      if (place.terrain == "corn" || place.terrain == "field") furrows(place);
    }
    for (const Scenery::Kind kind : {Scenery::Kind::river, Scenery::Kind::road, Scenery::Kind::railway}) {
      for (const Scenery& item : board.scenery) {
        if (item.kind == kind) course(item);
      }
    }
    for (const Place& place : board.places) {
      if (place.terrain == "woods") trees(place);
      if (place.terrain == "town") houses(place);
    }
    for (const Place& place : board.places) edge_and_name(place);
    for (const Scenery& item : board.scenery) {
      if (item.kind == Scenery::Kind::wall || item.kind == Scenery::Kind::fence)
        paint_built_line(*painter_, layout_->polygon(item.lines[0]), word_for(item.kind, scenery_words()),
                         cell_ * 0.1, *theme_);
    }
  }

  // The first cell that has this terrain, by itself.
  void paint_sample(const std::string& terrain, const QRectF& box) {
    const Place& place = *find_by(layout_->board().places, terrain, &Place::terrain);
    const QPolygonF outline = layout_->polygon(place.outline);
    const double scale = box.width() / outline.boundingRect().width();
    painter_->save();
    painter_->translate(box.center());
    painter_->scale(scale, scale);
    painter_->translate(-centre_of(place));
    painter_->setPen(QPen(theme_->grid, 1 / scale));
    painter_->setBrush(ground_of(terrain));
    painter_->drawPolygon(outline);
    if (terrain == "hill") hachures(place);
    if (terrain == "corn" || terrain == "field") furrows(place);
    if (terrain == "woods") trees(place);
    if (terrain == "town") houses(place);
    painter_->setPen(QPen(theme_->river, cell_ * 0.15));
    if (terrain == "creek")
      painter_->drawLine(centre_of(place) - QPointF(0, cell_ * 0.46),
                         centre_of(place) + QPointF(0, cell_ * 0.46));
    painter_->restore();
  }

 private:
  [[nodiscard]] QColor tint(QRgb colour, double share) const {
    return blend(theme_->land, QColor(colour), share * (theme_->is_dark ? 0.6 : 1));
  }

  [[nodiscard]] QColor ground_of(const std::string& terrain) const {
    if (terrain == "woods") return tint(foliage, 0.3);
    if (terrain == "corn") return tint(straw, 0.4);
    if (terrain == "field") return tint(straw, 0.14);
    if (terrain == "hill") return tint(earth, 0.3);
    if (terrain == "desert") return tint(straw, 0.55);
    if (terrain == "town") return blend(theme_->land, theme_->map_ink, 0.28);
    if (terrain == "water" || terrain == "sea") return blend(theme_->land, theme_->river, 0.5);
    if (terrain == "creek") return blend(theme_->land, theme_->river, 0.16);
    return terrain.empty() ? tint(foliage, 0.06) : tint(earth, 0.14);
  }

  [[nodiscard]] QPointF centre_of(const Place& place) const {
    return layout_->polygon(place.outline).boundingRect().center();
  }

  // Strokes down the slope, on each side that has no hill beyond it.
  void hachures(const Place& place) {
    const QPolygonF outline = layout_->polygon(place.outline);
    const QPointF centre = centre_of(place);
    painter_->setPen(QPen(tint(earth, 0.95), std::max(0.8, cell_ * 0.018), Qt::SolidLine, Qt::RoundCap));
    for (qsizetype corner = 0; corner < outline.size(); ++corner) {
      const QLineF side(outline[corner], outline[(corner + 1) % outline.size()]);
      const Place* beyond = layout_->board().places.find(layout_->place_at(side.center() * 2 - centre));
      if (beyond != nullptr && beyond->terrain == place.terrain) continue;
      constexpr int strokes = 8;
      for (int stroke = 0; stroke < strokes; ++stroke) {
        const QPointF foot = side.pointAt((stroke + 0.5) / strokes);
        painter_->drawLine(foot, foot + (centre - foot) * (stroke % 2 == 0 ? 0.3 : 0.18));
      }
    }
  }

  void furrows(const Place& place) {
    const bool corn = place.terrain == "corn";
    painter_->setPen(QPen(corn ? tint(foliage, 0.85) : tint(earth, 0.3), cell_ * (corn ? 0.04 : 0.014),
                          corn ? Qt::DotLine : Qt::DashLine, Qt::RoundCap));
    for (int row = -2; row <= 3; ++row) {
      const QPointF half(cell_ * (0.5 - (0.075 * std::abs(row))), 0);
      const QPointF middle = centre_of(place) + QPointF(0, cell_ * 0.13 * row);
      painter_->drawLine(middle - half, middle + half);
    }
  }

  void houses(const Place& place) {
    paint_roofs(*painter_, layout_->polygon(place.outline), cell_ * 0.25, *theme_);
  }

  void trees(const Place& place) {
    const QPointF centre = centre_of(place);
    const auto seed = static_cast<double>(layout_->board().places.index_of(place.id));
    painter_->setPen(QPen(tint(foliage, 1).darker(135), std::max(0.6, cell_ * 0.012)));
    constexpr int count = 8;
    for (int tree = 0; tree < count; ++tree) {
      const double angle = 2 * std::numbers::pi * (tree + (wobble(seed, tree) * 0.5)) / (count - 1);
      const double out = tree + 1 == count ? 0 : cell_ * (0.22 + (0.09 * wobble(tree, seed)));
      const double radius = cell_ * (0.085 + (0.04 * wobble(seed + 0.5, tree)));
      painter_->setBrush(tint(foliage, 0.55 + (0.35 * wobble(tree + 0.5, seed))));
      painter_->drawEllipse(
          centre + QPointF(std::cos(angle) * out, (std::sin(angle) * out * 0.8) + (cell_ * 0.07)), radius,
          radius);
    }
  }

  void course(const Scenery& item) {
    QPolygonF line = layout_->polygon(item.lines[0]);
    // At the edge of the board, it runs on to the edge of its cell.
    for (const bool first : {true, false}) {
      const QPointF end = first ? line.first() : line.last();
      const QPointF onward = end - (first ? line[1] : line[line.size() - 2]);
      if (!layout_->place_at(end + onward)) line.insert(first ? 0 : line.size(), end + onward * 0.47);
    }
    line = smoothed(line, 3, false);
    if (item.kind == Scenery::Kind::railway)
      return paint_built_line(*painter_, line, "railway", cell_ * 0.1, *theme_);
    const auto stroke = [&](const QColor& colour, double width) {
      painter_->setPen(
          QPen(colour, std::max(1.0, cell_ * width * item.size), Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
      painter_->drawPolyline(line);
    };
    const bool road = item.kind == Scenery::Kind::road;
    stroke(road ? tint(earth, 1) : theme_->river, road ? 0.11 : 0.17);
    stroke(road ? tint(straw, 0.3) : blend(theme_->river, theme_->card, 0.45), road ? 0.07 : 0.11);
  }

  void edge_and_name(const Place& place) {
    const QPolygonF outline = layout_->polygon(place.outline);
    const bool pictured = static_cast<bool>(layout_->board().picture);
    painter_->setPen(QPen(pictured ? with_alpha(Theme::light().map_ink, 150) : with_alpha(theme_->grid, 70),
                          std::max(0.8, cell_ * 0.012)));
    painter_->setBrush(Qt::NoBrush);
    painter_->drawPolygon(outline);
    const std::optional<Grid>& grid = layout_->board().grid;
    // A picture with numbers has them printed on it.
    if (!grid || (pictured && grid->pattern().numbers) || cell_ < 36 || cell_ * 0.17 < SmallestText::now())
      return;
    const QRectF bounds = outline.boundingRect().translated(0, grid->pattern().pointed ? cell_ * 0.13 : 0);
    painter_->setPen(with_alpha((pictured ? Theme::light() : *theme_).map_ink, 170));
    paint_fitted(*painter_, {bounds.left(), bounds.top() + (cell_ * 0.02), bounds.width(), cell_ * 0.17},
                 qs(place.name), sans(cell_ * 0.145), Qt::AlignHCenter);
  }

  QPainter* painter_;
  const BoardLayout* layout_;
  const Theme* theme_;
  double cell_;
};

QFont font_of_key(const QRectF& box) {
  return sans(std::clamp(box.height() / 54, 11.0, 20.0));
}

}  // namespace

QRectF room_for_terrain_key(const BoardLayout& layout, const QRectF& box) {
  const int size = font_of_key(box).pixelSize();
  const QRectF beside(box.topLeft(), QPointF(layout.field().left(), box.bottom()));
  const QRectF under(QPointF(box.left(), layout.field().bottom()), box.bottomRight());
  if (beside.width() > size * 8.5) return beside;
  return under.height() >= size * 5.6 ? under : QRectF();
}

void paint_terrain_key(QPainter& painter, const BoardLayout& layout, const QRectF& box,
                       const std::vector<TerrainKey>& key, const Theme& theme) {
  const QRectF room = room_for_terrain_key(layout, box);
  if (key.empty() || room.isNull()) return;
  const QFont font = font_of_key(box);
  const double sample = font.pixelSize() * 2.3;
  const bool is_beside = room.top() == box.top();
  const double pitch = is_beside ? room.width() : room.width() / static_cast<double>(key.size());
  QPointF corner = room.topLeft() + QPointF(sample * 0.2, sample * 0.2);
  for (const TerrainKey& entry : key) {
    const QPointF indent = is_beside ? QPointF(0, sample) : QPointF(sample * 1.1, 0);
    const Prose words(
        {{qs(capitalised(entry.terrain)), Tone::ink, true}, {"\n" + qs(entry.effects), Tone::muted}}, font,
        pitch - indent.x() - (sample * 0.25), theme);
    if (corner.y() + indent.y() + words.height() > box.bottom() || words.breaks_a_word()) continue;
    GridPainter(painter, layout, theme).paint_sample(entry.terrain, {corner, QSizeF(sample, sample)});
    words.paint(painter, corner + indent);
    corner += is_beside ? QPointF(0, (sample * 1.25) + words.height()) : QPointF(pitch, 0);
  }
}

void paint_grid(QPainter& painter, const BoardLayout& layout, const Theme& theme) {
  GridPainter(painter, layout, theme).paint();
}

}  // namespace sandtable
