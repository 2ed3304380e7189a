#include "paint/map/map_names.hpp"

#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>
#include <QPixmap>
#include <map>
#include <mutex>
#include <tuple>

#include "paint/kit/cached_drawing.hpp"
#include "paint/kit/marks.hpp"
#include "paint/kit/prose.hpp"
#include "paint/kit/strings.hpp"
#include "paint/map/table_layout.hpp"

namespace sandtable {
namespace {

using Kind = Scenery::Kind;

constexpr double smallest_readable = 7;

// The same few names are measured at every move, and measuring is most of the cost of placing them.
double width_of(const QString& text, const QFont& font) {
  constexpr std::size_t most_kept = 5000;
  // Not thread_local, which MinGW destroys after it has freed its memory.
  static std::mutex guard;
  const std::scoped_lock lock(guard);
  static std::map<std::tuple<QString, int, int, bool, double>, double> known;
  if (known.size() > most_kept) known.clear();
  const auto [found, is_new] =
      known.try_emplace({text, font.pixelSize(), font.weight(), font.italic(), font.letterSpacing()});
  if (is_new) found->second = QFontMetricsF(shaped_for(text, font)).horizontalAdvance(text);
  return found->second;
}

// A line that is measured once. QPainterPath would measure itself again for each point that it is asked for.
class Course {
 public:
  explicit Course(QPolygonF points) : points_(std::move(points)) {
    for (qsizetype next = 1; next < points_.size(); ++next)
      distances_.push_back(distances_.back() + QLineF(points_[next - 1], points_[next]).length());
  }

  [[nodiscard]] double length() const { return distances_.back(); }

  // The share is of its length, which must not be nothing.
  [[nodiscard]] QPointF point_at(double share) const {
    const double distance = share * length();
    const auto end = std::lower_bound(distances_.begin() + 1, distances_.end() - 1, distance);
    const qsizetype index = end - distances_.begin();
    return QLineF(points_[index - 1], points_[index])
        .pointAt((distance - end[-1]) / std::max(1e-9, end[0] - end[-1]));
  }

 private:
  QPolygonF points_;
  std::vector<double> distances_{0};
};

class Placer {
 public:
  Placer(const BoardLayout& layout, const Theme& theme)
      : layout_(&layout), theme_(&theme), cell_(layout.cell()) {}

  MapNames place(const std::vector<Piece>& pieces, const View& view) {
    if (cell_ * 0.21 < smallest_readable || layout_->board().night_scene || view.on_a_real_table()) return {};
    for (const Piece& piece : pieces) {
      taken_.insert(taken_.end(), {piece.box, piece.caption});
      if (!piece.footprint.isEmpty()) std::ranges::move(ground_covered(piece), std::back_inserter(taken_));
    }
    if (view.on_a_table()) return on_a_table(view);
    covered_ = taken_;
    for (const Place& place : layout_->board().places) {
      // A grid's own names are printed with the ground.
      if (!layout_->board().grid) place_name(place);
    }
    const auto& scenery = layout_->board().scenery;
    for (const Scenery& item : scenery) {
      if (const Side* side = view.sides.find(item.side); side != nullptr && item.kind == Kind::town)
        capital(item, *side);
    }
    for (const Landmark& point : view.landmarks) landmark(point);
    // Every dot is claimed before any town's name, so that no name covers a neighbour's dot.
    std::vector<const Scenery*> towns;
    for (const Scenery& item : scenery) {
      if (item.kind != Kind::town || item.side || !is_free(dot_of(item))) continue;
      towns.push_back(&item);
      taken_.push_back(dot_of(item));
    }
    for (const Scenery* item : towns) town(*item);
    name_the_marks(view);
    for (const Scenery& item : scenery) {
      if (item.kind == Kind::label || item.kind == Kind::sea_label) region(item);
      if (item.kind == Kind::river || item.kind == Kind::ridge) along(item, serif(cell_ * 0.15, true));
    }
    return std::move(placed_);
  }

