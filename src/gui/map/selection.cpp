#include "gui/map/selection.hpp"

#include "shorthand/shorthand.hpp"

namespace sandtable::gui {

const View& Selection::view() const {
  return document_->view();
}

bool Selection::has_offers(const UnitId& unit) const {
  return unit && std::ranges::count(view().offers, unit, &Offer::counter) > 0;
}

bool Selection::is_asked_for(const PlaceId& place) const {
  return contains(asked_for_, place);
}

void Selection::select(std::vector<UnitId> units) {
  units_ = std::move(units);
  Q_EMIT changed();
  Q_EMIT picked(unit());
}

void Selection::refresh() {
  if (!has_offers(unit())) return put_down();
  std::erase_if(units_, [this](const UnitId& id) { return !has_offers(id); });
  select(units_);
}

void Selection::pick_up(const UnitId& unit) {
  select(unit ? std::vector{unit} : std::vector<UnitId>());
}

void Selection::pick_up_group(const std::vector<UnitId>& units) {
  // A leader who rides with one of them goes along without being held.
  std::vector<UnitId> held = units;
  std::erase_if(held, [&](const UnitId& id) { return contains(units, view().units.at(id).figures.carrier); });
  select(std::move(held));
}

void Selection::toggle(const UnitId& unit) {
  const UnitId first = this->unit();
  if (unit == first) return put_down();
  if (!first || view().units.at(first).side != view().units.at(unit).side) return pick_up(unit);
  std::vector<UnitId> held = units_;
  if (std::erase(held, unit) == 0) held.push_back(unit);
  pick_up_group(held);
}

UnitId Selection::next(bool backwards) const {
  std::vector<UnitId> ready;
  for (const UnitView& unit : view().units) {
    const bool is_secret =
        (unit.is(last_seen_condition) || unit.traits.conceals) && !document_->may_see(unit.side);
    const bool may_act = std::ranges::any_of(view().offers, [&unit](const Offer& offer) {
      const OfferField* field = offer.sealed ? nullptr : offer.field("unit");
      return !offer.aside &&
             (offer.counter == unit.id || (field != nullptr && contains(field->choices, unit.id.str())));
    });
    if (may_act && !is_secret) ready.push_back(unit.id);
  }
  if (ready.empty() || view().on_a_real_table()) return {};
  if (backwards) std::ranges::reverse(ready);
  const auto held = std::ranges::find(ready, unit());
  return ready.end() - held > 1 ? *std::next(held) : ready.front();
}

void Selection::put_down() {
  // What must march before the go can end, such as a beaten army, is already in hand.
  const Situation& situation = view().situation;
  pick_up(!situation.lit.empty() && !situation.acting.empty() ? situation.acting.front() : UnitId());
}

void Selection::ask_for(std::vector<PlaceId> places) {
  if (places == asked_for_) return;
  asked_for_ = std::move(places);
  if (!asked_for_.empty()) return put_down();
  Q_EMIT changed();
}

std::vector<PlaceId> Selection::open_places() const {
  if (view().on_a_table()) return {};
  const UnitId held = unit();
  if (const Offer* order = held ? shorthand::order_that_moves(held, view()) : nullptr) {
    std::vector<PlaceId> places = order->fields.front().leads_to;
    std::erase(places, PlaceId());
    return places;
  }
  for (const Offer& offer : view().offers) {
    const OfferField* unit = offer.field("unit");
    if (unit != nullptr && offer.field("to") != nullptr && contains(unit->choices, held.str())) {
      return list_of(offer.field("to")->choices).ids<PlaceId>();
    }
  }
  return asked_for_;
}

}  // namespace sandtable::gui
