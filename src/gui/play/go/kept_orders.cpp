#include "gui/play/go/kept_orders.hpp"

namespace sandtable::gui {

Value kept_order(const GameDocument& document, const Offer& offer) {
  if (!offer.sealed || !offer.fields.front().repeats || !offer.fields.front().chosen.empty()) return {};
  const OfferField& field = offer.fields.front();
  const bool has_a_device = document.presences() && document.presences()->contains(offer.by);
  if (document.setup().by_email || has_a_device || !document.own_eyes().is_umpire() ||
      !document.view().roles.at(offer.by).bot.empty())
    return {};
  for (StepId id = document.head();
       id != StepId::start && document.step(id).turn >= document.view().turn.number - 1;
       id = document.step(id).parent) {
    const Command given{{document.step(id).command}};
    if (given.verb() != offer.verb || given.by() != offer.by) continue;
    return contains(field.choices, given.text(field.name))
               ? Value::object({{"do", offer.verb}, {"by", offer.by}, {field.name, given.text(field.name)}})
               : Value();
  }
  return {};
}

}  // namespace sandtable::gui
