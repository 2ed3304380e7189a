// The steady bot. The side that wins by holding on keeps a line, falls back on its supports when it is
// outnumbered, and brings up its reinforcements by road. The other advances abreast with its guns, charges
// where it is the stronger, takes the prizes and the victory places, and then stops if it has won, or makes
// for the exit.
#include <algorithm>

#include "rules/brigade/brigade.hpp"
#include "rules/table/tactics.hpp"

namespace sandtable::brigade {
namespace {

using table::Seen;
using table::Troops;

// In inches, from centre to centre.
constexpr double musket_shot = 3.5;
constexpr double supporting_distance = 10;
constexpr double time_to_deploy = 14;
constexpr double worth_a_column = 24;
constexpr double least_worth_moving = 2;

Point centre_of(const Troops& troops) {
  Point sum;
  for (const Seen& each : troops) sum = sum + each.at;
  return sum * (1 / static_cast<double>(troops.size()));
}

class General {
 public:
  General(const Tables& tables, const Special& special, const Tabletop& tabletop, int sight_in_woods,
          const BotView& bot_view)
      : tables_(&tables),
        special_(&special),
        table_(&tabletop),
        bot_view_(&bot_view),
        sight_in_woods_(sight_in_woods),
        us_(bot_view.role().side),
        terrain_(bot_view.pieces().terrain),
        line_(tabletop),
        friends_(fighters(true)),
        enemies_(fighters(false)),
        has_won_(would_win_now()) {
    table::sort_from_the_front(friends_, enemies_);
    if (!friends_.empty() && !enemies_.empty()) way_ = bearing(centre_of(enemies_) - centre_of(friends_));
    const Troops prizes =
        table::troops_in(bot_view.pieces(), [this](const UnitView& unit) { return is(unit, Part::prize); });
    if (us_ != special.looting.side) wagons_ = prizes;
    for (const Seen& wagon : wagons_) line_.keep(wagon, {wagon.at});
    if (us_ == special.looting.side && !has_won_) goals_ = mapped(prizes, std::mem_fn(&Seen::at));
    if (special.places.empty()) return;
    for (const MapMark& mark : bot_view.situation().map_marks) {
      if (mark.kind != "arrival" && mark.side != us_) goals_.push_back(mark.at);
    }
  }

  // A leader who rides alone joins the brigade of his own that is nearest the enemy, unless it is cut off.
  // With none in reach, he makes for the nearest friends. One who leads other leaders follows the line.
  [[nodiscard]] std::vector<Command> post_leaders() const {
    std::vector<Command> orders;
    for (const UnitView& leader : bot_view_->pieces().units) {
      if (leader.side != us_ || !leader.at || !is(leader, Part::leader) ||
          (leader.figures.carrier && !leads_leaders(leader)))
        continue;
      if (std::optional<Command> order = post(leader)) orders.push_back(std::move(*order));
    }
    return orders;
  }

  std::vector<Command> manoeuvre() {
    const std::vector<Offer> moves = bot_view_->offers_of({"move"});
    for (const Seen& own : friends_) {
      if (find_by(moves, own.unit->id, &Offer::counter) == nullptr) line_.keep(own, {own.at});
    }
    for (const Seen& own : friends_) {
      if (const Offer* move = find_by(moves, own.unit->id, &Offer::counter))
        is(*own.unit, Part::battery) ? order_battery(own, *move) : order_brigade(own, *move);
    }
    return std::move(orders_);
  }

 private:
  [[nodiscard]] bool is(const UnitView& unit, Part part) const {
    return tables_->types.at(unit.kind).part == part;
  }
  [[nodiscard]] bool attacks() const { return us_ != special_->otherwise; }

  [[nodiscard]] Troops fighters(bool own) const {
    return table::troops_in(bot_view_->pieces(), [&](const UnitView& unit) {
      return (unit.side == us_) == own && (is(unit, Part::brigade) || is(unit, Part::battery));
    });
  }

  // An army's commander is worth more within reach of several brigades than at the head of one.
  [[nodiscard]] bool leads_leaders(const UnitView& leader) const {
    return std::ranges::any_of(tables_->leader_of, [&](const auto& link) {
      const UnitView* led = link.second == leader.id ? bot_view_->pieces().units.find(link.first) : nullptr;
      return led != nullptr && is(*led, Part::leader);
    });
  }

