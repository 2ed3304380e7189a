#include "paint/map/tokens.hpp"

#include <QPainter>
#include <QPainterPath>
#include <QRegularExpression>
#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>

#include "paint/kit/artwork_image.hpp"
#include "paint/kit/marks.hpp"
#include "paint/kit/prose.hpp"
#include "paint/kit/strings.hpp"
#include "paint/kit/symbols.hpp"
#include "paint/map/counter_names.hpp"
#include "paint/map/counters.hpp"

namespace sandtable {
namespace {

constexpr double line_height = 1.15;

QString without_number(const UnitView& unit) {
  static const QRegularExpression number(R"(\s+\d+$)");
  return qs(unit.name).remove(number);
}

class TokenPlacer {
 public:
  TokenPlacer(const BoardLayout& layout, const View& view, const CounterStyle& style)
      : layout_(&layout),
        view_(&view),
        style_(&style),
        size_(std::round(layout.cell() * 0.34 * style.size)),
        font_(sans(std::max(10.0, layout.cell() * 0.135 * std::sqrt(style.size)), true)) {
    const QFont names = sans(layout.cell() * 0.16, true);
    for (const Landmark& point : view.landmarks) {
      const double height = names.pixelSize() * 1.1;
      taken_.emplace_back(layout.at(point.at) - QPointF(height / 3, height / 2),
                          QSizeF(QFontMetricsF(names).horizontalAdvance(qs(point.name)) + height, height));
    }
  }

  void add(const UnitView& unit) {
    const QPointF wanted = layout_->at(spot_of(unit.at).value_or(Spot()).at);
    const bool alone = contains(style_->fanned, unit.id);
    if (const std::optional<std::size_t> like = nearest_stack(unit, wanted, true); like && !alone)
      return stack(unit, *like);
    Piece piece{.unit = &unit, .name = name_lines(unit, *view_, font_, name_width(), 3)};
    if (const QString state = caption_for(unit); !state.isEmpty() && !unit.is(last_seen_condition))
      piece.name << state;
    if (place(piece, wanted, alone ? far : near)) return;
    const std::optional<std::size_t> other = nearest_stack(unit, wanted, false);
    if (other && !alone) return stack(unit, *other);
    if (!place(piece, wanted, far)) put(piece, wanted);
  }

  void add(const FactView& fact) {
    const QPointF wanted = layout_->at(spot_of(fact.at).value_or(Spot()).at);
    Piece piece{.fact = &fact,
                .name = wrapped(start_of(qs(fact.label.empty() ? fact.text : fact.label), 48), font_,
                                name_width(), 3)};
    if (!place(piece, wanted, far)) put(piece, wanted);
  }

  std::vector<Piece> finish() {
    pieces_.insert(pieces_.begin(), buried_.begin(), buried_.end());
    return std::move(pieces_);
  }

 private:
  // In halves of a counter.
  static constexpr int near = 5;
  static constexpr int far = 22;

  // Names are measured as if they were shrunk, and these are not.
  [[nodiscard]] double name_width() const { return font_.pixelSize() * 5.2; }

  [[nodiscard]] std::optional<std::size_t> nearest_stack(const UnitView& unit, QPointF wanted,
                                                         bool alike) const {
    std::optional<std::size_t> best;
    double least = size_ * (alike ? 1 : 6);
    for (std::size_t index = 0; index < pieces_.size(); ++index) {
      const UnitView* top = pieces_[index].unit;
      const double distance = QLineF(wanted, wanted_[index]).length();
      if (distance >= least || top == nullptr || top->side != unit.side ||
          contains(style_->fanned, top->id) || (alike && without_number(*top) != without_number(unit)))
        continue;
      least = distance;
      best = index;
    }
    return best;
  }

  void stack(const UnitView& unit, std::size_t index) {
    Piece& top = pieces_[index];
    ++top.stacked;
    buried_.push_back({.unit = &unit, .box = top.box, .stacked = 0});
    if (const QStringList shared = wrapped(without_number(unit), font_, name_width(), 3);
        without_number(unit) == without_number(*top.unit) && shared.size() <= top.name.size())
      top.name = shared;
  }

  void size_up(Piece& piece, QPointF centre) const {
    const double size = piece.unit != nullptr && piece.unit->picture ? size_ * 1.6 : size_;
    piece.box = QRect((centre - QPointF(size, size) / 2).toPoint(), QSizeF(size, size).toSize());
    double width = 0;
    for (const QString& line : piece.name)
      width = std::max(width, QFontMetricsF(shaped_for(line, font_)).horizontalAdvance(line));
    width = std::ceil(std::min(width, name_width() * 1.6)) + 6;
    piece.caption = QRect(
        QPointF(centre.x() - (width / 2), piece.box.bottom() + 3).toPoint(),
        QSizeF(width, font_.pixelSize() * line_height * static_cast<double>(piece.name.size())).toSize());
  }

  // With room for the numbers on its shoulders.
  [[nodiscard]] QRectF reach_of(const Piece& piece) const {
    return piece.box.adjusted(-2, -size_ * 0.25, size_ * 0.3, 0) | piece.caption;
  }

  void put(Piece piece, QPointF wanted, QPointF shift = {}) {
    size_up(piece, wanted);
    piece.box.translate(shift);
    piece.caption.translate(shift);
    taken_.push_back(reach_of(piece));
    wanted_.push_back(wanted);
    pieces_.push_back(std::move(piece));
  }

