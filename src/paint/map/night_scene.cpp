#include "paint/map/night_scene.hpp"

#include <QPainter>
#include <QPainterPath>
#include <array>

#include "paint/kit/prose.hpp"
#include "paint/kit/strings.hpp"
#include "paint/kit/strokes.hpp"

namespace sandtable {
namespace {

using Kind = Scenery::Kind;

struct Inks {
  QColor zenith, horizon, far, near, grass, water, ripple, town, wood, path, letters, edge;
  // The ditch, the scarp, the parapet and the floor, each where it is highest on the page and lowest.
  std::array<std::pair<QColor, QColor>, 4> earth;
};

const Inks& inks_for(const Theme& theme) {
  static const Inks night{
      0x050818,
      0x2b2d52,
      0x18222e,
      0x2a3833,
      0x4b5f4c,
      0x14294a,
      0x5d80b4,
      0x0b0e18,
      0xb59d76,
      0x5a5040,
      0xe6dfc8,
      0x0a0c10,
      {{{0x0c1015, 0x12161b}, {0x8a7350, 0x2c261d}, {0x7c6c4c, 0xa08b60}, {0x2c2823, 0x4a4032}}}};
  static const Inks paper{
      0xffffff,
      0xf0f0f0,
      0xffffff,
      0xffffff,
      0xb5b5a5,
      0xdde9ee,
      0x8fb0c0,
      0xb8b8b8,
      0x4a4034,
      0xf1eadb,
      0x24211c,
      0x6f6142,
      {{{0xbdb6a6, 0xbdb6a6}, {0xf1e9d4, 0xddd2b6}, {0xf8f2e2, 0xf8f2e2}, {0xffffff, 0xffffff}}}};
  return theme.is_paper ? paper : night;
}

QLinearGradient downward(double top, double bottom, const QColor& from, const QColor& to) {
  QLinearGradient gradient(0, top, 0, bottom);
  gradient.setColorAt(0, from);
  gradient.setColorAt(1, to);
  return gradient;
}

class ScenePainter {
 public:
  ScenePainter(QPainter& painter, const BoardLayout& layout, const Theme& theme)
      : painter_(&painter),
        layout_(&layout),
        inks_(&inks_for(theme)),
        lit_(!theme.is_paper),
        cell_(layout.cell()),
        box_(layout.sheet()) {
    for (const Place& place : layout.board().places) field_ |= layout.polygon(place.outline).boundingRect();
    horizon_ = field_.top() - (cell_ * 0.5);
  }

  void paint(const std::vector<const Scenery*>& scenery) {
    painter_->setClipRect(box_, Qt::IntersectClip);
    sky();
    ground();
    for (const Scenery* item : scenery) {
      switch (item->kind) {
        case Kind::water: water(*item); break;
        case Kind::earthwork: earthwork(*item); break;
        case Kind::abatis:
        case Kind::palisade: stakes(*item, scenery); break;
        case Kind::trench: trench(*item); break;
        case Kind::label:
        case Kind::sea_label: label(*item); break;
        default: break;
      }
    }
  }

 private:
  void glow(QPointF centre, double radius, int alpha) {
    if (!lit_) return;
    QRadialGradient light(centre, radius);
    light.setColorAt(0, QColor(255, 160, 70, alpha));
    light.setColorAt(1, QColor(255, 130, 50, 0));
    painter_->fillRect(QRectF(centre - QPointF(radius, radius), QSizeF(radius, radius) * 2), light);
  }

  void sky() {
    const QRectF above(box_.topLeft(), QPointF(box_.right(), horizon_ + 1));
    painter_->fillRect(above, downward(horizon_ - (cell_ * 1.1), horizon_, inks_->zenith, inks_->horizon));
    painter_->setPen(Qt::NoPen);
    const int stars = lit_ ? std::min(600, qRound(above.width() * above.height() / (cell_ * cell_) * 14)) : 0;
    for (int star = 0; star < stars; ++star) {
      painter_->setBrush(QColor(255, 255, 240, 70 + qRound(160 * wobble(star, 3))));
      const double radius = cell_ * (0.005 + (0.008 * wobble(star, 4)));
      painter_->drawEllipse({above.left() + (above.width() * wobble(star, 1)),
                             above.top() + (above.height() * wobble(star, 2))},
                            radius, radius);
    }
    // The town beyond, with a fire or two in it.
    const double middle = field_.center().x();
    glow({middle, horizon_}, cell_ * 1.15, 150);
    painter_->setBrush(inks_->town);
    for (int house = -6; house <= 6; ++house) {
      const double left = middle + (house * cell_ * 0.15);
      const double eaves = horizon_ - (cell_ * (0.05 + (0.09 * wobble(house, 7))));
      const double ridge = eaves - (cell_ * (house == 1 ? 0.26 : 0.06));
      const double right = left + (cell_ * (house == 1 ? 0.07 : 0.13));
      painter_->drawPolygon(QPolygonF({{left, horizon_ + 1},
                                       {left, eaves},
                                       {(left + right) / 2, ridge},
                                       {right, eaves},
                                       {right, horizon_ + 1}}));
    }
  }