 private:
  void name_the_marks(const View& view) {
    const QFont font = sans(std::max<double>(cell_ * 0.2, SmallestText::now()), true);
    for (const MapMark& mark : view.situation.map_marks) {
      if (mark.name.empty()) continue;
      taken_.emplace_back(layout_->at(mark.at) - QPointF(cell_ * 0.15, cell_ * 0.15),
                          QSizeF(cell_ * 0.3, cell_ * 0.3));
      const MapName name = measure(mark.name, font, theme_->map_ink);
      const QPointF gap((name.box.width() / 2) + (cell_ * 0.3), (font.pixelSize() / 2.0) + (cell_ * 0.2));
      for (const QPointF way :
           {QPointF(0, 1), QPointF(0, -1), QPointF(1, 0), QPointF(-1, 0), QPointF(0, 2), QPointF(0, -2)}) {
        if (try_at(name, layout_->at(mark.at) + QPointF(way.x() * gap.x(), way.y() * gap.y()))) break;
      }
    }
  }

  MapNames on_a_table(const View& view) {
    if (layout_->scale() < 4.5) return {};
    const QFont font = serif(std::min(cell_ * 0.29, layout_->scale() * 2), true);
    const auto near = [&](const std::string& words, QPointF at, const QFont& type, const QColor& ink) {
      const MapName name =
          measure(words.substr(0, words.size() > 60 ? words.find(' ', 40) : words.size()), type, ink);
      const auto ways = {QPointF(0, 0),   QPointF(0, -1.2), QPointF(0, 1.2), QPointF(0, -2.4),
                         QPointF(0, 2.4), QPointF(3, 0),    QPointF(-3, 0)};
      if (!words.empty())
        std::ignore = std::ranges::any_of(
            ways, [&](QPointF way) { return try_at(name, at + (way * type.pixelSize())); });
    };
    name_the_marks(view);
    for (const Zone& zone : view.situation.zones) {
      const Side* side = view.sides.find(zone.side);
      near(zone.name,
           (layout_->polygon(zone.outline).boundingRect() & layout_->field() & layout_->sheet()).center(),
           sans(cell_ * 0.19), side != nullptr ? theme_->readable(QColor(qs(side->colour))) : theme_->muted);
    }
    for (const Scenery& item : layout_->board().scenery) {
      if (item.kind == Kind::label) near(item.name, layout_->at(item.lines[0][0]), font, theme_->map_ink);
    }
    for (const Feature& feature : view.terrain) {
      if (feature.runs())
        along({.kind = feature.kind == Ground::stream ? Kind::river : Kind::ridge,
               .name = feature.name,
               .lines = {feature.line}},
              font);
      if (!feature.runs())
        near(feature.name, layout_->polygon(feature.line).boundingRect().center(), font, theme_->map_ink);
    }
    return std::move(placed_);
  }

  [[nodiscard]] MapName measure(const std::string& text, const QFont& font, const QColor& colour) const {
    return {qs(text), shaped_for(qs(text), font),
            colour,   {0, 0, width_of(qs(text), font), font.pixelSize() * 0.95},
            0,        theme_->land};
  }

  [[nodiscard]] QRectF dot_of(const Scenery& item) const {
    const double radius = cell_ * (item.side ? 0.075 : 0.028);
    return {layout_->at(item.lines[0][0]) - QPointF(radius, radius), QSizeF(radius * 2, radius * 2)};
  }

  [[nodiscard]] bool is_free(const QRectF& box) const {
    return layout_->sheet().contains(box) &&
           std::ranges::none_of(taken_, [&box](const QRectF& other) { return other.intersects(box); });
  }

  void claim(const MapName& name) {
    for (const QRectF& box : name.footprint()) taken_.push_back(box);
    placed_.names.push_back(name);
  }

  bool try_at(MapName name, QPointF centre) {
    if (name.font.pixelSize() < smallest_readable) return false;
    name.box.moveCenter(centre);
    const bool fits =
        std::ranges::all_of(name.footprint(), [this](const QRectF& box) { return is_free(box); });
    if (fits) claim(name);
    return fits;
  }

