#include "gui/map/map_view.hpp"

#include <QPaintEvent>
#include <QPainter>

#include "gui/kit/look.hpp"
#include "gui/kit/preferences.hpp"
#include "gui/kit/room_text.hpp"
#include "gui/map/map_inset.hpp"
#include "gui/map/map_panner.hpp"
#include "gui/map/map_tool.hpp"
#include "paint/kit/cached_drawing.hpp"
#include "paint/kit/marks.hpp"
#include "paint/kit/prose.hpp"
#include "paint/map/board_picture.hpp"
#include "paint/map/counters.hpp"
#include "paint/map/framing.hpp"
#include "paint/map/grid_ground.hpp"
#include "paint/map/ground.hpp"
#include "paint/map/no_board.hpp"
#include "paint/map/tape.hpp"
#include "paint/map/trails.hpp"

namespace sandtable::gui {
namespace {

// With its ring and its shadow.
QRect reach_of(const Piece& piece) {
  const double margin = piece.footprint.isEmpty()
                            ? (piece.box.height() * 0.36) + 6
                            : (std::min(piece.footprint.width(), piece.footprint.height()) * 0.75) + 6;
  return (piece.box | piece.caption).adjusted(-margin, -margin, margin, margin).toAlignedRect();
}

}  // namespace

MapView::MapView(QWidget* parent) : QWidget(parent), inset_(new MapInset(*this)) {
  setObjectName("map");
  setAccessibleName(tr("Map"));
  setAttribute(Qt::WA_OpaquePaintEvent);
  slide_.setStartValue(0.0);
  slide_.setEndValue(1.0);
  slide_.setDuration(450);
  slide_.setEasingCurve(QEasingCurve::InOutCubic);
  connect(&slide_, &QVariantAnimation::valueChanged, this, &MapView::update_what_changed);
}

void MapView::show_view(std::shared_ptr<const View> view, Moves moves) {
  const bool same_board = view_ && view_->board == view->board;
  const bool same_eyes = same_board && view_->viewer == view->viewer;
  std::map<UnitId, QRectF> before;
  for (const Piece& piece : pieces_) {
    if (piece.unit == nullptr || !same_eyes || moves == Moves::jump) continue;
    before.emplace(piece.unit->id, piece.box);
  }
  if (view_ && view_->landmarks != view->landmarks) forget_the_ground();
  // Under the umpire's hand it shifts only between one go and the next.
  const bool may_shift = !same_eyes || tools_.empty() || view_->situation.go != view->situation.go;
  if (!same_eyes || view_->situation.go != view->situation.go) style_.fanned.clear();
  view_ = std::move(view);
  const bool shifted = may_shift && frame();
  if (shifted) before.clear();
  const std::size_t look = view_->board ? look_of_ground(*view_) : 0;
  if (!same_board) trails_.clear();
  if (!same_board && open_places_) open_places_->clear();
  if (std::exchange(ground_look_, look) != look || !same_board) forget_the_ground();
  if (shifted) ground_.mark_stale();
  const Runs old_words = std::exchange(words_, view_->board ? Runs() : words_without_board(*view_));
  if ((view_->board && ground_.is_stale()) || !same_eyes || words_ != old_words) update();
  lay_out();

  slide_from(before);
  update_what_changed();
  QStringList units;
  for (const UnitView& unit : view_->units) units << describe_unit(unit, *view_);
  setAccessibleDescription(units.join(". "));
  if (shifted) Q_EMIT looked();
}

void MapView::slide_from(const std::map<UnitId, QRectF>& before) {
  std::map<UnitId, QRectF> moved;
  for (const Piece& piece : pieces_) {
    const auto from = piece.unit != nullptr ? before.find(piece.unit->id) : before.end();
    if (from != before.end() && from->second != piece.box) moved.insert(*from);
  }
  // The go often passes on straight after a move, and the counter must still finish its slide.
  if (moved.empty() && !before.empty()) return;
  slide_.stop();
  sliding_from_ = std::move(moved);
  if (!sliding_from_.empty() && isVisible()) slide_.start();
}

void MapView::show_selection(std::vector<UnitId> units, std::vector<PlaceId> open_places) {
  selected_ = std::move(units);
  open_places_ = std::move(open_places);
  update_what_changed();
}

void MapView::show_dragged(std::optional<DraggedPiece> piece) {
  dragged_ = std::move(piece);
  update_what_changed();
}

void MapView::show_reading(QString text, bool barred) {
  reading_ = std::move(text);
  barred_ = barred;
  update();
}

void MapView::show_routes(std::vector<Scenery> routes) {
  if (routes.empty() && routes_.empty()) return;
  routes_ = std::move(routes);
  frame();
  lay_out_afresh();
}

void MapView::show_trails(std::vector<debrief::Trail> trails) {
  if (std::ranges::equal(trails, trails_, {}, &debrief::Trail::stops, &debrief::Trail::stops)) return;
  QRectF reach;
  for (const std::vector<debrief::Trail>* either : {&trails, &trails_}) {
    for (const debrief::Trail& trail : *either) {
      for (const auto& [moment, place] : trail.stops) {
        if (layout_) reach |= QRectF(trail_point(*layout_, *view_, trail.unit, place), QSizeF(1, 1));
      }
    }
  }
  trails_ = std::move(trails);
  const double margin = layout_ ? (layout_->cell() * 0.1) + 2 : 0;
  changed_.repaint(reach.adjusted(-margin, -margin, margin, margin).toAlignedRect());
}

void MapView::show_badges(std::map<UnitId, QString> badges) {
  if (badges == badges_) return;
  badges_ = std::move(badges);
  update();
}

void MapView::lay_out() {
  pieces_.clear();
  layout_.reset();
  arrows_.clear();
  if (!view_ || !view_->board) return inset_->hide();
  const SmallestText smallest = smallest_text_in(*this);
  const BoardLayout& layout = layout_.emplace(*view_->board, board_box(), window_);
  if (view_->board->free) style_.size = preferences::counter_percent().get() / 100.0;
  if (routes_.empty()) pieces_ = lay_out_pieces(layout, *view_, style_);
  arrows_ = lay_out_arrows(layout, pieces_, *view_, Theme::current());
  inset_->refresh();
  looks_.clear();
  for (const Piece& piece : pieces_)
    looks_.push_back(look_of(piece, *view_) + (Theme::current().is_dark ? "/dark" : ""));
  std::vector<QRectF> around = mapped(pieces_, [&](const Piece& piece) { return piece.box | piece.caption; });
  if (around == named_around_ && !ground_.is_stale()) return;
  named_around_ = std::move(around);
  names_ = place_names(layout, pieces_, *view_, Theme::current());
}

QPointF MapView::centre_of(const PlaceId& place) const {
  return layout_ ? layout_->outline(place).boundingRect().center() : QPointF();
}

PlaceId MapView::place_at(QPointF point) const {
  return layout_ ? layout_->place_at(point) : PlaceId();
}

const UnitView* MapView::unit_at(QPointF pixel) const {
  const Piece* piece = piece_at(pixel);
  return piece != nullptr ? piece->unit : nullptr;
}

Point MapView::point_at(QPointF pixel) const {
  return layout_ ? layout_->point_at(pixel) : Point();
}

std::vector<QRectF> MapView::parts_to_keep_clear() const {
  std::vector<QRectF> parts;
  for (const Piece& piece : pieces_) parts.insert(parts.end(), {piece.box, piece.caption});
  if (inset_->isVisible()) parts.emplace_back(inset_->geometry());
  if (layout_ && !view_->situation.terrain_key.empty())
    parts.push_back(room_for_terrain_key(*layout_, rect()));
  return parts;
}

QRect MapView::room_kept_for_a_card() const {
  if (!hasMouseTracking() || !view_ || (view_->board && !view_->on_a_real_table())) return {};
  return rect().adjusted(0, height() - std::min(em(11.6), height() / 3), 0, 0);
}

QRect MapView::board_box() const {
  return rect().adjusted(0, 0, 0, -room_kept_for_a_card().height());
}

void MapView::mousePressEvent(QMouseEvent* event) {
  pointer_ = {event->position(), event->position()};
  const auto taker = std::ranges::find_if(tools_, [event](MapTool* tool) { return tool->press(*event); });
  if (taker == tools_.end()) return event->ignore();
  pressed_tool_ = *taker;
  for (MapTool* tool : tools_) {
    if (tool != pressed_tool_) tool->leave();
  }
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
  event->setAccepted(!tools_.empty());
  pointer_.at = event->position();
  if (pressed_tool_ != nullptr && is_a_drag(pointer_.at - pointer_.pressed_at)) pointer_.dragged = true;
  for (MapTool* tool : tools_) {
    if (pressed_tool_ == nullptr || tool == pressed_tool_) tool->move();
  }
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
  if (pressed_tool_ == nullptr) return event->ignore();
  pointer_.at = event->position();
  std::exchange(pressed_tool_, nullptr)->release();
  pointer_.dragged = false;
}

void MapView::leaveEvent(QEvent* /*event*/) {
  if (pressed_tool_ != nullptr) return;
  for (MapTool* tool : tools_) tool->leave();
}

void MapView::paint_measures(QPainter& painter, bool over) const {
  for (const MapTool* tool : tools_) tool->paint(painter, over);
  if (over && layout_ && !reading_.isEmpty())
    paint_reading(painter, *layout_, pointer_.at, reading_, barred_, Theme::current());
}

bool MapView::frame() {
  if (!following_ || !view_) return false;
  const QRectF part = routes_.empty() ? frame_the_fighting(*view_, size(), window_) : QRectF();
  return std::exchange(window_, part) != part;
}

void MapView::follow_the_fighting() {
  following_ = true;
  frame();
  lay_out_afresh();
  Q_EMIT looked();
}

void MapView::fan_out(const UnitId& unit) {
  const auto is_its = [&unit](const Piece& piece) { return piece.unit != nullptr && piece.unit->id == unit; };
  const Piece* own = first_that(pieces_, is_its);
  std::vector<UnitId> stack;
  for (const Piece& piece : pieces_) {
    if (own != nullptr && piece.unit != nullptr && piece.box == own->box) stack.push_back(piece.unit->id);
  }
  if (std::exchange(style_.fanned, stack) == stack) return;
  lay_out();
  update_what_changed();
}

void MapView::resizeEvent(QResizeEvent* /*event*/) {
  const bool shifted = frame();
  lay_out_afresh();
  if (shifted) Q_EMIT looked();
}

void MapView::lay_out_afresh() {
  ground_.mark_stale();
  slide_.stop();
  lay_out();
  update_what_changed();
  update();
}

void MapView::look_at(const QRectF& part) {
  const bool was_following = std::exchange(following_, false);
  if (std::exchange(window_, part) == part && !was_following) return;
  lay_out_afresh();
  Q_EMIT looked();
}

void MapView::look_closer_and_slide(QPointF pixel, double times, QPointF shift) {
  if (!layout_ || view_->on_a_real_table()) return;
  look_at(closer_part(*layout_, board_box(), pixel, times, shift));
}

void MapView::changeEvent(QEvent* event) {
  if (event->type() != QEvent::PaletteChange) return;
  forget_the_ground();
  lay_out();
  update_what_changed();
}

std::vector<std::pair<PlaceId, int>> MapView::lights() const {
  std::vector<std::pair<PlaceId, int>> lit;
  if (!routes_.empty()) return lit;
  std::vector<PlaceId> fights = view_->situation.clashes;
  for (const Combat& combat : view_->situation.combats) {
    if (combat.at && !contains(fights, combat.at)) fights.push_back(combat.at);
  }
  lit.reserve(fights.size());
  for (const PlaceId& place : fights) lit.emplace_back(place, 110);
  const PlaceId pointed_at = dragged_ ? place_at(dragged_->at) : PlaceId();
  for (const PlaceId& place : open_places()) lit.emplace_back(place, place == pointed_at ? 130 : 55);
  return lit;
}

void MapView::update_what_changed() {
  if (!layout_) return;
  std::vector<Patch> patches;
  patches.reserve(pieces_.size() + arrows_.size() + names_.names.size() + names_.towns.size());

  for (std::size_t i = 0; i < pieces_.size(); ++i)
    patches.push_back({reach_of(where_it_is_now(pieces_[i])), look_now(i)});
  for (const auto& [place, strength] : lights()) {
    const int edge = qCeil(layout_->cell() * 0.02) + 1;
    patches.push_back(
        {layout_->outline(place).boundingRect().toAlignedRect().adjusted(-edge, -edge, edge, edge),
         QString::number(strength)});
  }
  for (const DrawnArrow& arrow : arrows_)
    patches.push_back({arrow.reach(), QStringLiteral("%1/%2/%3")
                                          .arg(static_cast<int>(arrow.kind))
                                          .arg(arrow.colour.rgba())
                                          .arg(arrow.line.angle())});
  for (const MapName& name : names_.names) patches.push_back({name.reach(), name.text});
  for (const TownMark& town : names_.towns) patches.push_back({town.reach(), {}});
  changed_.show(std::move(patches));
}

bool MapView::is_ringed(const UnitView& unit) const {
  return contains(selected_.empty() ? view_->situation.acting : selected_, unit.id);
}

std::optional<QPointF> MapView::held_at(const UnitId& unit) const {
  return dragged_ && dragged_->unit == unit ? std::optional(dragged_->at) : std::nullopt;
}

void MapView::paintEvent(QPaintEvent* event) {
  const Theme& theme = Theme::current();
  const SmallestText smallest = smallest_text_in(*this);
  changed_.note_painted();
  QPainter painter(this);
  if (!layout_) {
    painter.fillRect(rect(), theme.land);
    if (!view_) return;
    paint_without_board(painter, board_box().size(), words_, theme);
    Q_EMIT painted();
    return;
  }
  const BoardLayout& layout = *layout_;
  const QPixmap& ground = ground_.picture(*this, [&](QPainter& on) {
    paint_ground(on, layout, *view_, theme);
    paint_terrain_key(on, layout, rect(), view_->situation.terrain_key, theme);
  });
  painter.setRenderHint(QPainter::Antialiasing);
  // Qt copies pictures several times faster when it need clip them only to a rectangle.
  for (const QRect& part : event->region()) {
    painter.setClipRect(part);
    painter.drawPixmap(0, 0, ground);
    paint_part(painter, layout, part);
  }
  Q_EMIT painted();
}

void MapView::forget_the_ground() {
  ground_.mark_stale();
  inset_->mark_stale();
}

void MapView::paint_part(QPainter& painter, const BoardLayout& layout, const QRect& part) {
  const Theme& theme = Theme::current();

  paint_marches(painter, layout, *view_, {trails_, routes_}, theme);
  for (const auto& [place, strength] : lights()) paint_light(painter, layout, place, strength, theme);
  paint_names(painter, names_, part);
  paint_measures(painter, false);
  const auto paint_arrows = [&](bool charges) {
    for (const DrawnArrow& arrow : arrows_) {
      if ((arrow.kind == Arrow::Kind::charge) == charges && part.intersects(arrow.reach()))
        paint_arrow(painter, arrow);
    }
  };
  paint_arrows(false);
  paint_pieces(painter, part);
  paint_arrows(true);
  paint_badges(painter, pieces_, badges_, layout.cell(), theme);
  paint_measures(painter, true);
}

Piece MapView::where_it_is_now(Piece piece) const {
  if (piece.fact != nullptr && dragged_ && dragged_->marker && dragged_->marker == piece.fact->step)
    piece.box.moveCenter(dragged_->at.toPoint());
  if (piece.unit == nullptr) return piece;
  QPointF shift;
  const auto from = sliding_from_.find(piece.unit->id);
  if (from != sliding_from_.end() && slide_.state() == QAbstractAnimation::Running) {
    shift = (from->second.center() - piece.box.center()) * (1 - slide_.currentValue().toDouble());
  }
  if (const std::optional<QPointF> held = held_at(piece.unit->id)) shift = *held - piece.box.center();
  // By whole pixels, so that the lettering does not shimmer.
  shift = shift.toPoint();
  piece.box.translate(shift);
  if (!piece.caption.isNull()) piece.caption.translate(shift);
  return piece;
}

void MapView::paint_pieces(QPainter& painter, const QRect& part) {
  // Those in the air go over those on the ground.
  for (const bool in_the_air : {false, true}) {
    for (std::size_t i = 0; i < pieces_.size(); ++i) {
      const Piece now = where_it_is_now(pieces_[i]);
      const QRect reach = reach_of(now);
      if ((now.box != pieces_[i].box) != in_the_air || now.stacked == 0 || !part.intersects(reach)) continue;
      paint_cached(painter, reach, look_now(i), [&](QPainter& on) {
        on.translate(-reach.topLeft());
        paint_piece(on, now, *view_, now.unit != nullptr && is_ringed(*now.unit), Theme::current());
      });
    }
  }
}

QString MapView::look_now(std::size_t piece) const {
  const bool ringed = pieces_[piece].unit != nullptr && is_ringed(*pieces_[piece].unit);
  return looks_[piece] + (ringed ? "/ringed" : "");
}

}  // namespace sandtable::gui