  void ground() {
    const QRectF below(QPointF(box_.left(), horizon_), box_.bottomRight());
    painter_->fillRect(below, downward(horizon_, field_.bottom(), inks_->far, inks_->near));
    painter_->setPen(QPen(with_alpha(inks_->grass, 170), cell_ * 0.011));
    const int tufts = std::min(1500, qRound(below.width() * below.height() / (cell_ * cell_) * 7));
    for (int tuft = 0; tuft < tufts; ++tuft) {
      const double depth = wobble(tuft, 12);
      const QPointF root(below.left() + (below.width() * wobble(tuft, 11)),
                         below.top() + (below.height() * depth));
      for (const double lean : {-0.6, 0.0, 0.7})
        painter_->drawLine(root, root + QPointF(lean, -1) * cell_ * (0.015 + (0.04 * depth)));
    }
  }

  [[nodiscard]] QPainterPath ring(const Line& outline) const {
    QPainterPath path;
    path.addPolygon(smoothed(layout_->polygon(outline), 2, true));
    path.closeSubpath();
    return path;
  }

  [[nodiscard]] QPainterPath course(const Scenery& item) const {
    QPainterPath path;
    path.addPolygon(smoothed(layout_->polygon(item.lines[0]), 2, false));
    return path;
  }

  void water(const Scenery& item) {
    for (const Line& outline : item.lines) {
      const QPainterPath path = ring(outline);
      const QRectF bounds = path.boundingRect() & box_;
      painter_->fillPath(path, inks_->water);
      painter_->strokePath(path, QPen(with_alpha(inks_->ripple, 110), cell_ * 0.015));
      painter_->setPen(QPen(with_alpha(inks_->ripple, 120), cell_ * 0.012));
      for (int ripple = 0; ripple < std::min(400.0, bounds.width() * bounds.height() / (cell_ * cell_) * 12);
           ++ripple) {
        const QPointF at(bounds.left() + (bounds.width() * wobble(ripple, 21)),
                         bounds.top() + (bounds.height() * wobble(ripple, 22)));
        if (path.contains(at))
          painter_->drawLine(at, at + QPointF(cell_ * (0.06 + (0.12 * wobble(ripple, 23))), 0));
      }
    }
  }

  // Its outlines run from the lip of the ditch to the floor inside.
  void earthwork(const Scenery& item) {
    const std::size_t rings = std::min(item.lines.size(), inks_->earth.size());
    for (std::size_t index = 0; index < rings; ++index) {
      const QPainterPath path = ring(item.lines[index]);
      const QRectF bounds = path.boundingRect();
      const double top =
          index + 1 < rings ? ring(item.lines[index + 1]).boundingRect().bottom() : bounds.top();
      const auto& [high, low] = inks_->earth.at(index);
      painter_->fillPath(
          path, downward(index == 1 ? top - (cell_ * 0.2) : bounds.top(), bounds.bottom(), high, low));
      painter_->strokePath(path,
                           QPen(index == 0 ? inks_->grass : with_alpha(inks_->edge, 150), cell_ * 0.018));
      if (index == 1) hachures(path, top);
      if (index == 3) gabions(path);
    }
    if (rings == 0) return;
    const QRectF floor = ring(item.lines[rings - 1]).boundingRect();
    for (const double share : {0.1, 0.9})
      glow({floor.left() + (floor.width() * share), floor.top() + (cell_ * 0.25)}, cell_ * 0.5, 110);
  }

  void hachures(const QPainterPath& slope, double top) {
    const QRectF bounds = slope.boundingRect();
    painter_->setPen(QPen(with_alpha(inks_->edge, 60), cell_ * 0.012));
    constexpr int strokes = 46;
    for (int stroke = 1; stroke < strokes; ++stroke) {
      const double across = (static_cast<double>(stroke) / strokes) - 0.5;
      const QPointF from(bounds.center().x() + (across * bounds.width() * 0.88), top - (cell_ * 0.25));
      const QPointF to(bounds.center().x() + (across * bounds.width() * 0.96),
                       top + ((bounds.bottom() - top) * (0.35 + (0.4 * wobble(stroke, 31)))));
      painter_->drawLine(from, to);
    }
  }