  bool try_beside(const MapName& name, const QRectF& dot) {
    const double x = ((name.box.width() + dot.width()) / 2) + (cell_ * 0.025);
    const double y = ((name.box.height() + dot.height()) / 2) + (cell_ * 0.012);
    const auto ways = {QPointF(x, 0),       QPointF(0, -y),       QPointF(0, y),
                       QPointF(-x, 0),      QPointF(x * 0.8, -y), QPointF(-x * 0.8, -y),
                       QPointF(x * 0.8, y), QPointF(-x * 0.8, y)};
    return std::ranges::any_of(ways, [&](QPointF way) { return try_at(name, dot.center() + way); });
  }

  void place_name(const Place& place) {
    QRectF strip = layout_->name_strip(place);
    // A drawn area is wider than its counters, and has a longer name than a letter.
    if (place.clearance > 0) strip.adjust(-cell_ * 0.3, 0, cell_ * 0.3, 0);
    QFont font = shaped_for(qs(place.name), sans(cell_ * (place.clearance > 0 ? 0.17 : 0.21), true));
    const double width = width_of(qs(place.name), font);
    if (width > strip.width())
      font.setPixelSize(qRound(std::max({smallest_readable, static_cast<double>(SmallestText::now()),
                                         font.pixelSize() * strip.width() / width * 0.95})));
    MapName name = measure(
        width > strip.width()
            ? QFontMetricsF(font).elidedText(qs(place.name), Qt::ElideRight, strip.width()).toStdString()
            : place.name,
        font, theme_->grid);
    name.box.moveTopLeft({strip.left(), strip.center().y() - (name.box.height() / 2)});
    if (place.clearance > 0) name.box.moveCenter(strip.center());
    if (layout_->board().picture) name.colour = theme_->map_ink;
    // A capital cannot be left off, so a letter that would sit on its star takes the other corner.
    for (const Scenery& item : layout_->board().scenery) {
      if (item.kind == Kind::town && item.side && name.box.intersects(dot_of(item)))
        name.box.moveRight(strip.right());
    }
    claim(name);
  }

  // A room's type cannot shrink, so the name follows the area's letter, and the next area's makes way.
  void push_in(MapName name, const QRectF& strip) {
    name.box.moveTopLeft({strip.left(), strip.center().y() - (name.box.height() / 2)});
    for (MapName& letter : placed_.names) {
      if (!letter.box.intersects(name.box)) continue;
      if (letter.box.left() < strip.center().x()) {
        name.box.moveLeft(letter.box.right() + 3);
      } else {
        letter.box.moveLeft(name.box.right() + 6);
        taken_.push_back(letter.box);
      }
    }
    claim(name);
  }

  void capital(const Scenery& item, const Side& side) {
    const QColor colour = theme_->readable(QColor(qs(side.colour)));
    const QRectF star = dot_of(item);
    const bool in_the_open =
        std::ranges::none_of(covered_, [&star](const QRectF& box) { return box.intersects(star); });
    if (in_the_open) {
      taken_.push_back(star);
      placed_.towns.push_back({star.center(), star.width() / 2, colour, true});
      if (try_beside(measure(item.name, sans(cell_ * 0.145, true), colour), star)) return;
    }
    // With armies on the city, its name joins the area's letter.
    const Place* place = layout_->board().places.find(layout_->place_at(star.center()));
    for (double size = cell_ * 0.145; place != nullptr && size >= smallest_readable;) {
      const MapName name = measure(item.name, sans(size--, true), colour);
      const QRectF strip = layout_->name_strip(*place);
      if (try_at(name, {strip.right() + (cell_ * 0.02) - (name.box.width() / 2), strip.center().y()})) return;
      if (size < SmallestText::now()) return push_in(name, strip);
    }
  }

