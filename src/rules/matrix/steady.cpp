// The steady bot: it marches on the enemy's capital, covers its own, fights when it thinks that it is the
// stronger, and otherwise argues for whatever adds most to its next battle.
#include "dice/dice.hpp"
#include "rules/matrix/matrix.hpp"
#include "view/bot_view.hpp"

#include <map>

namespace sandtable::matrix {
namespace {

constexpr int far_off = 99;
// An enemy this many moves from the capital is a threat to it.
constexpr int too_close = 2;

// Choices that are worth about the same are settled by chance, so that no two games are alike.
double jitter(Dice& bot_dice) {
  return bot_dice.face(100) / 100.0;
}

// It looks only at the places that it weighs up, however large the map is.
class Strategist {
 public:
  Strategist(const Tables& tables, const BotView& bot_view)
      : tables_(&tables), bot_view_(&bot_view), tracks_(bot_view.tracks()), us_(bot_view.role().side) {
    const auto around = tables.around_capital.find(us_);
    if (around == tables.around_capital.end()) return;

    int moves = 0;
    for (const std::vector<PlaceId>& places : around->second) {
      if (moves > too_close && (defender_ || threat_ == far_off)) break;
      look_over(places, moves++);
    }
  }

  // Nothing if the army is best where it is. Later armies count on finding it where it is sent.
  std::optional<Command> march(const Offer& offer, Dice& bot_dice) {
    const UnitView& army = *bot_view_->unit(UnitId(offer.field("unit")->choices.front()));
    const std::string* best = nullptr;
    std::optional<double> most;
    if (offer.verb == "move" && !offer.sealed) most = worth_of(army, army.at) + 1;
    for (const std::string& to : offer.field("to")->choices) {
      if (const double worth = worth_of(army, PlaceId(to)) + jitter(bot_dice); !most || worth > *most)
        std::tie(best, most) = std::pair(&to, worth);
    }
    if (best == nullptr) return std::nullopt;
    std::erase(units_in(army.at), &army);
    units_in(PlaceId(*best)).push_back(&army);
    return take(offer, "to", *best);
  }

  // How much an army would like to be there.
  [[nodiscard]] double worth_of(const UnitView& army, const PlaceId& place) const {
    if (is_needed_at_home(army)) return -10.0 * from_home(place);
    int friends = 0;
    bool contested = false;
    for (const UnitView* other : units_in(place)) {
      friends += other != &army && other->side == us_ ? 1 : 0;
      contested = contested || bot_view_->is_enemy(other->side);
    }
    const int margin = contested ? lead_in(place, &army) : 0;
    return (-10.0 * from_their_capital(place)) + (std::clamp(margin, -6, 1) * 2) + (2.0 * friends);
  }

  [[nodiscard]] double worth_of(const Effect& effect) const {
    const std::string& kind = effect.kind();
    if (kind == "battle") return worth_of_battle(effect.place("at"));
    if (kind == "losses") return -sign_of(effect.side()) * effect.number("lose");
    if (kind == "retreat") return -sign_of(effect.side());
    if (const TrackView* track = tracks_.find(effect.fields["track"].id<TrackId>())) {
      const int then =
          std::clamp(effect.has("set") ? effect.number("set") : track->value + effect.number("add"),
                     track->min, track->max);
      return sign_of(track->side) * (then - track->value);
    }
    const UnitView* unit = bot_view_->unit(effect.unit());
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
  // The places are all this many moves from our capital, and nearer ones have been looked over.
  void look_over(const std::vector<PlaceId>& places, int moves) {
    std::vector<UnitId> ours;
    for (const PlaceId& place : places) {
      for (const UnitView* unit : units_in(place)) {
        if (unit->kind == "garrison") continue;
        if (moves <= too_close && bot_view_->is_enemy(unit->side)) threat_ = std::min(threat_, moves);
        if (unit->side == us_) ours.push_back(unit->id);
      }
    }
    if (!defender_ && !ours.empty())
      defender_ = std::ranges::min(ours, {}, [this](const UnitId& id) { return bot_view_->rank_of(id); });
  }

  std::vector<const UnitView*>& units_in(const PlaceId& place) const {
    const auto [known, is_new] = units_in_.try_emplace(place);
    if (is_new && place) known->second = bot_view_->units_in(place);
    return known->second;
  }

  // An ally's gain is worth nothing to it, but nor is an ally's loss.
  [[nodiscard]] int sign_of(const SideId& side) const {
    if (side == us_) return 1;
    return bot_view_->is_enemy(side) ? -1 : 0;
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
      least = bot_view_->is_enemy(side) ? std::min(least, distance(side, place)) : least;
    return least;
  }

  // An enemy that has not been counted is taken to be like our own of its kind.
  [[nodiscard]] int strength_of(const UnitView& unit) const {
    int strength = stat_of(unit, tables_->strength);
    if (unit.stats.empty()) {
      constexpr std::size_t enough_to_judge_by = 8;
      const std::vector<const UnitView*> like = bot_view_->friends_of_kind(unit.kind, enough_to_judge_by);
      for (const UnitView* ours : like) strength += stat_of(*ours, tables_->strength);
      strength /= std::max(1, static_cast<int>(like.size()));
    }
    for (const ModifierView& modifier : unit.modifiers) strength += modifier.add;
    return strength;
  }

  // Our total less theirs, in a battle there.
  [[nodiscard]] int lead_in(const PlaceId& place, const UnitView* arriving) const {
    int lead = arriving != nullptr ? strength_of(*arriving) : 0;
    for (const UnitView* unit : units_in(place))
      lead += unit != arriving ? sign_of(unit->side) * strength_of(*unit) : 0;
    for (const auto& [side, tracks] : tables_->battle_tracks) {
      for (const TrackId& id : tracks) {
        if (const TrackView* track = tracks_.find(id)) lead += sign_of(side) * track->value;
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
    return army.id == defender_ && threat_ + 1 < from_their_capital(army.at);
  }

  const Tables* tables_;
  const BotView* bot_view_;
  Roster<TrackView> tracks_;
  SideId us_;
  // As they will stand once the marches that it has chosen are made.
  mutable std::map<PlaceId, std::vector<const UnitView*>> units_in_;
  // How far the nearest enemy army is from our capital, if one is near, and our army that is nearest to it.
  int threat_ = far_off;
  UnitId defender_;
};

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
  std::optional<Strategist> strategist;
  Intent marches;
  for (const Offer& offer : bot_view.offers()) {
    const OfferField* to = offer.field("to");
    if (to == nullptr || !to->chosen.empty()) continue;
    if (!strategist) strategist.emplace(tables_, bot_view);
    if (std::optional<Command> command = strategist->march(offer, bot_dice))
      marches.commands.push_back(std::move(*command));
    // Where an army falls back to may change what else can move.
    if (offer.verb == "retreat") break;
  }
  const std::optional<Offer> offer = marches.commands.empty() ? bot_view.argument() : std::nullopt;
  if (!offer) return marches;
  if (!strategist) strategist.emplace(tables_, bot_view);
  return Intent::only(best_argument(bot_view, *offer, *strategist, bot_dice));
}

}  // namespace sandtable::matrix
