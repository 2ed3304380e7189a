// The steady bot. The side that wins by holding on stands in line and brings up its reinforcements. The other
// attacks where it is the stronger, takes the prizes, and then stops if it has won, or makes for the exit.
#include "dice/dice.hpp"
#include "rules/brigade/brigade.hpp"
#include "rules/table/tactics.hpp"

namespace sandtable::brigade {
namespace {

using table::position_of;
using table::Troops;

class General {
 public:
  General(const Tables& tables, const Special& special, const BotView& bot_view)
      : tables_(&tables),
        special_(&special),
        bot_view_(&bot_view),
        us_(bot_view.role().side),
        enemies_(troops([this](const UnitView& unit) {
          return unit.side != us_ && (is(unit, Part::brigade) || is(unit, Part::battery));
        })),
        prizes_(troops([this](const UnitView& unit) { return is(unit, Part::prize); })) {}

  // He joins the brigade of his own that is nearest the enemy.
  [[nodiscard]] std::optional<Command> lead(const UnitView& leader) const {
    const Offer* attach = bot_view_->offer("attach", leader.id);
    if (attach == nullptr || leader.figures.carrier) return std::nullopt;
    const Troops brigades = troops(
        [attach](const UnitView& unit) { return contains(attach->fields.front().choices, unit.id.str()); });
    if (brigades.empty()) return std::nullopt;
    return take(*attach, "brigade", std::ranges::min(brigades, {}, [this](const UnitView* unit) {
                                      return inches_to_enemy(*unit);
                                    })->id);
  }

  void manoeuvre(const UnitView& unit, const Offer& move, std::vector<Command>& orders) const {
    const auto add = [&orders](std::optional<Command> command) {
      if (command) orders.push_back(std::move(*command));
      return command.has_value();
    };
    const UnitView* enemy = table::nearest_to(position_of(unit), enemies_);
    const double near = inches_to_enemy(unit);
    if (is(unit, Part::battery)) {
      if (near < 10) add(form(unit, "unlimbered"));
      if (enemy != nullptr && (near >= 10) == unit.is(limbered))
        add(table::close_on(move, unit, position_of(*enemy), near < 10 ? near : 8));
      return;
    }
    const auto weaker = [&](const UnitView& target) {
      return punch(unit) >= punch(target) + (attacks() ? 2 : 4);
    };
    if (!has_won() && unit.figures.formation != march_column &&
        add(table::charge_if(*bot_view_, unit, tables_->stands, weaker)))
      return;
    if (near < 14) add(form(unit, std::string(line)));
    if (near > 6 && wants_prizes()) {
      add(table::close_on(move, unit, position_of(*table::nearest_to(position_of(unit), prizes_)), 0));
    } else if (enemy != nullptr) {
      add(table::close_on(move, unit, position_of(*enemy), stand_off(unit, near)));
    } else if (us_ == special_->exit.side) {
      add(table::close_on(move, unit, nearest_in(special_->exit.outline, position_of(unit)), 0));
    }
  }

 private:
  [[nodiscard]] bool is(const UnitView& unit, Part part) const {
    return tables_->types.at(unit.kind).part == part;
  }
  [[nodiscard]] Troops troops(const std::function<bool(const UnitView&)>& test) const {
    return table::troops_in(bot_view_->table(), test);
  }
  [[nodiscard]] bool attacks() const { return us_ != special_->otherwise; }

  [[nodiscard]] double inches_to_enemy(const UnitView& unit) const {
    const UnitView* enemy = table::nearest_to(position_of(unit), enemies_);
    return enemy != nullptr ? (position_of(*enemy) - position_of(unit)).length() : limits::number;
  }

  [[nodiscard]] int track(const TrackId& id) const {
    const TrackView* seen = bot_view_->table().tracks.find(id);
    return seen != nullptr ? seen->value : 0;
  }

  // It would win if the battle ended now.
  [[nodiscard]] bool has_won() const {
    const auto met = [this](const WayToWin::Need& need) {
      return need.track && track(need.track) >= std::max(need.at_least, need.times * track(need.of));
    };
    return std::ranges::any_of(special_->ways, [&](const WayToWin& way) {
      return way.side == us_ && std::ranges::all_of(way.needs, met);
    });
  }

  [[nodiscard]] bool wants_prizes() const {
    return us_ == special_->looting.side && !prizes_.empty() && !has_won();
  }

  // Roughly what it brings to a charge.
  [[nodiscard]] int punch(const UnitView& unit) const {
    return stat_of(unit, tables_->stands) - (unit.is(disordered) ? 2 : 0) - (unit.is(spent) ? 2 : 0) -
           (unit.figures.formation == march_column ? 3 : 0);
  }

  // How far from the nearest enemy it halts. One that stays where it is only turns to face.
  [[nodiscard]] double stand_off(const UnitView& unit, double near) const {
    constexpr double musket_shot = 3.5;
    if (attacks()) return has_won() || unit.is(spent) ? near : musket_shot;
    return near > 12 ? 10 : near;
  }

  [[nodiscard]] std::optional<Command> form(const UnitView& unit, const std::string& formation) const {
    const auto offer = std::ranges::find_if(bot_view_->offers(), [&](const Offer& each) {
      return each.verb == "form" && each.counter == unit.id &&
             each.fields.front().choices.front() == formation;
    });
    return offer != bot_view_->offers().end() ? std::optional(take(*offer)) : std::nullopt;
  }

  const Tables* tables_;
  const Special* special_;
  const BotView* bot_view_;
  SideId us_;
  Troops enemies_;
  Troops prizes_;
};

}  // namespace

Intent BrigadeRules::steady(const BotView& bot_view, Dice& /*bot_dice*/) const {
  if (!contains(bot_view.turn().active, bot_view.role().id)) return Intent::nothing();
  // Whatever the side as a whole may roll or fire comes first.
  for (const Offer& offer : bot_view.offers()) {
    if (!offer.counter && !offer.aside && offer.verb != "next") return Intent::only(take(offer));
  }
  Intent intent = Intent::nothing();
  const General general(tables_, special_, bot_view);
  for (const Offer& offer : bot_view.offers()) {
    if (offer.verb == "leave") intent.commands.insert(intent.commands.begin(), take(offer));
    if (offer.verb != "move") continue;
    const UnitView& unit = bot_view.table().units.at(offer.counter);
    if (bot_view.turn().phase == manoeuvring) general.manoeuvre(unit, offer, intent.commands);
    if (auto command = bot_view.turn().phase == leaders ? general.lead(unit) : std::nullopt)
      intent.commands.push_back(std::move(*command));
  }
  return intent;
}

}  // namespace sandtable::brigade
