// The steady bot. It takes the ready army with the most men, and hides its flanks on cards. Its foot and guns
// advance abreast to a good range and fire everything, while its horse waits out of range for something
// weaker.
#include <algorithm>
#include <cmath>

#include "dice/dice.hpp"
#include "rules/figures/figures.hpp"
#include "rules/table/tactics.hpp"

namespace sandtable::figures {
namespace {

using table::Seen;
using table::Troops;

int men_in(const Army& army) {
  int men = 0;
  for (const Regiment& regiment : army.regiments) men += regiment.men;
  return men;
}

// If no ready army is near the size, it buys the cheapest arm.
Command army_to_buy(const Offer& muster, int points, const ArmyList& list, Dice& bot_dice) {
  std::pair<int, std::string> best;
  for (const Army& army : list.ready) {
    if (contains(muster.fields.front().choices, army.name) && list.points_of(army) * 10 >= points * 9)
      best = std::max(best, {(men_in(army) * 1000) + bot_dice.face(999), army.name});
  }
  if (!best.second.empty()) return take(muster, "army", best.second);
  const Arm& cheapest = *std::ranges::min_element(list.arms, {}, &Arm::points);
  return take(muster, "army", Value::object({{cheapest.id.str(), points / std::max(1, cheapest.points)}}));
}

// The regiments that are furthest from the centre go on cards. These are shuffled, and laid in one rank on
// both flanks, so that a card's place does not tell what is on it.
std::vector<Command> cards_to_lay(const BotView& bot_view, const Tables& tables, const Tabletop& tabletop,
                                  Dice& bot_dice) {
  std::vector<Offer> offers = bot_view.offers_of({"card"});
  std::erase_if(offers, std::mem_fn(&Offer::aside));
  Troops flanks = table::troops_in(bot_view.pieces(), [&](const UnitView& unit) {
    return find_by(offers, unit.id, &Offer::counter) != nullptr && !tables.drills.at(unit.kind).artillery;
  });
  const auto is_a_card = [](const UnitView& unit) { return unit.kind == card_kind; };
  if (std::ranges::any_of(bot_view.pieces().units, [&](const UnitView& unit) {
        return is_a_card(unit) && unit.side == bot_view.role().side;
      }))
    return {};
  std::ranges::sort(flanks, {}, [&tabletop](const Seen& each) {
    return std::pair(-std::abs(each.at.x - (tabletop.width / 2)), each.unit);
  });
  if (flanks.empty()) return {};
  const Seen rank = flanks[flanks.size() / 2];
  flanks.resize(std::min(flanks.size() / 3, static_cast<std::size_t>(tables.usual_cards)));
  std::vector<Command> cards;
  for (int laid = 0; !flanks.empty(); ++laid) {
    const auto drawn = flanks.begin() + (bot_dice.face(static_cast<int>(flanks.size())) - 1);
    const int outwards = laid / 2;
    const double aside = std::min(0.24 + (0.06 * outwards), 0.45) * (laid % 2 == 0 ? 1 : -1);
    const Spot spot{{tabletop.width * (0.5 + aside), rank.at.y}, rank.facing};
    cards.push_back(take(*find_by(offers, drawn->unit->id, &Offer::counter), "at", place_of(spot)));
    flanks.erase(drawn);
  }
  return cards;
}

class Brigadier {
 public:
  Brigadier(const Tables& tables, const Tabletop& tabletop, const BotView& bot_view)
      : tables_(&tables),
        bot_view_(&bot_view),
        terrain_(bot_view.pieces().terrain),
        line_(tabletop),
        friends_(troops(true)),
        enemies_(troops(false)) {
    table::sort_from_the_front(friends_, enemies_);
  }

  // A card is turned over in time for its troops to deploy before they are shot at.
  [[nodiscard]] std::vector<Command> cards_to_turn() const {
    std::vector<Command> all;
    for (const Seen& own : friends_) {
      if (own.unit->kind != card_kind ||
          table::inches_to_nearest(own.at, enemies_) > tables_->longest_range(false))
        continue;
      for (const Offer& offer : bot_view_->offers_of({"expose", own.unit->id})) all.push_back(take(offer));
    }
    return all;
  }

  std::vector<Command> moves() {
    std::vector<Command> all;
    const std::vector<Offer> offers =
        enemies_.empty() ? std::vector<Offer>() : bot_view_->offers_of({"move"});
    for (const Seen& own : friends_) {
      const Offer* move = find_by(offers, own.unit->id, &Offer::counter);
      // Stragglers re-form by standing still.
      if (move == nullptr || (own.unit->figures.formation == stragglers && !must_get_away(own))) {
        line_.keep(own, {own.at});
      } else if (std::optional<Command> command = order_for(own, *move)) {
        all.push_back(std::move(*command));
      }
    }
    return all;
  }

 private:
  [[nodiscard]] Troops troops(bool own) const {
    return table::troops_in(bot_view_->pieces(), [&](const UnitView& unit) {
      return (unit.side == bot_view_->role().side) == own;
    });
  }

  [[nodiscard]] int men_of(const Seen& seen) const {
    return seen.unit->kind == card_kind ? tables_->most_on_a_card / 2 : stat_of(*seen.unit, tables_->men);
  }

  // Too few are left to fight, and the enemy would score them if they stayed.
  [[nodiscard]] bool is_shattered(const Seen& own, const Drill& drill) const {
    const Arm* arm = tables_->armies ? tables_->armies->arms.find(ArmId(own.unit->kind)) : nullptr;
    return arm != nullptr && !drill.artillery && men_of(own) * 4 <= arm->regiment;
  }

