#include "gui/map/play_map.hpp"

#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>

#include "gui/document/game_document.hpp"
#include "gui/map/map_panner.hpp"
#include "paint/kit/strings.hpp"
#include "paint/map/counters.hpp"
#include "shorthand/shorthand.hpp"

namespace sandtable::gui {

PlayMap::PlayMap(GameDocument& document)
    : document_(&document), panner_(document.view().on_a_table() ? nullptr : new MapPanner(*this)) {
  setFocusPolicy(Qt::StrongFocus);
  setMouseTracking(true);
}

void PlayMap::refresh() {
  const UnitId held = chosen_;
  show_view(document_->shared_view());
  has_more_to_do(held) ? pick_up(held) : put_down();
  QToolTip::hideText();
}

bool PlayMap::has_more_to_do(const UnitId& unit) const {
  return unit && std::ranges::count(view()->offers, unit, &Offer::counter) > 0;
}

bool PlayMap::aim_at(const PlaceId& place) {
  const auto target = std::ranges::find_if(
      badges(), [&](const auto& badge) { return view()->units.at(badge.first).at == place; });
  if (target == badges().end()) return false;
  const UnitId id = target->first;
  pick_up(chosen_);
  Q_EMIT aimed(id);
  return true;
}

void PlayMap::put_down() {
  // What must march before the go can end, such as a beaten army, is already in hand.
  const Situation& situation = view()->situation;
  pick_up(!situation.lit.empty() && !situation.acting.empty() ? situation.acting.front() : UnitId());
}

void PlayMap::ask_for(std::vector<PlaceId> places) {
  if (places == asked_for_) return;
  asked_for_ = std::move(places);
  asked_for_.empty() ? update_what_changed() : put_down();
}

std::vector<PlaceId> PlayMap::open_places() const {
  if (const Offer* order = chosen_ ? shorthand::order_that_moves(chosen_, *view()) : nullptr) {
    std::vector<PlaceId> places = order->fields.front().leads_to;
    std::erase(places, PlaceId());
    return places;
  }
  for (const Offer& offer : view()->offers) {
    const OfferField* unit = offer.field("unit");
    if (unit != nullptr && offer.field("to") != nullptr && contains(unit->choices, chosen_.str())) {
      return list_of(offer.field("to")->choices).ids<PlaceId>();
    }
  }
  return asked_for_;
}

const Piece* PlayMap::piece_at(QPointF point) const {
  // The last is on top. Figures are thin, so a near miss will do, and so will their label.
  for (const bool near : {false, true}) {
    const auto found = std::find_if(pieces().rbegin(), pieces().rend(), [point, near](const Piece& piece) {
      if (piece.footprint.isEmpty()) return piece.box.contains(point);
      Piece grown = piece;
      grown.footprint += near ? QSizeF(8, 8) : QSizeF(0, 0);
      return grown.outline().containsPoint(point, Qt::OddEvenFill) || (near && piece.caption.contains(point));
    });
    if (found != pieces().rend()) return &*found;
  }
  return nullptr;
}

void PlayMap::pick_up(const UnitId& unit) {
  chosen_ = unit;
  marker_.reset();
  pressed_at_.reset();
  dragged_to_.reset();
  update_what_changed();
  Q_EMIT picked(chosen_);
}

void PlayMap::take_the_next(bool backwards) {
  std::vector<UnitId> ready;
  for (const UnitView& unit : view()->units) {
    const bool is_secret =
        (unit.is(last_seen_condition) || unit.kind == "card") && !document_->may_see(unit.side);
    const bool may_act = std::ranges::any_of(view()->offers, [&unit](const Offer& offer) {
      const OfferField* field = offer.sealed ? nullptr : offer.field("unit");
      return !offer.aside &&
             (offer.counter == unit.id || (field != nullptr && contains(field->choices, unit.id.str())));
    });
    if (may_act && !is_secret) ready.push_back(unit.id);
  }
  if (ready.empty() || view()->on_a_real_table()) return;
  if (backwards) std::ranges::reverse(ready);
  const auto held = std::ranges::find(ready, chosen_);
  Q_EMIT pressed();
  pick_up(ready.end() - held > 1 ? *std::next(held) : ready.front());
  const QPointF place = centre_of(view()->units.at(chosen_).at);
  if (!QRectF(rect()).marginsRemoved(QMarginsF() + (width() / 8.0)).contains(place))
    slide_by(rect().center() - place);
}

void PlayMap::keyPressEvent(QKeyEvent* event) {
  if (event->key() != Qt::Key_Space) return MapView::keyPressEvent(event);
  take_the_next(event->modifiers().testFlag(Qt::ShiftModifier));
}

void PlayMap::mousePressEvent(QMouseEvent* event) {
  Q_EMIT pressed();
  if (event->button() != Qt::LeftButton) return put_down();
  const Piece* piece = piece_at(event->position());
  const UnitView* unit = piece != nullptr ? piece->unit : nullptr;
  const PlaceId place = place_at(event->position());
  if (!chosen_ && contains(asked_for_, place)) {
    Q_EMIT place_chosen(place);
    return;
  }
  if (aim_at(place)) return;
  // One that has moved is let go by a click on bare ground.
  if (unit == nullptr && has_more_to_do(chosen_) && open_places().empty()) return put_down();
  // A counter in hand goes where it may, or onto an enemy. Otherwise a click on a counter picks that one up.
  if (chosen_ &&
      (unit == nullptr || contains(open_places(), place) ||
       (unit->side != view()->units.at(chosen_).side && unit->at == view()->units.at(chosen_).at))) {
    return drop(place);
  }
  if (piece == nullptr && panner_ != nullptr) panner_->grip(event->position());
  if (piece != nullptr && piece->fact != nullptr) {
    marker_ = piece->fact->step;
    pressed_at_ = event->position();
  }
  if (unit == nullptr) return;
  if ((unit->is(last_seen_condition) || view()->situation.sealed) && !document_->privacy().allows_secrets()) {
    return document_->privacy().with_secrets([this, id = unit->id] { pick_up(id); });
  }
  pick_up(unit->id);
  pressed_at_ = event->position();
}

void PlayMap::mouseMoveEvent(QMouseEvent* event) {
  const Piece* piece = piece_at(event->position());
  setCursor(piece != nullptr && piece->unit != nullptr ? Qt::OpenHandCursor : Qt::ArrowCursor);
  if (!pressed_at_ || (!dragged_to_ && (event->position() - *pressed_at_).manhattanLength() <
                                           QApplication::startDragDistance()))
    return;
  setCursor(Qt::ClosedHandCursor);
  dragged_to_ = event->position();
  update_what_changed();
}

void PlayMap::mouseReleaseEvent(QMouseEvent* event) {
  pressed_at_.reset();
  if (const auto marker = std::ranges::find(view()->facts, marker_, &FactView::step);
      marker_ && marker != view()->facts.end()) {
    const PlaceId place = pointed_at();
    if (place)
      document_->submit({Value::object({{"do", "pin"}, {"step", *marker_}, {"to", place}})
                             .set_some("label", marker->label)});
    return put_down();
  }
  if (dragged_to_ && !aim_at(place_at(event->position()))) drop(place_at(event->position()));
}

void PlayMap::drop(const PlaceId& place) {
  const UnitId unit = chosen_;
  // A counter that has had its move is taken to a lit place only to say where the argument sends it.
  const bool may_move = std::ranges::any_of(view()->offers, [&unit](const Offer& offer) {
    return offer.field("unit") != nullptr && contains(offer.field("unit")->choices, unit.str());
  });
  if (!may_move && contains(asked_for_, place)) {
    put_down();
    Q_EMIT place_chosen(place);
    return;
  }
  place&& has_more_to_do(unit) ? pick_up(unit) : put_down();
  if (!place || !unit || document_->busy()) return;
  if (place == view()->units.at(unit).at) {
    Q_EMIT arrived(place);
    return;
  }
  document_->submit({shorthand::march_command(unit, place, *view()), [this, place] {
                       // Once the view has caught up.
                       QMetaObject::invokeMethod(
                           this, [this, place] { Q_EMIT arrived(place); }, Qt::QueuedConnection);
                     }});
}

PlaceId PlayMap::pointed_at() const {
  return dragged_to_ ? place_at(*dragged_to_) : PlaceId();
}

std::optional<QPointF> PlayMap::held_at(const UnitId& unit) const {
  return unit == chosen_ ? dragged_to_ : std::nullopt;
}

std::optional<QPointF> PlayMap::marker_held_at(const FactView& marker) const {
  return marker_ && marker.step == marker_ ? dragged_to_ : std::nullopt;
}

bool PlayMap::is_ringed(const UnitView& unit) const {
  return chosen_ ? unit.id == chosen_ : MapView::is_ringed(unit);
}

bool PlayMap::event(QEvent* event) {
  const auto* help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr;
  if (help == nullptr) return MapView::event(event);
  QString text;
  if (const Piece* piece = piece_at(help->pos()))
    text = piece->unit != nullptr ? describe_unit(*piece->unit, *view()) : qs(piece->fact->text);
  QToolTip::showText(help->globalPos(), for_tooltip(cut_short(text, 400)), this);
  return true;
}

}  // namespace sandtable::gui