  [[nodiscard]] std::optional<Command> post(const UnitView& leader) const {
    const Seen own{&leader, spot_of(leader.at).value_or(Spot()).at};
    const bool follows_the_line = leads_leaders(leader) && !is_cut_off(own);
    for (const Offer& attach :
         follows_the_line ? std::vector<Offer>() : bot_view_->offers_of({"attach", leader.id})) {
      const auto is_offered = [&](const Seen& each) {
        return contains(attach.fields.front().choices, each.unit->id.str()) && !is_cut_off(each);
      };
      if (const Seen* brigade = first_that(friends_, is_offered))
        return take(attach, "brigade", brigade->unit->id);
    }
    Troops safe = friends_;
    std::erase_if(safe, std::bind_front(&General::is_cut_off, this));
    const Seen* nearest = table::nearest_to(own.at, safe);
    const std::vector<Offer> moves = bot_view_->offers_of({"move", leader.id});
    if (nearest == nullptr || moves.empty()) return std::nullopt;
    const Spot wanted =
        follows_the_line ? ride_towards(own, behind_the_centre(safe), 0) : ride_towards(own, nearest->at, 2);
    if (own.inches_to(wanted.at) < least_worth_moving && !leader.figures.carrier) return std::nullopt;
    return table::march_to(moves.front(), own, wanted);
  }

  // The troops are in order from the front. He keeps clear of them, since to touch one is to join it.
  [[nodiscard]] Point behind_the_centre(Troops troops) const {
    troops.resize(std::min<std::size_t>(troops.size(), 4));
    const Point centre = centre_of(troops);
    for (const double back : {3.5, 5.0, 6.5, 8.0, 9.5}) {
      const Point at = centre - (heading(way_) * back);
      const auto is_close = [at](const Seen& each) {
        return each.inches_to(at) < (std::max(each.unit->figures.front, each.unit->figures.depth) / 2) + 1;
      };
      if (table_->holds(at) && std::ranges::none_of(friends_, is_close)) return at;
    }
    return centre;
  }

  // The enemy's brigades have gone past it.
  [[nodiscard]] bool is_cut_off(const Seen& own) const {
    const auto is_behind_it = [&](const Seen& enemy) { return (own.at - enemy.at).dot(heading(way_)) > 4; };
    return std::ranges::count_if(enemies_, is_behind_it) * 2 > std::ssize(enemies_);
  }

  // As far towards the place as he can be sure of riding, and not among the wagons.
  [[nodiscard]] Spot ride_towards(const Seen& own, Point goal, double short_by) const {
    constexpr double slowest_ride = 12;
    Spot spot = table::short_of(own, goal, short_by, slowest_ride);
    if (table::inches_to_nearest(spot.at, wagons_) < 1.5) spot.at = spot.at + (heading(way_ + 90) * 2);
    return spot;
  }

  [[nodiscard]] int track(const TrackId& id) const {
    const TrackView* seen = bot_view_->pieces().tracks.find(id);
    return seen != nullptr ? seen->value : 0;
  }

  [[nodiscard]] bool is_met(const WayToWin::Need& need) const {
    return need.track && track(need.track) >= std::max(need.at_least, need.times * track(need.of));
  }

  [[nodiscard]] bool would_win_now() const {
    return std::ranges::any_of(special_->ways, [this](const WayToWin& way) {
      return way.side == us_ && std::ranges::all_of(way.needs, std::bind_front(&General::is_met, this));
    });
  }

  // Some way to win needs nothing more than a brigade off the table.
  [[nodiscard]] bool wants_the_exit() const {
    const auto is_met_or_exit = [this](const WayToWin::Need& need) {
      return need.event == "exit" || is_met(need);
    };
    return us_ == special_->exit.side && !has_won_ &&
           std::ranges::any_of(special_->ways, [&](const WayToWin& way) {
             return way.side == us_ && std::ranges::all_of(way.needs, is_met_or_exit);
           });
  }

  // Roughly what it brings to a charge.
  [[nodiscard]] int punch(const Seen& seen) const {
    const UnitView& unit = *seen.unit;
    return stat_of(unit, tables_->stands) - (unit.is(disordered) ? 2 : 0) - (unit.is(spent) ? 2 : 0) -
           (unit.figures.formation == march_column ? 3 : 0);
  }

  [[nodiscard]] int stands_near(Point point, const Troops& troops) const {
    int stands = 0;
    for (const Seen& each : troops)
      stands += each.inches_to(point) <= supporting_distance ? stat_of(*each.unit, tables_->stands) : 0;
    return stands;
  }

  // Of one who is outnumbered: the nearest brigade that is well behind it. Null if it should stand.
  [[nodiscard]] const Seen* supports_of(const Seen& own, const Seen& enemy) const {
    if (attacks() || enemy.unit->is(frozen) || own.inches_to(enemy.at) > supporting_distance ||
        stands_near(enemy.at, enemies_) < stands_near(own.at, friends_) * 2)
      return nullptr;
    return first_that(friends_, [&](const Seen& other) {
      return is(*other.unit, Part::brigade) && other.inches_to(enemy.at) > own.inches_to(enemy.at) + 6 &&
             (other.at - own.at).dot(enemy.at - own.at) < 0;
    });
  }