  bool place(Piece piece, QPointF wanted, int rings) {
    size_up(piece, wanted);
    const QRectF reach = reach_of(piece);
    // One that is out of the part on show stays there.
    const QRectF sheet = layout_->sheet().contains(wanted) ? layout_->sheet() : QRectF(-1e6, -1e6, 2e6, 2e6);
    for (int ring = 0; ring <= rings; ++ring) {
      const int ways = std::max(1, ring * 6);
      for (int way = 0; way < ways; ++way) {
        const double angle = std::numbers::pi * (0.5 + (2.0 * way / ways));
        const QPointF shift = (QPointF(std::cos(angle), std::sin(angle)) * ring * size_ / 2).toPoint();
        const QRectF box = reach.translated(shift);
        if (!sheet.contains(box) ||
            std::ranges::any_of(taken_, [&box](const QRectF& other) { return other.intersects(box); }))
          continue;
        put(std::move(piece), wanted, shift);
        return true;
      }
    }
    return false;
  }

  const BoardLayout* layout_;
  const View* view_;
  const CounterStyle* style_;
  double size_;
  QFont font_;
  std::vector<Piece> pieces_;
  std::vector<QPointF> wanted_;
  std::vector<Piece> buried_;
  std::vector<QRectF> taken_;
};

void paint_name(QPainter& painter, const Piece& piece, const QColor& ink, const Theme& theme) {
  if (piece.name.isEmpty()) return;
  paint_card(painter, piece.caption, 3, with_alpha(theme.land, 215));
  QRectF line(piece.caption.topLeft(),
              QSizeF(piece.caption.width(), piece.caption.height() / static_cast<double>(piece.name.size())));
  painter.setPen(ink);
  for (const QString& text : piece.name) {
    paint_fitted(painter, line.adjusted(2, 0, -2, 0), text, sans(line.height() / line_height, true),
                 Qt::AlignHCenter);
    line.translate(0, line.height());
  }
}

// Its picture, or else its symbol.
void paint_device(QPainter& painter, const Piece& piece, const Side& side, const QColor& ink) {
  const QRectF& box = piece.box;
  if (piece.unit != nullptr && piece.unit->picture) {
    const Artwork& picture = piece.unit->picture;
    QRectF frame({}, QSizeF(picture.width, picture.height).scaled(box.size() * 0.84, Qt::KeepAspectRatio));
    frame.moveCenter(box.center());
    return paint_artwork(painter, frame, frame, picture, Detail::counter);
  }
  std::string symbol = piece.unit != nullptr ? symbol_for(piece.unit->kind, piece.unit->name)
                                             : symbol_for({}, piece.name.join(' ').toStdString());
  if (symbol.empty()) symbol = side.id ? "troops" : "flag";
  // A pointed shape has less room inside it.
  const double inset = box.height() * (side.shape == "diamond" || side.shape == "triangle" ? 0.3 : 0.22);
  paint_symbol(painter,
               box.marginsRemoved(QMarginsF() + inset)
                   .translated(0, side.shape == "triangle" ? box.height() * 0.14 : 0),
               symbol, ink);
}

}  // namespace

std::vector<Piece> lay_out_tokens(const BoardLayout& layout, const View& view, const CounterStyle& style) {
  TokenPlacer placer(layout, view, style);
  for (const UnitView& unit : view.units) {
    if (unit.at) placer.add(unit);
  }
  for (const FactView& fact : view.facts) {
    if (fact.at) placer.add(fact);
  }
  return placer.finish();
}

void paint_token(QPainter& painter, const Piece& piece, const View& view, bool ringed, const Theme& theme) {
  const UnitView* unit = piece.unit;
  const Side& side = view.side_or_neutral(unit != nullptr ? unit->side : SideId());
  const QRectF& box = piece.box;
  const double size = box.height();
  const bool faint = unit != nullptr && (unit->is(last_seen_condition) || unit->is(hidden_condition));
  const bool hollow = unit == nullptr || faint || !side.id || unit->is(flipped_condition);
  const bool secret = unit != nullptr ? unit->is(hidden_condition) : piece.fact->secret;
  const QColor colour = side.id ? theme.fill(side) : theme.grid;
  const QColor ink = side.id ? theme.readable(colour) : theme.map_ink;
  const QPainterPath shape = side_shape(side.id ? side : Side{.shape = "circle"}, box);
  if (ringed)
    painter.strokePath(shape, QPen(theme.gold, size * 0.26, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  for (int under = std::min(piece.stacked, 3) - 1; under >= 0; --under) {
    const QPainterPath layer = shape.translated(under * size * 0.1, -under * size * 0.1);
    painter.fillPath(layer, hollow ? theme.card : colour);
    painter.strokePath(layer, QPen(hollow ? ink : QColor(Qt::white), std::max(1.2, size * 0.05),
                                   faint ? Qt::DashLine : Qt::SolidLine));
  }
  paint_device(painter, piece, side, hollow ? ink : ink_on(colour));
  paint_name(painter, piece, secret ? theme.secret : ink, theme);
  if (secret)
    paint_lock(painter, {box.left() - (size * 0.05), box.top() - (size * 0.15), size * 0.42, size * 0.42},
               theme.secret);
  if (piece.stacked > 1) return paint_stack_count(painter, box.topRight(), size * 0.52, piece.stacked, theme);
  if (unit == nullptr || unit->stats.empty()) return;
  const double height = std::max(size * 0.5, SmallestText::now() * 1.2);
  QRectF disc(0, 0, height * (unit->stats.front().value > 9 ? 1.45 : 1), height);
  disc.moveCenter(box.bottomRight() - QPointF(size * 0.05, height * 0.4));
  paint_stat(painter, disc, unit->stats.front(), theme);
}

}  // namespace sandtable
