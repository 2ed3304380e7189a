// The sequence of play.

#include "engine/effects.hpp"
#include "rules/figures/figures.hpp"

namespace sandtable::figures {

using table::current_go;
using table::Go;
using table::whole_move;

void FiguresRules::start(Play& play) const {
  remember(play.world, Go{std::string(curtain), {}});
  const int size = play.world.option_number("points");
  for (const auto& [side, id] : tables_.losses) {
    Track& track = play.world.tracks.at(id);
    track.max = size;
    track.mark = (size + 1) / 2;
  }
}

// A game that was stored under an earlier version may be in a turn that the other side began.
SideId FiguresRules::first_mover(const World& world) const {
  const auto side = table::recalled(world, "first-mover")["side"].id<SideId>();
  return side ? side : scenario().sides[0].id;
}

void FiguresRules::begin_move(World& world, const SideId& side) const {
  const Go last = current_go(world);
  Go go{std::string(moving), side};
  if (side != first_mover(world)) go.charged = last.charged;
  for (const Unit& unit : world.units) {
    if (unit.side == side && unit.in_play()) go.left[unit.id] = whole_move;
  }
  remember(world, go);
}

void FiguresRules::take_casualties(Play& play) const {
  Value::List counts;
  for (Unit& unit : play.world.units) {
    const int hit = std::min(unit.stat(tables_.hit), unit.stat(tables_.men));
    unit.stats.erase(tables_.hit);
    if (hit == 0) continue;
    unit.stats.put({tables_.men, unit.stat(tables_.men) - hit});
    counts.push_back(say("loses", {{"unit", unit.id}, {"men", hit}}));
  }
  if (!counts.empty()) play.tell(Audience::everyone(), "casualties", Value::object({{"men", counts}}));
}

void FiguresRules::end(Play& play) const {
  take_casualties(play);
  count_losses(play, true);
  finish(play);
}

// Behind the curtain, `next` says that one side is ready.
std::vector<RoleId> FiguresRules::sharing_the_phase(const World& world, const RoleId& role) const {
  if (world.turn.phase != curtain || !contains(world.turn.active, role))
    return TableRules::sharing_the_phase(world, role);
  return world.cast->roles_of(world.cast->roles.at(role).side);
}

void FiguresRules::next(Play& play, const Command& command) const {
  World& world = play.world;
  play.require_in_progress();
  argument::clear_floor(world);
  const Go go = current_go(world);
  if (go.phase == curtain) return lift_curtain(play, command);
  const auto go_on = [&](std::string_view phase) {
    remember(world, Go{.phase = std::string(phase), .charged = go.charged});
  };
  take_casualties(play);
  if (go.phase == moving) {
    require_own(play, command, go.side);
    for (Unit& unit : world.units) {
      if (unit.side != go.side || !unit.in_play() || unit.figures.formation != stragglers ||
          contains(go.moved, unit.id) || !unit.at || unit.out_of_sight())
        continue;
      unit.figures.formation = in_line;
      play.tell(unit.onlookers(), "re-forms", Value::object({{"unit", unit.id}}));
    }
    go.side == first_mover(world) ? begin_move(world, enemy_of(go.side)) : go_on(volleys);
  } else if (go.phase == volleys) {
    go_on(artillery);
  } else if (go.phase == artillery) {
    go_on(melees);
  } else {
    play.require_unless_forced(open_melees(survey(world)).empty(), "There is a melee still to fight.");
    world.records.erase(RecordId("first-mover"));
    begin_next_turn(play);
    begin_move(world, first_mover(world));
  }
}

void FiguresRules::settle(Play& play) const {
  World& world = play.world;
  const std::shared_ptr<const Go> held = table::shared_go(world);
  const Go& go = *held;
  count_losses(play);
  if (go.phase == moving || go.phase == curtain) rejoin_detachments(play);
  for (Unit& unit : world.units) size_up(unit);
  // A card that is in contact when the melees come has entered one.
  for (std::size_t index = 0; go.phase == melees && index < world.units.size(); ++index) {
    const Unit& unit = world.units[index];
    if (is_card(unit) && unit.in_play() && !survey(world).melee_of(unit).empty())
      expose(play, UnitId(unit.id), say("by-melee"));
  }
  const bool decided =
      std::ranges::any_of(scenario().sides, [&](const Side& side) { return is_broken(world, side.id); });
  if (decided && !world.turn.over && go.phase != curtain) finish(play);
  world.turn.phase = world.turn.over ? "over" : go.phase;
  world.turn.active.clear();
  for (const Role& role : scenario().roles) {
    if (!world.turn.over && (go.phase == moving ? role.side == go.side : !contains(go.ready, role.side)))
      world.turn.active.push_back(role.id);
  }
}

}  // namespace sandtable::figures