  // The weakest comes first. A defender charges only with plenty in hand, and wakes nobody who is frozen.
  [[nodiscard]] Troops worth_charging(const Seen& own) const {
    Troops targets;
    if (has_won_ || own.unit->figures.formation == march_column || own.unit->is(spent)) return targets;
    std::ranges::copy_if(enemies_, std::back_inserter(targets), [&](const Seen& enemy) {
      if (own.inches_to(enemy.at) > supporting_distance || punch(own) < punch(enemy) + (attacks() ? 1 : 4))
        return false;
      const int ours = stands_near(own.at, friends_);
      const int theirs = stands_near(enemy.at, enemies_);
      return attacks() ? ours * 3 >= theirs * 2 : ours >= theirs && !enemy.unit->is(frozen);
    });
    std::ranges::sort(targets, {}, [this](const Seen& each) { return std::pair(punch(each), each.unit); });
    return targets;
  }

  bool add(std::optional<Command> command) {
    if (command) orders_.push_back(std::move(*command));
    return command.has_value();
  }

  void form(const Seen& own, std::string_view formation) {
    for (const Offer& offer : bot_view_->offers_of({"form", own.unit->id})) {
      if (offer.fields.front().choices.front() == formation) add(take(offer));
    }
  }

  [[nodiscard]] double pace_of(const Seen& own) const {
    return terrain_.lie_at(own.at).woods && is(*own.unit, Part::brigade) ? 6 : 8;
  }

  // Returns false if there is no road to take.
  bool take_the_road(const Seen& own, const Offer& move, Point goal, double short_by) {
    const auto up_the_road = [&](double inches) {
      return inches > 1 ? table::up_the_road(bot_view_->pieces(), own.at, goal, inches) : std::nullopt;
    };
    std::optional<Point> end = up_the_road(std::min(own.inches_to(goal) - short_by, 22.0));
    // Its own wagons block the road, so it halts behind them or goes round.
    for (const Seen& wagon : wagons_) {
      if (!end || wagon.inches_to(nearest_on(own.at, *end, wagon.at)) > 2) continue;
      const double clear = own.inches_to(wagon.at) - (own.unit->figures.depth / 2) - 1.5;
      end = clear >= pace_of(own) ? up_the_road(clear) : std::nullopt;
    }
    if (!end) return false;
    if (is(*own.unit, Part::brigade) && own.unit->figures.formation != march_column) form(own, march_column);
    return add(table::march_to(move, own, {*end}));
  }

  void advance(const Seen& own, const Offer& move, Point goal, double short_by) {
    add(table::march_to(move, own,
                        line_.take_a_place(own, table::short_of(own, goal, short_by, pace_of(own)))));
  }

  // Until it is close, or has drawn level, it keeps its place in the line. If all made straight for the
  // nearest enemy, they would end in a heap.
  void close_with(const Seen& own, const Offer& move, Point goal, double short_by) {
    const double ahead = (goal - own.at).dot(heading(way_)) - short_by;
    if (own.inches_to(goal) < 7 || ahead < 1) return advance(own, move, goal, short_by);
    const double aside = (goal - own.at).dot(heading(way_ + 90));
    const double incline =
        std::clamp(aside - std::clamp(aside, -supporting_distance, supporting_distance), -3.0, 3.0);
    const Point to =
        own.at + (heading(way_) * std::min(ahead, pace_of(own))) + (heading(way_ + 90) * incline);
    add(table::march_to(move, own, line_.take_a_place(own, {to, way_})));
  }

  // One that is not engaged sidesteps, if a friend is in its way.
  void stand(const Seen& own, const Offer& move, const Seen& enemy) {
    Spot spot{own.at, own.inches_to(enemy.at) < 7 ? bearing(enemy.at - own.at) : way_};
    if (own.inches_to(enemy.at) < 7 || is(*own.unit, Part::battery)) {
      spot.facing = bearing(enemy.at - own.at);
      line_.keep(own, spot);
    } else {
      spot = line_.take_a_place(own, spot);
    }
    add(table::march_to(move, own, spot));
  }

  // It keeps its face to the enemy.
  void retire(const Seen& own, const Offer& move, const Seen& enemy, const Seen& supports) {
    const Spot back{table::short_of(own, supports.at, 2, pace_of(own)).at, bearing(enemy.at - own.at)};
    add(table::march_to(move, own, line_.take_a_place(own, back)));
  }

