// The steady bot: it marches on the enemy's capital, covers its own, fights when it thinks that it is the
// stronger, and otherwise argues for whatever adds most to its next battle.
#include "dice/dice.hpp"
#include "rules/matrix/matrix.hpp"
#include "view/bot_view.hpp"

namespace sandtable::matrix {
namespace {

constexpr int far_off = 99;

class Strategist {
 public:
  Strategist(const Tables& tables, const BotView& bot_view)
      : tables_(&tables), seen_(&bot_view.table()), us_(bot_view.role().side) {}

  // How much an army would like to be there.
  [[nodiscard]] double worth_of(const UnitView& army, const PlaceId& place) const {
    if (is_needed_at_home(army)) return -10.0 * from_home(place);
    const bool contested = enemy_in(place) != nullptr;
    const int margin = contested ? lead_in(place, &army) : 0;
    const auto beside = [&](const UnitView& other) {
      return &other != &army && other.side == us_ && other.at == place;
    };
    return (-10.0 * from_their_capital(place)) + (std::clamp(margin, -6, 1) * 2) +
           (2.0 * static_cast<double>(std::ranges::count_if(seen_->units, beside)));
  }

  [[nodiscard]] double worth_of(const Effect& effect) const {
    const std::string& kind = effect.kind();
    if (kind == "battle") return worth_of_battle(effect.place("at"));
    if (kind == "losses") return -sign_of(effect.side()) * effect.number("lose");
    if (kind == "retreat") return -sign_of(effect.side());
    if (const TrackView* track = seen_->tracks.find(effect.fields["track"].id<TrackId>())) {
      const int then =
          std::clamp(effect.has("set") ? effect.number("set") : track->value + effect.number("add"),
                     track->min, track->max);
      return sign_of(track->side) * (then - track->value);
    }
    const UnitView* unit = seen_->units.find(effect.unit());
    if (unit == nullptr) return 0;
    if (kind == "move")
      return unit->side == us_ && unit->at
                 ? (worth_of(*unit, effect.place("to")) - worth_of(*unit, unit->at)) / 10
                 : 0;
    // It helps in one army's battles, where a track helps in all.
    if (kind == "stat" || kind == "modifier")
      return 0.7 * sign_of(unit->side) * (effect.has("add") ? effect.number("add") : 1);
    return 0;
  }

 private:
  [[nodiscard]] int sign_of(const SideId& side) const {
    if (!side) return 0;
    return side == us_ ? 1 : -1;
  }

  [[nodiscard]] int distance(const SideId& capital, const PlaceId& place) const {
    const auto map = tables_->from_capital.find(capital);
    return map != tables_->from_capital.end() && map->second.contains(place) ? map->second.at(place)
                                                                             : far_off;
  }

  [[nodiscard]] int from_home(const PlaceId& place) const { return distance(us_, place); }

  [[nodiscard]] int from_their_capital(const PlaceId& place) const {
    int least = far_off;
    for (const auto& [side, capital] : tables_->capitals)
      least = side == us_ ? least : std::min(least, distance(side, place));
    return least;
  }

  static bool marches(const UnitView& unit) { return unit.side && unit.at && unit.kind != "garrison"; }

  [[nodiscard]] const UnitView* enemy_in(const PlaceId& place) const {
    return first_that(seen_->units, [&](const UnitView& unit) {
      return unit.side && unit.side != us_ && unit.at == place;
    });
  }

  // An enemy that has not been counted is taken to be like our own of its kind.
  [[nodiscard]] int strength_of(const UnitView& unit) const {
    int strength = stat_of(unit, tables_->strength);
    int like = 0;
    for (const UnitView& own : seen_->units) {
      if (!unit.stats.empty() || own.side != us_ || own.kind != unit.kind || !own.at) continue;
      strength += stat_of(own, tables_->strength);
      ++like;
    }
    strength /= std::max(1, like);
    for (const ModifierView& modifier : unit.modifiers) strength += modifier.add;
    return strength;
  }

