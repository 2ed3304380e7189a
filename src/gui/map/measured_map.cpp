#include "gui/map/measured_map.hpp"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <cmath>

#include "gui/document/game_document.hpp"
#include "gui/kit/look.hpp"
#include "gui/map/map_panner.hpp"
#include "paint/kit/strings.hpp"
#include "paint/map/tape.hpp"

namespace sandtable::gui {
namespace {

// Round the table, in inches, for its scale.
constexpr double margin = 1.8;
constexpr double closest = 5;

}  // namespace

MeasuredMap::MeasuredMap(GameDocument& document) : PlayMap(document) {}

void MeasuredMap::refresh() {
  const std::vector<UnitId> others = others_;
  const bool first = view() == nullptr;
  PlayMap::refresh();
  for (const UnitId& id : others) {
    if (in_hand() && std::ranges::count(view()->offers, id, &Offer::counter) > 0) others_.push_back(id);
  }
  if (first) show_window();
}

void MeasuredMap::pick_up(const UnitId& unit) {
  others_.clear();
  forget_measures();
  PlayMap::pick_up(unit);
}

void MeasuredMap::add_to_hand(const UnitId& unit) {
  if (unit == in_hand()) return put_down();
  if (!in_hand() || view()->units.at(in_hand()).side != view()->units.at(unit).side) return pick_up(unit);
  std::vector<UnitId> held = others_;
  if (std::erase(held, unit) == 0) held.push_back(unit);
  held.insert(held.begin(), in_hand());
  hold(held);
}

// A leader who rides with one of them goes along without being held.
void MeasuredMap::hold(const std::vector<UnitId>& units) {
  std::vector<UnitId> held = units;
  std::erase_if(held,
                [&](const UnitId& id) { return contains(units, view()->units.at(id).figures.carrier); });
  pick_up(held.empty() ? UnitId() : held.front());
  if (!held.empty()) others_.assign(held.begin() + 1, held.end());
  PlayMap::pick_up(in_hand());
}

void MeasuredMap::forget_measures() {
  marches_.clear();
  reading_.clear();
  update();
}

bool MeasuredMap::is_ringed(const UnitView& unit) const {
  return contains(others_, unit.id) || PlayMap::is_ringed(unit);
}

void MeasuredMap::use(Tool tool) {
  tool_ = tool;
  put_down();
}

Point MeasuredMap::inches(QPointF pixel) const {
  const std::optional<BoardLayout>& layout = board_layout();
  return layout ? layout->point_at(pixel) : Point();
}

const UnitView* MeasuredMap::unit_at(QPointF pixel) const {
  const Piece* piece = piece_at(pixel);
  return piece != nullptr ? piece->unit : nullptr;
}

Spot MeasuredMap::held_spot() const {
  return spot_of(view()->units.at(in_hand()).at).value_or(Spot());
}

bool MeasuredMap::can_march() const {
  return in_hand() && may_move(in_hand());
}

bool MeasuredMap::may_move(const UnitId& unit) const {
  return std::ranges::any_of(view()->offers, [&unit](const Offer& offer) {
    return offer.counter == unit && offer.field("to") != nullptr;
  });
}

Value MeasuredMap::move_to(const Spot& to) const {
  return Value::object({{"do", "move"}, {"unit", in_hand()}, {"to", place_of(to)}})
      .set_some("with", list_of(others_));
}

Value MeasuredMap::command_at(QPointF pixel, bool dragged) const {
  if (!in_hand() || (!dragged && !can_march())) return {};
  const UnitView* under = unit_at(pixel);
  const bool enemy =
      under != nullptr && under->side != view()->units.at(in_hand()).side && under->figures.label != "-";
  if (enemy && others_.empty() && (dragged || badges().contains(under->id)))
    return Value::object({{"do", "charge"}, {"unit", in_hand()}, {"target", under->id}});
  if (dragged) return move_to({inches(pixel) + grip_});
  return under != nullptr ? Value() : move_to({inches(pixel)}).set("towards", true);
}

void MeasuredMap::measure() {
  marches_.clear();
  reading_.clear();
  barred_ = false;
  const Game& game = document().game();
  const Value command = tool_ == Tool::hand && (drag_ == Drag::none || drag_ == Drag::units)
                            ? command_at(pointer_, dragged_)
                            : Value();
  if (drag_ == Drag::ruler)
    reading_ = tr("%1 in").arg(qs(in_tenths((inches(pointer_) - inches(pressed_)).length())));
  if (!command.is_null()) marches_ = game.book().rules->marches(game.world(), {{command}}, view()->viewer);
  if (!marches_.empty()) {
    const auto stuck = std::ranges::find_if(marches_, [](const March& march) { return !march.bar.empty(); });
    barred_ = stuck != marches_.end();
    reading_ = qs(barred_ ? stuck->words + ". " + stuck->bar : marches_.front().words);
  }
  update();
}

void MeasuredMap::send(const Value& command) {
  forget_measures();
  if (!command.is_null() && !document().busy()) document().submit({command});
}

void MeasuredMap::wheel(int degrees) {
  if (!in_hand()) {
    Q_EMIT complaint(tr("Pick a unit up first."));
    return;
  }
  send(move_to({held_spot().at, held_spot().facing.value_or(0) + degrees}));
}

const Feature* MeasuredMap::feature_at(Point point) const {
  const Feature* found = nullptr;
  // The smaller things lie on the larger.
  for (const Ground kind :
       {Ground::woods, Ground::clearing, Ground::hill, Ground::stream, Ground::road, Ground::house}) {
    for (const Feature& feature : view()->terrain) {
      bool on_it = !feature.runs() && encloses(feature.line, point);
      for (std::size_t i = 1; feature.runs() && i < feature.line.size(); ++i)
        on_it = on_it || (nearest_on(feature.line[i - 1], feature.line[i], point) - point).length() < 1;
      if (on_it && feature.kind == kind) found = &feature;
    }
  }
  return found;
}

void MeasuredMap::press_on(const UnitView& unit, bool adds) {
  // The tape would tell the room a card's pace, or where a hidden unit is.
  if (unit.is(last_seen_condition) || (unit.kind == "card" && view()->situation.private_to == unit.side)) {
    if (!document().may_see(unit.side))
      return document().ask_to_see(unit.side, [this, id = unit.id] { pick_up(id); });
  }
  if (adds) return add_to_hand(unit.id);
  const auto is_held = [this](const UnitId& id) { return id && (id == in_hand() || contains(others_, id)); };
  // A group can be taken by a leader who rides with it.
  if (!is_held(unit.id) && (others_.empty() || !is_held(unit.figures.carrier))) pick_up(unit.id);
  drag_ = Drag::units;
  grip_ = held_spot().at - inches(pressed_);
}

void MeasuredMap::mousePressEvent(QMouseEvent* event) {
  Q_EMIT pressed();
  pressed_ = pointer_ = event->position();
  dragged_ = false;
  drag_ = Drag::none;
  const UnitView* unit = unit_at(pressed_);
  if (view()->on_a_real_table()) {
    if (unit != nullptr) Q_EMIT named(unit->id);
  } else if (event->button() != Qt::LeftButton) {
    drag_ = Drag::view;
  } else if (tool_ == Tool::ruler || event->modifiers().testFlag(Qt::ControlModifier)) {
    drag_ = Drag::ruler;
  } else if (const Feature* feature = tool_ == Tool::terrain ? feature_at(inches(pressed_)) : nullptr) {
    drag_ = Drag::terrain;
    feature_ = feature->id;
    grip_ = middle_of(feature->line) - inches(pressed_);
  } else if (unit != nullptr && badges().contains(unit->id)) {
    Q_EMIT aimed(UnitId(unit->id));
  } else if (unit != nullptr) {
    press_on(*unit, event->modifiers().testFlag(Qt::ShiftModifier));
  } else {
    drag_ = Drag::lasso;
  }
}

void MeasuredMap::mouseMoveEvent(QMouseEvent* event) {
  const QPointF last = std::exchange(pointer_, event->position());
  dragged_ = drag_ != Drag::none &&
             (dragged_ || (pointer_ - pressed_).manhattanLength() >= QApplication::startDragDistance() / 2.0);
  const Qt::CursorShape over_a_unit = dragged_ ? Qt::ClosedHandCursor : Qt::OpenHandCursor;
  setCursor(tool_ == Tool::hand && unit_at(pointer_) != nullptr ? over_a_unit : Qt::CrossCursor);
  if (view()->on_a_real_table()) return setCursor(Qt::ArrowCursor);
  if (drag_ == Drag::view) {
    slide_by(pointer_ - last);
  } else if (drag_ != Drag::none || in_hand()) {
    measure();
  }
}

void MeasuredMap::lasso(const QRectF& box) {
  std::vector<UnitId> caught;
  for (const Piece& piece : pieces()) {
    if (piece.unit == nullptr || !box.intersects(piece.box) ||
        std::ranges::count(view()->offers, piece.unit->id, &Offer::counter) == 0 ||
        (piece.unit->kind == "card" && !document().may_see(piece.unit->side)))
      continue;
    caught.push_back(piece.unit->id);
  }
  // One that cannot move would hold up all the rest.
  const auto stays = [this](const UnitId& id) { return !may_move(id); };
  if (!std::ranges::all_of(caught, stays)) std::erase_if(caught, stays);
  const SideId side = caught.empty() ? SideId() : view()->units.at(caught.front()).side;
  std::erase_if(caught, [&](const UnitId& id) { return view()->units.at(id).side != side; });
  hold(caught);
}

void MeasuredMap::mouseReleaseEvent(QMouseEvent* event) {
  pointer_ = event->position();
  const Drag drag = std::exchange(drag_, Drag::none);
  const bool dragged = std::exchange(dragged_, false);
  if (drag == Drag::view && !dragged) {
    can_march() ? send(move_to({held_spot().at, bearing(inches(pointer_) - held_spot().at)})) : put_down();
  } else if (drag == Drag::lasso && dragged) {
    lasso(QRectF(pressed_, pointer_).normalized());
  } else if (drag == Drag::lasso) {
    can_march() ? send(command_at(pointer_, false)) : put_down();
  } else if (drag == Drag::terrain && dragged) {
    const Value effect = Value::object(
        {{"kind", "terrain"}, {"feature", feature_}, {"to", place_of({inches(pointer_) + grip_})}});
    send(Value::object({{"do", "rule"}, {"effects", Value::List{effect}}}));
  } else if (drag == Drag::units && dragged) {
    const UnitView* under = unit_at(pointer_);
    if (under == nullptr || !badges().contains(under->id) || can_march())
      return send(command_at(pointer_, true));
    forget_measures();
    Q_EMIT aimed(UnitId(under->id));
  } else {
    forget_measures();
  }
}

void MeasuredMap::leaveEvent(QEvent* /*event*/) {
  if (drag_ == Drag::none) forget_measures();
}

void MeasuredMap::paint_measures(QPainter& painter, bool over) const {
  const std::optional<BoardLayout>& layout = board_layout();
  if (!layout || view()->on_a_real_table()) return;
  const Theme& theme = Theme::current();
  if (!over) {
    if (in_hand() && others_.empty() && !dragged_)
      paint_arc(painter, *layout, view()->units.at(in_hand()), *view(), theme);
    return;
  }
  for (const March& march : marches_)
    paint_march(painter, *layout, march, view()->units.at(march.unit), theme);
  if (drag_ == Drag::ruler) paint_ruler(painter, *layout, inches(pressed_), inches(pointer_), theme);
  painter.setPen(QPen(theme.ink, 1.5, Qt::DashLine));
  painter.setBrush(Qt::NoBrush);
  if (drag_ == Drag::lasso && dragged_) painter.drawRect(QRectF(pressed_, pointer_).normalized());
  if (const Feature* feature = drag_ == Drag::terrain ? view()->terrain.find(feature_) : nullptr) {
    const QPolygonF outline = layout->polygon(feature->line).translated(pointer_ - pressed_);
    feature->runs() ? painter.drawPolyline(outline) : painter.drawPolygon(outline);
  }
  if (!reading_.isEmpty()) paint_reading(painter, *layout, pointer_, reading_, barred_, theme);
}

// The last combat is shown under the rosters.
QRect MeasuredMap::board_box() const {
  return view()->on_a_real_table() ? rect().adjusted(0, 0, 0, -std::min(em(11.6), height() / 3)) : rect();
}

// The table starts at the top, which leaves the room below it for results.
void MeasuredMap::show_window() {
  if (view() == nullptr || width() < 1 || height() < 1) return;
  const Tabletop table = view()->board->table.value_or(Tabletop());
  const QSizeF whole(table.width + (2 * margin), table.depth + (2 * margin));
  const QSizeF shown = QSizeF(size()).scaled(whole, Qt::KeepAspectRatioByExpanding) / zoom_;
  const double spare = (whole.width() - shown.width()) / 2;
  corner_ = {spare < 0 ? spare - margin : std::clamp(corner_.x(), -margin, (spare * 2) - margin),
             std::clamp(corner_.y(), -margin,
                        std::max(0.0, whole.height() - (shown.height() * (zoom_ > 1 ? 0.8 : 1))) - margin)};
  look_at({corner_, shown});
}

void MeasuredMap::look_closer_and_slide(QPointF pixel, double times, QPointF shift) {
  if (view()->on_a_real_table()) return;
  const Point still = inches(pixel);
  const Point slid = still - inches(pixel + shift);
  const double was = std::exchange(zoom_, std::clamp(zoom_ * times, 1.0, closest));
  corner_ = QPointF(still.x, still.y) + (corner_ - QPointF(still.x, still.y)) * (was / zoom_) +
            QPointF(slid.x, slid.y);
  marches_.clear();
  reading_.clear();
  show_window();
}

void MeasuredMap::zoom(double times) {
  QRectF figures;
  for (const Piece& piece : pieces()) {
    if (piece.unit != nullptr && (!in_hand() || piece.unit->id == in_hand())) figures |= piece.box & rect();
  }
  look_closer(figures.isNull() ? QRectF(rect()).center() : figures.center(), times);
}

void MeasuredMap::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Plus) return zoom(1.5);
  if (!look_by_key(*this, event->key())) PlayMap::keyPressEvent(event);
}

void MeasuredMap::wheelEvent(QWheelEvent* event) {
  look_closer(event->position(), std::pow(1.25, event->angleDelta().y() / 120.0));
}

void MeasuredMap::resizeEvent(QResizeEvent* /*event*/) {
  show_window();
}

}  // namespace sandtable::gui