  // Baskets of earth, which hold up the inside of the wall.
  void gabions(const QPainterPath& floor) {
    const int count = std::min(300, qRound(floor.length() / std::max(2.0, cell_ * 0.115)));
    painter_->setPen(QPen(with_alpha(inks_->edge, 200), cell_ * 0.01));
    painter_->setBrush(blend(inks_->earth[2].first, inks_->wood, 0.25));
    for (int basket = 0; basket < count; ++basket)
      painter_->drawEllipse(floor.pointAtPercent(static_cast<double>(basket) / count), cell_ * 0.055,
                            cell_ * 0.05);
  }

  void stakes(const Scenery& item, const std::vector<const Scenery*>& scenery) {
    std::vector<QRectF> gaps;
    for (const Scenery* gap : scenery) {
      const double half = cell_ * 0.42 * gap->size;
      if (gap->kind == Kind::gap) gaps.push_back(course(*gap).boundingRect().adjusted(-half, 0, half, 0));
    }
    const QPainterPath line = course(item);
    const bool tangled = item.kind == Kind::abatis;
    const int count = std::min(600, qRound(line.length() / std::max(1.0, cell_ * (tangled ? 0.042 : 0.075))));
    for (int stake = 0; stake <= count; ++stake) {
      const QPointF root = line.pointAtPercent(static_cast<double>(stake) / std::max(1, count));
      const bool cut = std::ranges::any_of(gaps, [root](const QRectF& gap) { return gap.contains(root); });
      painter_->setPen(QPen(blend(inks_->wood, inks_->near, cut ? 0.6 : 0.45 * wobble(stake, 41)),
                            cell_ * (tangled ? 0.018 : 0.034), Qt::SolidLine, Qt::RoundCap));
      if (cut) {
        const QPointF chip = root + QPointF(0, cell_ * 0.2 * (wobble(stake, 44) - 0.5));
        if (stake % 3 == 0) painter_->drawLine(chip, chip + QPointF(cell_ * 0.03, cell_ * 0.01));
      } else if (tangled) {
        branch(root - QPointF(0, cell_ * 0.16 * wobble(stake, 42)), 90 + (80 * (wobble(stake, 43) - 0.5)),
               cell_ * 0.3);
      } else {
        painter_->drawLine(root - QPointF(0, cell_ * 0.07),
                           root + QPointF((root.x() - line.boundingRect().center().x()) * 0.04, cell_ * 0.2));
      }
    }
  }

  void branch(QPointF root, double degrees, double length) {
    const QLineF stem = QLineF::fromPolar(length, -degrees).translated(root);
    painter_->drawLine(stem);
    painter_->drawLine(QLineF::fromPolar(length * 0.45, 32 - degrees).translated(stem.pointAt(0.4)));
    painter_->drawLine(QLineF::fromPolar(length * 0.35, -35 - degrees).translated(stem.pointAt(0.6)));
  }

  void trench(const Scenery& item) {
    const QPainterPath line = course(item);
    painter_->strokePath(line.translated(0, -cell_ * 0.05),
                         QPen(inks_->path, cell_ * 0.2, Qt::SolidLine, Qt::RoundCap));
    painter_->strokePath(line.translated(0, cell_ * 0.06),
                         QPen(inks_->earth[0].first, cell_ * 0.14, Qt::SolidLine, Qt::RoundCap));
  }

  void label(const Scenery& item) {
    const double size = std::min(cell_ * 0.2 * item.size, 200.0);
    if (size < 7) return;
    painter_->save();
    painter_->translate(layout_->at(item.lines[0][0]));
    painter_->rotate(item.angle);
    const bool on_water = item.kind == Kind::sea_label;
    painter_->setPen(on_water ? blend(inks_->ripple, inks_->letters, 0.5) : inks_->letters);
    paint_fitted(*painter_, {-cell_ * 2, -size, cell_ * 4, size * 2}, qs(item.name),
                 serif(size, on_water || item.size < 1), Qt::AlignHCenter);
    painter_->restore();
  }

  QPainter* painter_;
  const BoardLayout* layout_;
  const Inks* inks_;
  bool lit_;
  double cell_;
  QRectF box_;
  QRectF field_;
  double horizon_ = 0;
};

}  // namespace

void paint_night_scene(QPainter& painter, const BoardLayout& layout,
                       const std::vector<const Scenery*>& scenery, const Theme& theme) {
  ScenePainter(painter, layout, theme).paint(scenery);
}

}  // namespace sandtable
