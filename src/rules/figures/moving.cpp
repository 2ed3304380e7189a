// Moves, formations and the ground that each covers.
#include <fmt/core.h>

#include "base/text.hpp"
#include "rules/figures/figures.hpp"

namespace sandtable::figures {

using table::current_go;
using table::Go;
using table::whole_move;

table::Pace FiguresRules::pace_of(const Unit& unit) const {
  const Drill& drill = tables_.drill_of(unit);
  const std::string& formation = unit.figures.formation;
  const bool light = unit.is(light_condition) && formation != stragglers;
  const bool column = formation == in_column;
  int open = column ? drill.column : drill.line;
  if (formation == stragglers) open = drill.straggling;
  const int more = light ? tables_.light : 0;
  // Guns need no formation to follow a road.
  const double road = column || (drill.artillery && formation != stragglers) ? drill.road + more : 0;
  const std::string arm = tables_.armies->arms.at(ArmId(unit.kind)).name;
  const std::string how = formation == stragglers ? " as stragglers" : " in " + formation;
  return {static_cast<double>(open + more),
          (open + more) / 2.0,
          road,
          road,
          column,
          (light ? "Light " + slug(arm) : arm) + (drill.artillery ? "" : how)};
}

table::Order FiguresRules::order_for(const Survey& known, const Unit& unit, const Unit* target) const {
  table::Order order{.unit = &unit, .left = known.go().left_to(unit.id), .target = target};
  if (!is_card(unit)) {
    order.pace = pace_of(unit);
    return order;
  }
  // A card goes at the pace of its slowest. To one who cannot see them, it might be the fastest there is.
  double fastest = 0;
  for (const auto& [kind, drill] : tables_.drills)
    fastest = std::max<double>(fastest, drill.road + tables_.light);
  order.pace = {fastest, fastest, fastest, fastest, false, "A card, as its slowest troops would,"};
  const std::vector<const Unit*> troops = troops_on(known.world(), unit);
  const Unit unseen{.side = unit.side, .secret = true};
  if (!known.knows(unseen)) order.left = known.go().left.contains(unit.id) ? whole_move : 0;
  for (const Unit* each : known.knows(unseen) ? troops : std::vector<const Unit*>()) {
    const table::Pace own = pace_of(*each);
    order.pace.open = std::min(order.pace.open, own.open);
    order.pace.rough = std::min(order.pace.rough, own.rough);
    order.pace.road = order.pace.jammed = std::min(order.pace.road, own.road);
  }
  return order;
}

std::string FiguresRules::bar_to_stirring(const Survey& known, const Unit& unit, bool charging) const {
  const Go& go = known.go();
  if (std::string ban = ban_on_stirring(known, unit, charging); !ban.empty()) return ban;
  if (!go.left.contains(unit.id)) return "Troops move only in their own side's move, or with a bonus move.";
  if (charging && go.phase != moving) return "A bonus move cannot start another melee.";
  for (const Unit* each : is_card(unit) ? troops_on(known.world(), unit) : std::vector{&unit}) {
    if (charging && known.knows(*each) && tables_.drill_of(*each).artillery) return "Guns do not charge.";
  }
  if (go.phase == moving && !known.melee_of(unit).empty())
    return unit.name + " is in a melee, and must fight it out.";
  // Less than this is a rounding error.
  return order_for(known, unit, nullptr).left < whole_move / 50 ? unit.name + " has used up its move." : "";
}

std::string FiguresRules::bar_to_forming(const Survey& known, const Unit& unit,
                                         std::string_view formation) const {
  if (!is_card(unit)) {
    if (unit.figures.formation == stragglers) return "Stragglers re-form only by standing still for a turn.";
    if (tables_.drill_of(unit).artillery) return "Guns have no formations.";
    if (unit.figures.formation == formation) return fmt::format("{} is already in {}.", unit.name, formation);
  }
  if (known.real()) return {};
  if (known.go().phase != curtain) {
    if (std::string bar = bar_to_stirring(known, unit, false); !bar.empty()) return bar;
    if (order_for(known, unit, nullptr).left < whole_move / 2)
      return "Changing formation takes half a move, and " + unit.name + " has less than that left.";
  }
  return {};
}

void FiguresRules::form(Play& play, const Command& command) const {
  World& world = play.world;
  const SideId side = side_in(world, command);
  require_own(play, command, side);
  const std::string& formation = command.text("formation");
  for (const UnitId& id : command.units()) {
    Unit& unit = world.units.at(id);
    Play::require(unit.side == side, unit.name + " is on the other side.");
    require_in_play(unit);
    const std::string bar = bar_to_forming(survey_for(world, side), unit, formation);
    play.require_unless_forced(bar.empty(), bar);
    for (Unit& each : world.units) {
      if ((each.id == id && !is_card(each)) ||
          (each.figures.carrier == id && !tables_.drill_of(each).artillery))
        each.figures.formation = formation;
    }
    size_up(unit);
    if (const Go go = current_go(world); go.left.contains(id)) {
      table::allow_move(world, id, go.left_to(id) - (whole_move / 2));
      if (!is_card(unit)) note(world, &Go::moved, id);
    }
    if (!is_card(unit)) make_room(world, unit);
    play.tell(is_card(unit) ? Audience(side) : unit.onlookers(), "forms",
              Value::object({{"side", side}, {"units", Value::List{id}}, {"ranks", formation}}));
  }
}

void FiguresRules::re_form(Play& play, const Command& command) const {
  Unit& unit = play.world.units.at(command.unit());
  require_own(play, command, unit.side);
  require_in_play(unit);
  Play::require(unit.figures.formation == stragglers, unit.name + " is not stragglers.");
  const Go go = current_go(play.world);
  play.require_unless_forced(
      play.world.option_is("table", "real") && go.phase == moving && go.side == unit.side,
      "Stragglers re-form by standing still for the whole of their side's move.");
  unit.figures.formation = in_line;
  play.tell(unit.onlookers(), "re-forms", Value::object({{"unit", unit.id}}));
}

void FiguresRules::size_up(Unit& unit) const {
  Figures& figures = unit.figures;
  if (is_card(unit) || tables_.drill_of(unit).artillery) {
    figures.front = is_card(unit) ? 2 : 1.5;
    figures.depth = is_card(unit) ? 1 : 1.5;
    if (figures.formation == in_line) figures.formation.clear();
    return;
  }
  const double length = std::clamp(unit.stat(tables_.men) * tables_.drill_of(unit).front / 10.0, 1.0, 20.0);
  figures.front = figures.formation == in_column ? 1 : length;
  figures.depth = figures.formation == in_column ? std::max(1.0, length / 2) : 1;
}

}  // namespace sandtable::figures