  [[nodiscard]] bool rides(const Seen& own) const { return tables_->types.at(own.unit->kind).rides(); }

  // A prize, a victory place or the exit, unless the enemy must be dealt with first. Horse will go far for
  // one.
  [[nodiscard]] std::optional<Point> goal_for(const Seen& own, const Seen* enemy) const {
    // No more than this have room to fight one enemy, and the rest go on.
    const bool is_spare =
        enemy == nullptr || std::ranges::count(taken_on_, enemy) >= (punch(*enemy) > 3 ? 2 : 1);
    const double to_the_enemy = is_spare ? limits::number : own.inches_to(enemy->at);
    if (wants_the_exit())
      return to_the_enemy < 5 ? std::nullopt : std::optional(nearest_in(special_->exit.outline, own.at));
    if (goals_.empty()) return std::nullopt;
    const Point goal = std::ranges::min(goals_, {}, [&own](Point each) { return own.inches_to(each); });
    const double worth_going =
        std::max(pace_of(own) + 2, to_the_enemy + (rides(own) ? supporting_distance : 4));
    return own.inches_to(goal) < worth_going ? std::optional(goal) : std::nullopt;
  }

  // The nearest enemy, but an attacker does not turn back for a remnant.
  [[nodiscard]] const Seen* foe_of(const Seen& own) const {
    const auto rank = [&](const Seen& enemy) {
      const bool is_left_behind =
          attacks() && punch(enemy) <= 0 && (enemy.at - own.at).dot(heading(way_)) < 0;
      return std::pair(is_left_behind, own.inches_to(enemy.at));
    };
    return enemies_.empty() ? nullptr : &*std::ranges::min_element(enemies_, {}, rank);
  }

  void order_brigade(const Seen& own, const Offer& move) {
    if (wants_the_exit() && own.inches_to(nearest_in(special_->exit.outline, own.at)) < worth_a_column) {
      for (const Offer& leave : bot_view_->offers_of({"leave", own.unit->id})) add(take(leave));
    }
    const Seen* enemy = foe_of(own);
    const double near = table::inches_to_nearest(own.at, enemies_);
    const std::optional<Point> goal = goal_for(own, enemy);
    if (!goal) taken_on_.push_back(enemy);
    if ((!goal || own.inches_to(*goal) > near) &&
        add(table::charge_one_of(*bot_view_, own, worth_charging(own)))) {
      // A friend who moves first may take the room for the charge, and then it can still close up.
      return advance(own, move, enemy->at, musket_shot);
    }
    const bool in_column = own.unit->figures.formation == march_column;
    const bool may_use_a_road = near > (in_column ? time_to_deploy : worth_a_column) && !has_won_;
    if (may_use_a_road && (goal || enemy != nullptr) &&
        take_the_road(own, move, goal ? *goal : enemy->at, goal ? 0 : supporting_distance))
      return;
    if (near <= time_to_deploy && own.unit->figures.formation != line) form(own, line);
    if (goal && own.inches_to(*goal) < supporting_distance) return advance(own, move, *goal, 0);
    if (goal) return close_with(own, move, *goal, 0);
    if (enemy == nullptr) return;
    if (const Seen* supports = supports_of(own, *enemy)) return retire(own, move, *enemy, *supports);
    if (has_won_ || own.unit->is(spent)) return stand(own, move, *enemy);
    if (attacks()) return close_with(own, move, enemy->at, musket_shot);
    // A defender comes up as far as the line, and to the help of any who are hard pressed.
    const double front = table::inches_to_nearest(friends_.front().at, enemies_);
    near > front + 4 ? close_with(own, move, enemy->at, std::max(front, musket_shot))
                     : stand(own, move, *enemy);
  }

  [[nodiscard]] bool can_see(Point from, const Seen& enemy) const {
    return table::woods_between(terrain_.along(from, enemy.at), from, enemy.at) <= sight_in_woods_ + 1;
  }

  // The nearest that guns there could fire on, within this range. Null if there is none.
  [[nodiscard]] const Seen* target_from(Point at, double range) const {
    const Seen* best = nullptr;
    for (const Seen& enemy : enemies_) {
      const double inches = enemy.inches_to(at);
      if (inches > range + 1 || (best != nullptr && inches > best->inches_to(at))) continue;
      const auto masks_it = [&](const Seen& other) {
        return is(*other.unit, Part::brigade) && other.inches_to(enemy.at) < inches - 1 &&
               other.inches_to(nearest_on(at, enemy.at, other.at)) < other.unit->figures.front / 2;
      };
      if (std::ranges::none_of(friends_, masks_it) && can_see(at, enemy)) best = &enemy;
    }
    return best;
  }