  // The story uses its name, so it is shown even when counters stand on it.
  void landmark(const Landmark& point) {
    const double radius = cell_ * 0.035;
    QRectF dot(layout_->at(point.at) - QPointF(radius, radius), QSizeF(radius * 2, radius * 2));
    placed_.towns.push_back({dot.center(), radius, theme_->map_ink, false});
    const MapName name = measure(point.name, sans(cell_ * 0.16, true), theme_->map_ink);
    if (try_beside(name, dot)) return;
    for (const QRectF& counter : covered_)
      dot |= counter.intersects(dot.adjusted(-cell_ / 3, -cell_ / 5, cell_ / 3, cell_ / 5)) ? counter : dot;
    try_beside(name, dot);
  }

  void town(const Scenery& item) {
    const QRectF dot = dot_of(item);
    if (try_beside(measure(item.name, serif(cell_ * 0.17), theme_->map_ink), dot)) {
      placed_.towns.push_back({dot.center(), dot.width() / 2, theme_->map_ink, false});
    }
  }

  [[nodiscard]] QColor water_ink() const { return blend(theme_->river, theme_->map_ink, 0.42); }

  void region(const Scenery& item) {
    const bool sea = item.kind == Kind::sea_label;
    QFont font = serif(std::min(cell_ * 0.2 * item.size, 200.0), sea || item.angle != 0);
    if (!font.italic() && !has_joined_letters(qs(item.name)))
      font.setLetterSpacing(QFont::AbsoluteSpacing, cell_ * 0.05);
    MapName name = measure(item.name, font,
                           sea ? water_ink() : blend(theme_->land, theme_->grid, font.italic() ? 1 : 0.62));
    name.angle = item.angle;
    if (sea) name.halo = theme_->sea;
    if (layout_->board().grid) name.colour = theme_->map_ink;
    std::ignore = std::ranges::any_of(std::array{0.0, -0.2, 0.2}, [&](double shift) {
      return try_at(name, layout_->at(item.lines[0][0]) + QPointF(0, shift * cell_));
    });
  }

  // Beside the straightest free stretch of a river or ridge.
  void along(const Scenery& item, const QFont& font) {
    if (item.name.empty()) return;
    MapName name = measure(item.name, font, item.kind == Kind::river ? water_ink() : theme_->grid);
    const Course course(layout_->polygon(item.lines[0]));
    const double half = name.box.width() / std::max(1.0, course.length()) / 2;
    for (const double middle : {0.5, 0.62, 0.38, 0.74, 0.26, 0.85, 0.15}) {
      if (course.length() < 1 || middle < half || middle + half > 1) continue;
      QLineF stretch(course.point_at(middle - half), course.point_at(middle + half));
      if (stretch.length() < name.box.width() * 0.86) continue;
      if (stretch.dx() < 0) stretch = {stretch.p2(), stretch.p1()};
      name.angle = -stretch.angle();
      const QPointF up = QPointF(stretch.dy(), -stretch.dx()) / stretch.length() *
                         (layout_->board().table ? layout_->scale() + (font.pixelSize() * 0.5)
                                                 : cell_ * (item.kind == Kind::river ? 0.12 : 0.22));
      if (try_at(name, stretch.center() + up) || try_at(name, stretch.center() - up)) return;
    }
  }

