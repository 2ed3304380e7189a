#include "view/bot_view.hpp"

#include <cmath>

#include "base/text.hpp"
#include "dice/dice.hpp"
#include "view/viewing.hpp"

namespace sandtable {
namespace {

Value nearest_to_even(const std::vector<Rung>& ladder) {
  return std::ranges::min(
             ladder, {},
             [](const Rung& rung) { return std::pair(rung.needs == 0, std::abs(rung.chance.real() - 0.5)); })
      .id;
}

// As reading the command would leave it.
Value typed(const OfferField& field, const std::string& choice) {
  if (field.type == FieldType::flag) return choice == "true";
  if (field.type == FieldType::number) return whole_number(choice).value_or(0);
  if (field.type == FieldType::numbers) return Value::List{whole_number(choice).value_or(0)};
  return choice;
}

}  // namespace

const PiecesView& BotView::pieces() const {
  if (!pieces_) pieces_ = pieces_in(*book_, *world_, *world_, viewer());
  return *pieces_;
}

const UnitView* BotView::see(const Unit& unit) const {
  const auto [known, is_new] = units_.try_emplace(&unit);
  std::optional<UnitView>& seen = known->second;
  if (is_new) seen = unit_as_seen(*book_, *world_, unit, viewer());
  return seen ? &*seen : nullptr;
}

const UnitView* BotView::unit(const UnitId& id) const {
  const Unit* found = world_->units.find(id);
  return found != nullptr ? see(*found) : nullptr;
}

std::vector<const UnitView*> BotView::units_in(const PlaceId& place) const {
  auto seen = mapped(world_->units.in_or_sighted_in(place), [this](const Unit* each) { return see(*each); });
  std::erase_if(seen, [&place](const UnitView* each) { return each == nullptr || each->at != place; });
  return seen;
}

std::vector<const UnitView*> BotView::friends_of_kind(const std::string& kind, std::size_t most) const {
  std::vector<const UnitView*> seen;
  for (const Unit& each : world_->units) {
    if (seen.size() == most) break;
    if (each.side == role_->side && each.kind == kind && each.at) seen.push_back(see(each));
  }
  return seen;
}

Roster<TrackView> BotView::tracks() const {
  return tracks_as_seen(*world_, *world_, viewer());
}

Situation BotView::situation() const {
  return book_->rules->situation(*world_, viewer());
}

const std::vector<Offer>& BotView::offers() const {
  if (!offers_) offers_ = book_->rules->offers(*world_, role_->id, viewer(), Arguing::left_out);
  return *offers_;
}

std::vector<Offer> BotView::offers_of(const Sought& sought) const {
  return book_->rules->offers_of(*world_, role_->id, viewer(), sought);
}

const Offer* BotView::offer(std::string_view verb, const UnitId& counter) const {
  return first_that(offers(),
                    [&](const Offer& each) { return each.verb == verb && each.counter == counter; });
}

std::optional<Offer> BotView::argument() const {
  std::vector<Offer> all = book_->rules->offers(*world_, role_->id, viewer(), Arguing::usual_only);
  const auto found = std::ranges::find(all, "argue", &Offer::verb);
  if (found == all.end() || found->aside) return std::nullopt;
  // A battle may be owed an argument for which the scenario has no template.
  if (found->templates.empty()) found->templates.push_back({.drafts = {Draft()}});
  return std::move(*found);
}

Intent Intent::only(Command command) {
  Intent intent;
  intent.commands.push_back(std::move(command));
  return intent;
}

Command take(const Offer& offer, Dice* bot_dice) {
  Value::Fields fields;
  fields.reserve(2 + offer.fields.size());
  fields.emplace_back("do", offer.verb);
  fields.emplace_back("by", offer.by);
  for (const OfferField& field : offer.fields) {
    if (field.choices.empty()) continue;
    const int choice = bot_dice != nullptr ? bot_dice->face(static_cast<int>(field.choices.size())) - 1 : 0;
    fields.emplace_back(field.name, typed(field, field.choices[static_cast<std::size_t>(choice)]));
  }
  return {{std::move(fields)}};
}

Command take(const Offer& offer, std::string_view field, Value choice) {
  Command command = take(offer);
  command.fields.set(field, std::move(choice));
  return command;
}

Command argue(const BotView& bot_view, const Offer& offer, const TemplateOffer& pattern, const Draft& draft,
              Dice& bot_dice) {
  Command command = take(offer, &bot_dice);
  for (const OfferField& field : offer.fields) {
    if (field.name == "rating")
      command.fields.set(field.name, nearest_to_even(bot_view.ladder()));
    else if (field.choices.size() > 2)
      command.fields.set(field.name, typed(field, field.choices[(field.choices.size() - 1) / 2]));
  }
  command.fields.set("claim", draft.claim.empty() ? "Events go our way" : draft.claim)
      .set_some("effects", list_of(draft.effects, std::mem_fn(&Effect::fields)))
      .set_some("secret", pattern.secret);
  return command;
}

int stat_of(const UnitView& unit, const StatId& stat) {
  const auto found = std::ranges::find(unit.stats, stat, &StatView::id);
  return found != unit.stats.end() ? found->value : 0;
}

}  // namespace sandtable
