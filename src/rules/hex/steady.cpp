// The steady bot: it wakes and rallies, attacks where the odds are fair, and works towards the ground that
// decides the battle. Late in the day, or once it is exhausted, it makes straight for that ground.
#include "dice/dice.hpp"
#include "rules/hex/hex.hpp"
#include "view/bot_view.hpp"

namespace sandtable::hex {
namespace {

class Tactician {
 public:
  Tactician(const Tables& tables, const Grid& grid, const BotView& bot_view)
      : tables_(&tables), grid_(&grid), bot_view_(&bot_view) {
    for (const UnitView& unit : bot_view.pieces().units) {
      if (unit.at && !type_of(unit).commander)
        (unit.side == bot_view.role().side ? friends_ : enemies_).push_back(&unit);
    }
  }

  // Until its side has the most units on the ground that decides the battle, any who can step onto it do so.
  // They go before the fire, since a unit that has fired cannot move.
  [[nodiscard]] std::vector<Command> moves_onto_the_objective() const {
    const auto is_on_it = [this](const UnitView* unit) { return contains(tables_->objective, unit->at); };
    std::ptrdiff_t lead =
        std::ranges::count_if(friends_, is_on_it) - std::ranges::count_if(enemies_, is_on_it);
    std::vector<Command> all;
    std::vector<PlaceId> free = tables_->objective;
    for (const UnitView* unit : friends_) {
      const Offer* move = bot_view_->offer("move", unit->id);
      if (lead > 0 || move == nullptr || is_on_it(unit) || unit->is(disordered) ||
          unit->traits.symbol == Symbol::guns)
        continue;
      const auto to = std::ranges::find_if(
          free, [move](const PlaceId& place) { return contains(move->field("to")->choices, place.str()); });
      if (to == free.end()) continue;
      all.push_back(take(*move, "to", *to));
      free.erase(to);
      ++lead;
    }
    return all;
  }

  // One attack on each target, since the first may drive it off.
  [[nodiscard]] std::vector<Command> attacks() const {
    std::vector<Command> all;
    std::vector<const UnitView*> taken;
    for (const UnitView* unit : friends_) {
      std::tuple<double, const Offer*, const UnitView*> best{0, nullptr, nullptr};
      for (const Offer* offer : {bot_view_->offer("fire", unit->id), bot_view_->offer("fight", unit->id)}) {
        const OfferField* targets = offer != nullptr ? offer->field("target") : nullptr;
        if (targets == nullptr) continue;
        for (const std::string& id : targets->choices) {
          const UnitView& target = bot_view_->pieces().units.at(UnitId(id));
          if (offer->verb == "fire" && !could_hit(*unit, target)) continue;
          const double worth =
              (offer->verb == "fire" ? fire_chance(target) : edge(*unit, target)) * frailty(target);
          if (worth > std::get<0>(best)) best = {worth, offer, &target};
        }
      }
      const auto [worth, offer, target] = best;
      if (offer == nullptr || contains(taken, target)) continue;
      taken.push_back(target);
      all.push_back(take(*offer, "target", target->id));
    }
    return all;
  }

  [[nodiscard]] std::vector<Command> moves(Dice& bot_dice) const {
    std::vector<Command> all;
    std::vector<std::string> taken;
    // Commanders go last, to join whoever has moved.
    for (const bool commanders : {false, true}) {
      for (const Offer& offer : bot_view_->offers()) {
        const UnitView* unit = offer.verb == "move" ? bot_view_->pieces().units.find(offer.counter) : nullptr;
        if (unit == nullptr || type_of(*unit).commander != commanders) continue;
        // Guns that shifted for every small gain would never be still to fire.
        const double worth_moving = unit->traits.symbol == Symbol::guns ? 1.6 : 0.6;
        std::pair<double, std::string> best{worth_of(*unit, unit->at) + worth_moving, {}};
        for (const std::string& to : offer.field("to")->choices) {
          if (!contains(taken, to))
            best = std::max(best, {worth_of(*unit, PlaceId(to)) + (bot_dice.face(100) / 200.0), to});
        }
        if (!best.second.empty()) all.push_back(take(offer, "to", taken.emplace_back(best.second)));
      }
      if (!all.empty()) break;
    }
    return all;
  }

 private:
  [[nodiscard]] const UnitType& type_of(const UnitView& unit) const { return tables_->types.at(unit.kind); }
  [[nodiscard]] Cell cell_of(const PlaceId& place) const { return grid_->find(place).value_or(Cell()); }
  [[nodiscard]] const Terrain& terrain(const PlaceId& place) const {
    return tables_->terrain[index_of(cell_of(place))];
  }
  [[nodiscard]] int range(const PlaceId& one, const PlaceId& other) const {
    return grid_->range(cell_of(one), cell_of(other));
  }

  [[nodiscard]] const UnitView* nearest(const std::vector<const UnitView*>& units,
                                        const PlaceId& place) const {
    return units.empty()
               ? nullptr
               : std::ranges::min(units, {}, [&](const UnitView* unit) { return range(unit->at, place); });
  }

  // How likely a hit is to rout it, in rough terms.
  [[nodiscard]] double frailty(const UnitView& unit) const {
    return stat_of(unit, tables_->morale) * (unit.is(disordered) ? 1.6 : 1);
  }

  [[nodiscard]] double fire_chance(const UnitView& target) const {
    return terrain(target.at).cover ? 0.25 : 0.4;
  }

