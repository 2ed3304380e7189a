// The sequence of play: whose go it is, and what they do with it.

#include <fmt/core.h>

#include "engine/bans.hpp"
#include "engine/effects.hpp"
#include "engine/sealed.hpp"
#include "json/names.hpp"
#include "rules/common/counters.hpp"
#include "rules/common/ending.hpp"
#include "rules/common/reinforcements.hpp"
#include "rules/matrix/actors.hpp"
#include "rules/matrix/battles.hpp"
#include "rules/matrix/matrix.hpp"
#include "rules/matrix/victory.hpp"

namespace sandtable::matrix {

// With no unit named, a role moves its only army.
UnitId MatrixRules::unit_to_move(const Play& play, const Command& command) {
  if (command.has("unit")) return command.unit();
  std::vector<UnitId> armies;
  for (const Unit& unit : play.world.units) {
    if (command.by() && !is_garrison(unit) && commands(play.cast().roles.at(command.by()), unit))
      armies.push_back(unit.id);
  }
  if (armies.size() != 1) throw Refusal(Fault::bad_command, "unit: Say which army moves.");
  return armies.front();
}

std::string MatrixRules::whose_go(const World& world) const {
  const Go go = current_go(world);
  if (go.opened) return "This turn's orders have been opened.";
  return go.role ? Wording({}, *scenario_, world)(say("whose-go", {{"by", go.role}}))
                 : "The teams are still planning.";
}

void MatrixRules::start(Play& play) const {
  open_turn(play);
}

std::vector<RoleId> MatrixRules::order_in(const World& world, const Go& go) {
  std::vector<RoleId> order = go.order;
  // A role that has joined since the draw goes last.
  for (const Role& role : world.cast->roles) {
    if (!contains(go.order, role.id)) order.push_back(role.id);
  }
  std::erase_if(order,
                [&](const RoleId& role) { return world.cast->roles.at(role).retired && role != go.role; });
  return order;
}

RoleId MatrixRules::role_after(const World& world, const Go& go) {
  if (!go.order.empty()) {
    const std::vector<RoleId> order = order_in(world, go);
    const auto now = std::ranges::find(order, go.role);
    return order.end() - now > 1 ? *(now + 1) : RoleId();
  }
  const Roster<Role>& roles = world.cast->roles;
  for (std::size_t index = roles.index_of(go.role) + 1; index < roles.size(); ++index) {
    if (!roles[index].retired) return roles[index].id;
  }
  return {};
}

Go MatrixRules::first_go(Play& play) {
  if (play.world.option_is("order-of-play", "sealed")) return {.sealing = true};
  if (!play.world.option_is("order-of-play", "shuffled"))
    return {.role = play.cast().playing_roles().front()};
  Go go;
  for (std::vector<RoleId> hat = play.cast().playing_roles(); !hat.empty();) {
    const auto drawn =
        hat.begin() + (hat.size() > 1 ? play.draw(StreamId("order"), static_cast<int>(hat.size())) - 1 : 0);
    go.order.push_back(*drawn);
    hat.erase(drawn);
  }
  go.role = go.order.front();
  play.tell(Audience::everyone(), "order-drawn", Value::object({{"roles", list_of(go.order)}}));
  return go;
}

void MatrixRules::open_turn(Play& play) {
  bring_reinforcements(play, [](const Unit& /*unit*/, const PlaceId& place) { return place; });
  remember(play.world, play.world.option_is("planning", "on") ? Go() : first_go(play));
}

void MatrixRules::end_turn(Play& play) const {
  // An umpire who forces play on after the end has chosen to ignore the last turn.
  if (tables_.last_turn > 0 && play.world.turn.number >= tables_.last_turn && !play.world.turn.over)
    return finish(play);
  begin_next_turn(play);
  open_turn(play);
}

void MatrixRules::spend_argument(Play& play, const RoleId& role) const {
  Go go = current_go(play.world);
  if (go.role != role || go.argued >= arguments_of(play.world, play.cast().roles.at(role))) return;
  ++go.argued;
  remember(play.world, go);
}

void MatrixRules::call_off(Play& play, const Effect& effect) const {
  const std::optional<Battle> battle =
      effect.kind() == "battle" ? battle_at(play.world, effect.place("at")) : std::nullopt;
  if (!battle) return;
  forget(play.world, *battle);
  play.tell(Audience::everyone(), "battle-off", Value::object({{"at", battle->at}}));
}

void MatrixRules::end(Play& play) const {
  // Arguments that were won under seal still count.
  carry_out(play, open_seals(play), [](const Effect& effect) { return effect.kind() != "battle"; });
  finish(play);
}

void MatrixRules::apply(Play& play, const Effect& effect, const Cause& cause) const {
  const std::string& kind = effect.kind();
  if (kind == "battle") return Battles(play, tables_).call(effect, cause);
  if (kind == "losses") return Battles(play, tables_).argue_losses(effect, cause);
  if (kind == "retreat") return Battles(play, tables_).argue_retreat(effect, cause);
  if (kind == "create") return create_counter(play, effect, cause);
  if (kind == "give") return give_counter(play, effect);
  if (apply_to_the_cast(play, effect, cause)) return;
  if (kind == "move" && !cause.is_ruling()) {
    const Unit& unit = play.world.units.at(effect.unit());
    play.require_unless_forced(!is_garrison(unit), say("never-moves", {{"unit", unit.id}}));
    if (const Ban* ban = ban_on(play.world, unit, Banned::move, effect.place("to"), play.board()))
      play.require_unless_forced(false, refusal_for(play.world, *ban, unit));
  }
  apply_core_effect(play, effect, cause);
}

std::string MatrixRules::bar_to_march(const World& world, const Unit& army, const PlaceId& to) const {
  const Theater map = theater(world);
  if (!army.in_play()) return army.name + " is not on the map yet.";
  if (retreat_of(world, army.id)) return army.name + " must retreat first.";
  if (battle_at(world, army.at))
    return fmt::format("The battle in {} must be fought first.", map.name(army.at));
  if (contains(current_go(world).moved, army.id)) return army.name + " has already moved this turn.";
  return map.bar_to_move(army, to);
}

void MatrixRules::move(Play& play, const Command& command) const {
  Unit& army = play.world.units.at(unit_to_move(play, command));
  const PlaceId to = command.place("to");
  if (!theater(play.world).has_marches() || !play.cast().commander_of(army)) {
    // Such a counter only shows how things stand, so it takes nobody's go.
    Play::require(army.status != Status::out, army.name + " is out of the game.");
    const std::string ban = bar_by_ban(play.world, army, Banned::move, to, play.board());
    play.require_unless_forced(ban.empty(), ban);
    return move_unit(play, army, to, "move");
  }
  if (is_sealing(play.world)) return seal_move(play, command);
  const Theater map = theater(play.world);
  Go go = current_go(play.world);
  play.require_in_progress_unless_forced();
  play.require_unless_forced(!is_garrison(army), army.name + " never moves.");
  play.require_unless_forced(!command.by() || command.by() == go.role, Fault::not_your_turn,
                             whose_go(play.world));
  const bool in_turn = play.require_unless_forced(
      go.role && commands(play.cast().roles.at(go.role), army), Fault::not_your_turn,
      fmt::format("{} cannot move now. {}", army.name, whose_go(play.world)));
  Play::require(army.status != Status::out, army.name + " is out of the game.");
  play.require_unless_forced(army.at != to, fmt::format("{} is already in {}.", army.name, map.name(to)));
  const std::string bar = bar_to_march(play.world, army, to);
  play.require_unless_forced(bar.empty(), bar);

  move_unit(play, army, to, "move");
  if (in_turn && !contains(go.moved, army.id)) go.moved.push_back(army.id);
  remember(play.world, go);
}

// Returns whether it is this role's to make, which a forced argument need not be.
bool MatrixRules::require_may_argue(const Play& play, const RoleId& by) const {
  play.require_in_progress_unless_forced();
  const Role& role = play.cast().roles.at(by);
  if (const std::optional<Battle> battle = argued_battle(play.world)) {
    return play.require_unless_forced(role.side == battle->arguing, Fault::not_your_turn,
                                      fmt::format("It is for {} to argue the outcome of the battle.",
                                                  name_of(play.cast().sides, battle->arguing)));
  }
  const Go go = current_go(play.world);
  if (!play.require_unless_forced(go.role == by, Fault::not_your_turn, whose_go(play.world))) return false;
  const bool has_one_left = go.argued < arguments_of(play.world, role);
  play.require_unless_forced(has_one_left, say("no-argument-left", {{"by", role.id}}));
  return has_one_left;
}

void MatrixRules::propose(Play& play, const Command& command) const {
  if (argues_under_seal(play.world))
    return arguments_.lodge(play, command,
                            after_own_moves(play.world, envelope_of(play.world, command.by())));
  require_may_argue(play, command.by());
  arguments_.propose(play, command);
}

void MatrixRules::argue(Play& play, const Command& command) const {
  if (argues_under_seal(play.world))
    return arguments_.resolve_sealed(play, command,
                                     after_own_moves(play.world, envelope_of(play.world, command.by())));
  const bool in_turn = require_may_argue(play, command.by());
  const std::optional<Battle> battle = argued_battle(play.world);
  play.require_unless_forced(!battle || !command.has("trigger"),
                             "A battle's outcome is argued now, and cannot wait for a trigger.");
  const argument::Outcome outcome = arguments_.resolve(play, command);
  const Audience audience = argument::Arguments::audience_of(play.cast(), command);
  if (play.outcome == "success" && audience.is_public())
    templates_.note_success(play.world, command.text("claim"));
  if (!in_turn) return;
  const bool spent = arguments_.is_spent(outcome);
  if (battle) {
    if (spent) Battles(play, tables_).conclude(*battle, outcome);
    return;
  }
  Go go = current_go(play.world);
  if (spent) ++go.argued;
  if (!spent && !audience.is_public()) go.unspent.push_back(audience);
  remember(play.world, go);
}

void MatrixRules::direct(Play& play, const Command& command) {
  play.require_in_progress_unless_forced();
  const Role& chief = play.cast().roles.at(command.by());
  play.require_unless_forced(chief.chief, "Only a chief sends directions.");
  const Audience audience = command.has("audience") ? command.audience() : Audience(chief.side);
  for (const ViewerId& viewer : audience.viewers()) {
    play.require_unless_forced(play.cast().viewer(viewer.str()).side == chief.side,
                               chief.name + " can direct only their own side.");
  }
  play.send_note({.audience = audience, .from = chief.id, .text = command.text("text")});
  play.tell(
      audience.with(Audience(chief.id)), "directions",
      Value::object(
          {{"by", chief.id}, {"viewers", list_of(audience.viewers())}, {"message", command.text("text")}}));
}

void MatrixRules::next(Play& play, const Command& command) const {
  play.require_in_progress_unless_forced();
  World& world = play.world;
  const Go go = current_go(world);
  play.require_unless_forced(!command.by() || !go.role || command.by() == go.role, Fault::not_your_turn,
                             whose_go(world));
  for (const Battle& battle : open_battles(world)) {
    play.require_unless_forced(
        false, fmt::format("The battle in {} must be settled first.", theater(world).name(battle.at)));
  }
  for (const Retreat& retreat : open_retreats(world)) {
    play.require_unless_forced(false, name_of(world.units.roster(), retreat.unit) + " must retreat first.");
  }
  Battles(play, tables_).drop_all();
  argument::clear_floor(world);

  if (go.sealing) return open_orders(play);
  if (!go.role && !go.opened) return remember(world, first_go(play));
  pass_the_go(play);
}

void MatrixRules::pass_the_go(Play& play) const {
  const Go go = current_go(play.world);
  if (go.role) restore_lost_arguments(play.world, play.cast().roles.at(go.role), go.argued);
  if (const RoleId next = role_after(play.world, go))
    return remember(play.world, Go{.role = next, .order = go.order});
  end_turn(play);
}

void MatrixRules::finish(Play& play) const {
  open_seals(play);
  for (Unit& unit : play.world.units) {
    if (unit.is(hidden_condition) && theater(play.world).holds_a_capital(unit)) bring_into_sight(play, unit);
  }
  Battles(play, tables_).drop_all();
  declare_winners(play, winners_in(play.world, tables_, theater(play.world)));
}

void MatrixRules::settle(Play& play) const {
  World& world = play.world;
  Battles(play, tables_).settle();
  if (!world.turn.over && (!theater(world).captors().empty() || track_win_in(world, tables_) != nullptr))
    finish(play);
  if (const Role* role = world.cast->roles.find(current_go(world).role);
      role != nullptr && role->retired && !world.turn.over && open_battles(world).empty() &&
      open_retreats(world).empty()) {
    argument::clear_floor(world);
    pass_the_go(play);
  }

  const Go go = current_go(world);
  const std::optional<Battle> argued = argued_battle(world);
  world.turn.active.clear();
  world.turn.phase = "over";
  if (world.turn.over) return;
  if (go.role) world.turn.active = {go.role};
  if (go.sealing) world.turn.active = world.cast->playing_roles();
  if (argued) world.turn.active = world.cast->roles_of(argued->arguing);
  world.turn.phase = go.role || go.opened ? "go" : "planning";
  if (go.sealing) world.turn.phase = "orders";
  if (!open_battles(world).empty()) world.turn.phase = "battle";
  if (!open_retreats(world).empty()) world.turn.phase = "retreat";
}

}  // namespace sandtable::matrix