  // Our total less theirs, in a battle there.
  [[nodiscard]] int lead_in(const PlaceId& place, const UnitView* arriving) const {
    int lead = 0;
    for (const UnitView& unit : seen_->units) {
      if (unit.at == place || &unit == arriving) lead += sign_of(unit.side) * strength_of(unit);
    }
    for (const auto& [side, tracks] : tables_->battle_tracks) {
      for (const TrackId& id : tracks) {
        if (const TrackView* track = seen_->tracks.find(id)) lead += sign_of(side) * track->value;
      }
    }
    return lead;
  }

  [[nodiscard]] double worth_of_battle(const PlaceId& place) const {
    const int lead = lead_in(place, nullptr);
    if (from_their_capital(place) == 0) return lead >= 0 ? 5 : -1;
    return lead >= 3 ? 2 : -1;
  }

  // The nearest army goes home if an enemy is closing on the capital, unless it still has a chance in the
  // race.
  [[nodiscard]] bool is_needed_at_home(const UnitView& army) const {
    int threat = far_off;
    const UnitView* nearest = &army;
    for (const UnitView& unit : seen_->units) {
      if (!marches(unit)) continue;
      if (unit.side != us_) threat = std::min(threat, from_home(unit.at));
      if (unit.side == us_ &&
          std::pair(from_home(unit.at), &unit) < std::pair(from_home(nearest->at), nearest))
        nearest = &unit;
    }
    return nearest == &army && threat <= 2 && threat + 1 < from_their_capital(army.at);
  }

  const Tables* tables_;
  const PiecesView* seen_;
  SideId us_;
};

// Choices that are worth about the same are settled by whim, so that no two games are alike.
double jitter(Dice& bot_dice) {
  return bot_dice.face(100) / 100.0;
}

std::optional<Command> march(const Offer& offer, const Strategist& strategist, const PiecesView& seen,
                             Dice& bot_dice) {
  const UnitView& army = seen.units.at(UnitId(offer.field("unit")->choices.front()));
  PlaceId best;
  std::optional<double> most;
  if (offer.verb == "move" && !offer.sealed) most = strategist.worth_of(army, army.at) + 1;
  for (const std::string& to : offer.field("to")->choices) {
    if (const double worth = strategist.worth_of(army, PlaceId(to)) + jitter(bot_dice);
        !most || worth > *most)
      std::tie(best, most) = std::pair(PlaceId(to), worth);
  }
  return best ? std::optional(take(offer, "to", best)) : std::nullopt;
}

Command best_argument(const BotView& bot_view, const Offer& offer, const Strategist& strategist,
                      Dice& bot_dice) {
  const TemplateOffer* best = &offer.templates.front();
  const Draft* best_draft = &best->drafts.front();
  std::optional<double> most;
  for (const TemplateOffer& pattern : offer.templates) {
    for (const Draft& draft : pattern.drafts) {
      double worth = (jitter(bot_dice) / 2) - (draft.claim.empty() ? 1 : 0);
      for (const Effect& effect : draft.effects) worth += strategist.worth_of(effect);
      if (!most || worth > *most) std::tie(best, best_draft, most) = std::tuple(&pattern, &draft, worth);
    }
  }
  return argue(bot_view, offer, *best, *best_draft, bot_dice);
}

}  // namespace

Intent MatrixRules::steady(const BotView& bot_view, Dice& bot_dice) const {
  if (bot_view.offers().empty() && !contains(bot_view.turn().active, bot_view.role().id)) return {};
  // It waits for a beaten enemy to fall back.
  if (bot_view.turn().phase == "retreat" && bot_view.offer("retreat") == nullptr) return {};
  if (const Offer* fight = bot_view.offer("fight")) return Intent::only(take(*fight));
  for (const Offer& offer : bot_view.offers()) {
    const OfferField* to = offer.field("to");
    if (to == nullptr || !to->chosen.empty()) continue;
    if (std::optional<Command> command = march(offer, {tables_, bot_view}, bot_view.table(), bot_dice))
      return Intent::only(std::move(*command));
  }
  const std::optional<Offer> offer = bot_view.argument();
  return offer ? Intent::only(best_argument(bot_view, *offer, {tables_, bot_view}, bot_dice)) : Intent();
}

}  // namespace sandtable::matrix