  [[nodiscard]] bool could_hit(const UnitView& unit, const UnitView& target) const {
    const auto leads_it = [&](const UnitView& other) {
      return other.at == unit.at && type_of(other).commander;
    };
    const auto term = [this](bool holds, const char* name) { return holds ? (*tables_)[name] : 0; };
    const int best = 6 + term(terrain(target.at).cover, "fire.cover") +
                     term(unit.is(disordered), "fire.disordered") +
                     term(std::ranges::any_of(bot_view_->pieces().units, leads_it), "fire.commander") +
                     term(bot_view_->offer("move", unit.id) != nullptr, "fire.not_moved");
    return best >= (*tables_)["fire.needs"];
  }

  // The chance of winning a close combat, less that of losing it.
  [[nodiscard]] double edge(const UnitView& unit, const UnitView& target) const {
    const auto helps = [&](const UnitView* other) {
      return other != &unit && range(other->at, target.at) == 1;
    };
    const auto value = [this](const UnitView& each) {
      return stat_of(each, tables_->combat) - (each.is(disordered) ? 1 : 0);
    };
    const int ground = terrain(target.at).cover || terrain(target.at).high ? 1 : 0;
    return (static_cast<double>(value(unit) - value(target) - ground +
                                std::ranges::count_if(friends_, helps)) -
            0.5) *
           0.3;
  }

  // Whether it could fire at anybody from there, with everyone else standing where they are.
  [[nodiscard]] bool has_a_shot(const UnitView& unit, const PlaceId& place) const {
    const auto blocks = [&](Cell cell) {
      const auto stands_there = [&](const UnitView* other) {
        return other != &unit && cell_of(other->at) == cell;
      };
      return tables_->terrain[index_of(cell)].blocks_fire || std::ranges::any_of(friends_, stands_there) ||
             std::ranges::any_of(enemies_, stands_there);
    };
    return std::ranges::any_of(enemies_, [&](const UnitView* enemy) {
      return range(place, enemy->at) <= type_of(unit).range &&
             !grid_->in_the_way(cell_of(place), cell_of(enemy->at), blocks);
    });
  }

  // Horse that rode ahead of its infantry would be shot at from beyond its own range.
  [[nodiscard]] bool waits_for_support(const UnitView& unit, const UnitView& enemy) const {
    const int reach = type_of(unit).range;
    const auto outranges = [&](const UnitView* other) { return type_of(*other).range > reach; };
    const auto is_engaged = [&](const UnitView* other) {
      return outranges(other) && range(other->at, enemy.at) <= reach + 1;
    };
    return outranges(&enemy) && enemy.traits.symbol != Symbol::guns &&
           std::ranges::any_of(friends_, outranges) && std::ranges::none_of(friends_, is_engaged);
  }

  [[nodiscard]] double worth_of(const UnitView& unit, const PlaceId& place) const {
    if (type_of(unit).commander) {
      const UnitView* escort = nearest(friends_, place);
      const UnitView* enemy = nearest(enemies_, place);
      // A second commander adds nothing.
      const bool is_led = std::ranges::any_of(bot_view_->pieces().units, [&](const UnitView& other) {
        return &other != &unit && other.at == place && type_of(other).commander;
      });
      return (is_led ? -3 : 0) + (escort != nullptr ? -10.0 * range(escort->at, place) : 0) -
             (enemy != nullptr ? range(enemy->at, place) : 0);
    }
    const double ground = terrain(place).cover || terrain(place).high ? 0.7 : 0;
    const UnitView* enemy = nearest(enemies_, place);
    constexpr int turns_to_get_there = 3;
    int from_the_goal = limits::number;
    for (const PlaceId& goal : tables_->objective)
      from_the_goal = std::min(from_the_goal, range(place, goal));
    if (enemy == nullptr || unit.is(exhausted) ||
        bot_view_->turn().number + turns_to_get_there > (*tables_)["victory.last_turn"])
      return -2.0 * from_the_goal;
    // It closes on whom it can beat, keeps others at the end of its range, and rallies out of reach.
    int wanted = edge(unit, *enemy) > fire_chance(*enemy) ? 1 : std::clamp(type_of(unit).range, 1, 4);
    if (unit.is(disordered) || (wanted > 1 && waits_for_support(unit, *enemy))) wanted = 4;
    // Guns are too slow to follow the fighting, and are no use behind a hill or their own infantry.
    const bool is_a_battery = unit.traits.symbol == Symbol::guns;
    return (is_a_battery && has_a_shot(unit, place) ? 4 : 0) + ground + (from_the_goal == 0 ? 2 : 0) -
           (0.9 * from_the_goal) - (1.2 * std::abs(range(enemy->at, place) - wanted));
  }

  const Tables* tables_;
  const Grid* grid_;
  const BotView* bot_view_;
  std::vector<const UnitView*> friends_;
  std::vector<const UnitView*> enemies_;
};

}  // namespace

Intent HexRules::steady(const BotView& bot_view, Dice& bot_dice) const {
  const std::optional<Grid>& grid = scenario_->board->grid;
  if (!grid || !contains(bot_view.turn().active, bot_view.role().id)) return Intent::nothing();
  Intent intent;
  for (const Offer& offer : bot_view.offers()) {
    if (offer.verb == "rally" || (offer.verb == "wake" && !offer.counter))
      intent.commands.push_back(take(offer));
  }
  const Tactician tactician(tables_, *grid, bot_view);
  if (intent.commands.empty()) intent.commands = tactician.moves_onto_the_objective();
  if (intent.commands.empty()) intent.commands = tactician.attacks();
  if (intent.commands.empty()) intent.commands = tactician.moves(bot_dice);
  intent.done = intent.commands.empty();
  return intent;
}

}  // namespace sandtable::hex