  const BoardLayout* layout_;
  const Theme* theme_;
  double cell_;
  std::vector<QRectF> covered_;
  std::vector<QRectF> taken_;
  MapNames placed_;
};

// The same for a file, where speed matters less than sharpness.
void outline_name(QPainter& painter, const MapName& name) {
  QPainterPath letters;
  letters.addText(-name.box.width() / 2, name.font.pixelSize() * 0.3, name.font, name.text);
  letters =
      QTransform::fromTranslate(name.box.center().x(), name.box.center().y()).rotate(name.angle).map(letters);
  painter.strokePath(
      letters, QPen(name.halo, name.font.pixelSize() * 0.22, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  painter.fillPath(letters, name.colour);
}

// The halo is the letters stamped all round themselves, which is many times quicker than outlining them.
void paint_name(QPainter& painter, const MapName& name) {
  const QRect box({}, name.reach().size());
  QPainterPath letters;
  letters.addText(-name.box.width() / 2, name.font.pixelSize() * 0.3, name.font, name.text);
  letters = QTransform::fromTranslate(box.width() / 2.0, box.height() / 2.0).rotate(name.angle).map(letters);
  QPixmap inked(box.size() * painter.device()->devicePixelRatio());
  inked.setDevicePixelRatio(painter.device()->devicePixelRatio());
  inked.fill(Qt::transparent);
  QPainter on_inked(&inked);
  on_inked.setRenderHint(QPainter::Antialiasing);
  on_inked.fillPath(letters, name.colour);
  on_inked.end();
  QPixmap halo = inked.copy();
  QPainter on_halo(&halo);
  on_halo.setCompositionMode(QPainter::CompositionMode_SourceIn);
  on_halo.fillRect(box, name.halo);
  on_halo.end();
  const int spread = std::max(1, qRound(name.font.pixelSize() * 0.11));
  // Large letters have strokes that are thick enough to cover the gaps.
  const int step = spread > 3 ? 2 : 1;
  for (int x = -spread; x <= spread; x += step) {
    for (int y = -spread; y <= spread; y += step) {
      if ((x * x) + (y * y) <= (spread * spread) + step) painter.drawPixmap(x, y, halo);
    }
  }
  painter.drawPixmap(0, 0, inked);
  // Small serifs need a little more weight than their outlines give.
  painter.setOpacity(0.6);
  if (name.font.weight() < QFont::DemiBold) painter.drawPixmap(0, 0, inked);
}

}  // namespace

std::vector<QRectF> MapName::footprint() const {
  if (angle == 0) return {box};
  const QTransform turn = QTransform::fromTranslate(box.center().x(), box.center().y()).rotate(angle);
  const int parts = std::max(1, qCeil(box.width() / box.height()));
  std::vector<QRectF> boxes;
  for (int part = 0; part < parts; ++part) {
    QRectF square(0, 0, box.height(), box.height());
    square.moveCenter(turn.map(QPointF(box.width() * (((part + 0.5) / parts) - 0.5), 0)));
    boxes.push_back(square);
  }
  return boxes;
}

QRect MapName::reach() const {
  const double pad = font.pixelSize() * 0.45;
  const QRectF padded(0, 0, box.width() + (2 * pad), box.height() + (2 * pad));
  const QSize size = QTransform().rotate(angle).mapRect(padded).size().toSize();
  return {(box.center() - QPointF(size.width(), size.height()) / 2).toPoint(), size};
}

QRect TownMark::reach() const {
  return QRectF(at - QPointF(radius, radius) * 1.3, at + QPointF(radius, radius) * 1.3).toAlignedRect();
}

MapNames place_names(const BoardLayout& layout, const std::vector<Piece>& pieces, const View& view,
                     const Theme& theme) {
  return Placer(layout, theme).place(pieces, view);
}

void paint_names(QPainter& painter, const MapNames& names, const QRegion& region) {
  for (const MapName& name : names.names) {
    if (!region.intersects(name.reach())) continue;
    if (!can_cache_for(painter)) {
      outline_name(painter, name);
      continue;
    }
    const QString key = QStringLiteral("name/%1/%2/%3/")
                            .arg(name.colour.rgba())
                            .arg(name.font.pixelSize())
                            .arg(qRound(name.angle * 10));
    paint_cached(painter, name.reach(), key + name.text, [&name](QPainter& on) { paint_name(on, name); });
  }
  painter.setPen(Qt::NoPen);
  for (const TownMark& town : names.towns) {
    if (!region.intersects(town.reach())) continue;
    painter.setBrush(town.colour);
    if (town.capital) {
      paint_star(painter, town.at, town.radius * 1.1);
    } else {
      painter.drawEllipse(town.at, town.radius, town.radius);
    }
  }
}

}  // namespace sandtable