  // A defender's guns stay behind its line, unless they could see nothing from there. None lead the infantry.
  [[nodiscard]] double range_to_take_up(const Seen& own, const Seen& enemy, double good_range) const {
    const double usual = attacks() ? 6 : good_range;
    if (can_see(table::short_of(own, enemy.at, usual, own.inches_to(enemy.at)).at, enemy)) return usual;
    return std::max(musket_shot, table::inches_to_nearest(friends_.front().at, enemies_));
  }

  void order_battery(const Seen& own, const Offer& move) {
    const Seen* enemy = foe_of(own);
    const std::vector<table::Band>& ranges = tables_->types.at(own.unit->kind).ranges;
    if (enemy == nullptr || ranges.empty()) return;
    const std::size_t middle = ranges.size() / 2;
    const double good_range = ranges[middle].to;
    // Guns that are in action stay so while they have any target at all.
    const Seen* target = target_from(own.at, own.unit->is(limbered) ? good_range : ranges.back().to);
    const Seen* supports = supports_of(own, *enemy);
    // A defender does not limber up with the enemy close by.
    const bool comes_up =
        attacks() ? !has_won_ : own.unit->is(limbered) || own.inches_to(enemy->at) > good_range;
    const Point goal = supports != nullptr ? supports->at : enemy->at;
    const double short_by = supports != nullptr ? 0 : range_to_take_up(own, *enemy, good_range);
    const bool is_there = own.inches_to(goal) - short_by < least_worth_moving;
    if (supports == nullptr && (target != nullptr || !comes_up || is_there)) {
      if (own.unit->is(limbered)) form(own, "unlimbered");
      return stand(own, move, target != nullptr ? *target : *enemy);
    }
    if (!own.unit->is(limbered)) form(own, limbered);
    if (take_the_road(own, move, goal, short_by)) return;
    // Guns crawl through woods, so they go by road unless the wagons have it.
    const std::optional<Point> road = table::onto_the_road(bot_view_->pieces(), own.at, centre_of(enemies_));
    const bool is_worth_it = road && supports == nullptr && wagons_.empty() &&
                             table::woods_between(terrain_, own.at, goal) > sight_in_woods_;
    if (!is_worth_it || !add(table::march_to(move, own, {*road}))) advance(own, move, goal, short_by);
  }

  const Tables* tables_;
  const Special* special_;
  const Tabletop* table_;
  const BotView* bot_view_;
  int sight_in_woods_;
  SideId us_;
  table::Terrain terrain_;
  table::BattleLine line_;
  // Nearest the enemy first.
  Troops friends_;
  Troops enemies_;
  // The prizes that the other side is after.
  Troops wagons_;
  bool has_won_;
  // The bearing on which the army as a whole faces the enemy.
  int way_ = 0;
  std::vector<Point> goals_;
  // The enemy that each brigade so far has been sent against.
  std::vector<const Seen*> taken_on_;
  std::vector<Command> orders_;
};

// The side's own roll if it has one, and otherwise each brigade's.
std::vector<Command> rolls_for(const BotView& bot_view, std::string_view verb) {
  const std::vector<Offer> offers = bot_view.offers_of({verb});
  if (const Offer* for_all = find_by(offers, UnitId(), &Offer::counter)) return {take(*for_all)};
  return mapped(offers, [](const Offer& offer) { return take(offer); });
}

}  // namespace

Intent BrigadeRules::steady(const BotView& bot_view, Dice& /*bot_dice*/) const {
  const std::string& phase = bot_view.turn().phase;
  if (!contains(bot_view.turn().active, bot_view.role().id) || phase == setting_up) return Intent::nothing();
  if (phase == defensive_fire || phase == offensive_fire)
    return leads(bot_view.role()) ? table::all_fire(bot_view) : Intent::nothing();
  Intent rolls{phase != leaders ? rolls_for(bot_view, phase == charges ? "melee" : "manoeuvre")
                                : std::vector<Command>()};
  for (const StartRoll& roll : special_.rolls) {
    if (phase == leaders && roll.side == bot_view.role().side && rolls.commands.empty())
      rolls.commands = rolls_for(bot_view, roll.id);
  }
  rolls.done = rolls.commands.empty();
  if (!rolls.done || phase == charges) return rolls;
  General general(tables_, special_, tabletop(), ground.sight_in_woods, bot_view);
  return {phase == leaders ? general.post_leaders() : general.manoeuvre(), true};
}

}  // namespace sandtable::brigade