  // The weakest comes first. Horse will take on their own number, and foot only half of it.
  [[nodiscard]] Troops prey_for(const Seen& own, const Drill& drill, double within) const {
    Troops prey;
    std::ranges::copy_if(enemies_, std::back_inserter(prey), [&](const Seen& enemy) {
      return !drill.artillery && own.inches_to(enemy.at) <= within &&
             men_of(enemy) * (drill.mounted ? 1 : 2) <= men_of(own);
    });
    std::ranges::sort(prey, {}, [this](const Seen& each) { return std::pair(men_of(each), each.unit); });
    return prey;
  }

  // It could do little where it is but be shot: it is shattered, or it has no fire and nothing to charge.
  [[nodiscard]] bool must_get_away(const Seen& own) const {
    const Drill& drill = tables_->drills.at(own.unit->kind);
    const double near = table::inches_to_nearest(own.at, enemies_);
    if (is_shattered(own, drill)) return near <= tables_->longest_range(false);
    return drill.ranges.empty() && near < tables_->longest_range(false) / 2.0 &&
           (own.unit->figures.formation == stragglers || prey_for(own, drill, drill.line * 2).empty());
  }

  // Guns can do nothing from deep in a wood or behind one, so they bear off to where they can see.
  [[nodiscard]] Spot with_a_view(const Seen& own, const Seen& enemy, double short_by, double reach) const {
    const Spot straight = table::short_of(own, enemy.at, short_by, reach);
    for (const int aside : {0, 3, -3, 6, -6, 9, -9}) {
      const Point at = straight.at + (heading(straight.facing.value_or(0) + 90) * aside);
      if (table::woods_between(terrain_.along(at, enemy.at), at, enemy.at) <= 2)
        return {at, bearing(enemy.at - at)};
    }
    return straight;
  }

  // How near the enemy the leading foot can come in this move. Guns go no further, since they need its cover.
  [[nodiscard]] double front_of_the_foot() const {
    for (const Seen& own : friends_) {
      const Drill* drill = own.unit->kind == card_kind ? nullptr : &tables_->drills.at(own.unit->kind);
      if (drill != nullptr && !drill->artillery && !drill->mounted)
        return table::inches_to_nearest(own.at, enemies_) - drill->line;
    }
    return 0;
  }

  // From centre to centre, which is about an inch more than the range.
  [[nodiscard]] double stand_off(const Seen& own, const Drill& drill, const Seen& enemy) const {
    if (drill.ranges.empty()) return tables_->longest_range(false) * 0.8;
    if (drill.artillery) return std::max<double>(tables_->full_effect, front_of_the_foot() + 1);
    if (table::woods_between(terrain_.along(own.at, enemy.at), own.at, enemy.at) > 2) return 3;
    // Marksmen keep their distance, since they are few and shoot better.
    return drill.ranges.at(drill.each_die > 0 ? drill.ranges.size() / 2 : 0).to;
  }

  std::optional<Command> order_for(const Seen& own, const Offer& move) {
    const Seen* enemy = table::nearest_to(own.at, enemies_);
    if (own.unit->kind == card_kind)
      return table::march_to(move, own, line_.take_a_place(own, table::short_of(own, enemy->at, 12, 6)));
    const Drill& drill = tables_->drills.at(own.unit->kind);
    if (auto charge = table::charge_one_of(*bot_view_, own, prey_for(own, drill, drill.line + 1)))
      return charge;
    if (must_get_away(own)) {
      const int facing = bearing(enemy->at - own.at);
      return table::march_to(move, own,
                             line_.take_a_place(own, {own.at - (heading(facing) * drill.line), facing}));
    }
    double short_by = stand_off(own, drill, *enemy);
    if (drill.artillery)
      return table::march_to(move, own,
                             line_.take_a_place(own, with_a_view(own, *enemy, short_by, drill.line)));
    const Troops prey = drill.mounted ? prey_for(own, drill, drill.line * 2) : Troops();
    if (!prey.empty()) {
      enemy = table::nearest_to(own.at, prey);
      short_by = drill.line - 1;
    }
    return table::march_to(move, own,
                           line_.take_a_place(own, table::short_of(own, enemy->at, short_by, drill.line)));
  }

  const Tables* tables_;
  const BotView* bot_view_;
  table::Terrain terrain_;
  table::BattleLine line_;
  Troops friends_;
  Troops enemies_;
};

}  // namespace

Intent FiguresRules::steady(const BotView& bot_view, Dice& bot_dice) const {
  const std::string& phase = bot_view.turn().phase;
  if (!contains(bot_view.turn().active, bot_view.role().id)) return Intent::nothing();
  if (phase == curtain) {
    if (const std::vector<Offer> ready = bot_view.offers_of({"next"}); !ready.empty()) {
      Intent intent{cards_to_lay(bot_view, tables_, tabletop(), bot_dice)};
      intent.commands.push_back(take(ready.front()));
      return intent;
    }
    const std::vector<Offer> muster = bot_view.offers_of({"muster"});
    if (muster.empty()) return Intent::nothing();
    const int points = bot_view.situation().recruiting.value_or(Recruiting()).points;
    return Intent::only(army_to_buy(muster.front(), points, *tables_.armies, bot_dice));
  }
  if (phase == moving) {
    Brigadier brigadier(tables_, tabletop(), bot_view);
    if (Intent turning{brigadier.cards_to_turn()}; !turning.commands.empty()) return turning;
    return {brigadier.moves(), true};
  }
  if (phase == melees) {
    const std::vector<Offer> open = bot_view.offers_of({"melee"});
    return open.empty() ? Intent::nothing() : Intent::only(take(open.front()));
  }
  return table::all_fire(bot_view);
}

}  // namespace sandtable::figures
