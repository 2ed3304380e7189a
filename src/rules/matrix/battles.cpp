#include "rules/matrix/battles.hpp"

#include <fmt/core.h>

#include "engine/effects.hpp"
#include "rules/common/fighting.hpp"

namespace sandtable::matrix {
namespace {

bool is_secret(const Scenario& scenario, const StatId& stat) {
  const StatKind* kind = scenario.stats.find(stat);
  return kind != nullptr && kind->seen_by != SeenBy::everyone;
}

bool counts_in(const World& world, const Modifier& modifier, const Battle& battle) {
  if (modifier.applies == "fire") return false;
  if (world.option_is("modifiers", "earlier-turn")) return modifier.turn < battle.turn;
  // The umpire may still weigh in once the battle is called. The players may not.
  return !modifier.by || modifier.step < battle.called;
}

}  // namespace

StreamId battle_stream(const SideId& side) {
  return StreamId("battle:" + side.str());
}

Score battle_score(const Scenario& scenario, const Tables& tables, const World& world, const Battle& battle,
                   const SideId& side, const Viewer& knower) {
  Score score{side, {}};
  if (const auto tracks = tables.battle_tracks.find(side); tracks != tables.battle_tracks.end()) {
    for (const TrackId& id : tracks->second) {
      if (const Track& track = world.tracks.at(id); track.audience.includes(knower))
        score.terms.push_back({track.name, track.value});
    }
  }
  const std::vector<const Unit*> forces = Theater(scenario, tables, world).forces(battle.at, side);
  for (const Unit* unit : forces) {
    if (knower.is_umpire() || !is_secret(scenario, tables.strength))
      score.terms.push_back({unit->name, unit->stat(tables.strength)});
  }
  for (const Unit* unit : forces) {
    for (const Modifier& modifier : unit->modifiers) {
      if (counts_in(world, modifier, battle) && modifier.audience.includes(knower))
        score.terms.push_back(term_for(world, modifier));
    }
  }
  return score;
}

Battle Battles::open(const PlaceId& place, const Cause& cause, const SideId& against) {
  Play& play = *play_;
  const Viewer knower = cause.is_ruling() ? Viewer::umpire() : play.cast().viewer(cause.by);
  // A refusal must not tell the arguer where a hidden army is, or is not.
  std::vector<SideId> sides = theater_.sides_in(place, knower);
  std::erase_if(sides, [&](const SideId& side) { return !theater_.has_enemy_of(side, place, knower); });
  play.require(sides.size() >= 2, say("no-enemies", {{"at", place}, {"seen", !cause.is_ruling()}}));
  const RoleId asker = cause.is_ruling() ? current_go(play.world).role : cause.by;
  SideId caller = asker ? play.cast().roles.at(asker).side : SideId();
  play.require(!against || contains(sides, against), say("not-there", {{"side", against}, {"at", place}}));
  const auto first_enemy_of = [&](const SideId& side) {
    return *std::ranges::find_if(sides,
                                 [&](const SideId& other) { return play.world.are_enemies(side, other); });
  };
  if (!contains(sides, caller) || (against && !play.world.are_enemies(caller, against)))
    caller = against ? first_enemy_of(against) : sides[0];
  const SideId enemy = against ? against : first_enemy_of(caller);
  const Value bar = cause.is_ruling() ? Value() : theater_.bar_to_attack(caller, place);
  play.require_unless_forced(bar.is_null(), Words{bar});
  std::erase_if(sides, [&](const SideId& side) { return side != caller && side != enemy; });
  return {place, sides, caller, play.step(), play.world.turn.number, {}, 0};
}

void Battles::call(const Effect& effect, const Cause& cause) {
  const PlaceId place = effect.place("at");
  play_->require(!battle_at(play_->world, place), say("called-already", {{"at", place}}));
  play_->require_unless_forced(cause.is_ruling() || !retreat_from(play_->world, place),
                               say("retreat-first", {{"at", place}}));
  const Battle battle = open(place, cause, effect.fields["against"].id<SideId>());
  remember(play_->world, battle);
  play_->tell(Audience::everyone(), "battle-called", Value::object({{"at", place}}));
}

void Battles::fight(const Command& command) {
  Play& play = *play_;
  play.require_in_progress_unless_forced();
  const std::vector<Battle> battles = open_battles(play.world);
  Play::require(command.has("at") || battles.size() == 1,
                battles.empty() ? "No battle has been called."
                                : "More than one battle is open: say which, with \"at\".");
  const PlaceId place = command.has("at") ? command.place("at") : battles.front().at;
  const std::optional<Battle> called = battle_at(play.world, place);
  play.require_unless_forced(
      called.has_value(),
      fmt::format("A battle in {} needs a successful argument for it first.", theater_.name(place)));
  const Battle battle = called ? *called : open(place, {}, {});
  if (!play.world.option_is("battle", "argument")) return roll_for(battle);
  Play::require(!argued_battle(play.world), "The outcome of a battle is still being argued.");
  join_by_argument(battle);
}

void Battles::roll_for(const Battle& battle) {
  Play& play = *play_;
  // 1. Each side adds a die to its total.
  std::vector<std::int64_t> totals;
  Value::List sums;
  Value::List dice;
  for (const SideId& side : battle.sides) {
    const std::string& name = play.cast().sides.at(side).name;
    const Score score = battle_score(play.scenario(), *tables_, play.world, battle, side);
    const int face = play.roll(battle_stream(side), tables_->die, name);
    totals.push_back(score.total() + face);
    sums.push_back(total_of(score, {"side", side}, face));
    const Score open = battle_score(play.scenario(), *tables_, play.world, battle, side, Viewer::room());
    dice.push_back(
        say("open-total",
            {{"side", side},
             {"terms", stored_terms(open.terms)},
             {"stat", is_secret(play.scenario(), tables_->strength) ? Value(tables_->strength) : Value()},
             {"die", face}}));
  }
  // 2. The higher wins. The room sees the dice and every open term, but the totals would give the strengths
  // away.
  const bool draw = totals[0] == totals[1];
  const SideId& winner = battle.sides[totals[0] > totals[1] ? 0 : 1];
  play.outcome = draw ? "draw" : winner.str();
  Value facts =
      Value::object({{"at", battle.at}, {"viewers", list_of(battle.sides)}, {"outcome", play.outcome}});
  if (!draw) facts.set("side", winner);
  tell_sums(play, "battle", facts, sentences(sums), sentences(dice), 2);
  // 3. Both sides take losses, and the loser gives ground.
  for (const SideId& side : battle.sides) {
    const int decided = side == winner ? tables_->winner_loses : tables_->loser_loses;
    take_losses(battle.at, side, draw ? tables_->draw_loses : decided);
  }
  if (!draw) beat(battle, battle.other(winner));
  close(battle);
}

void Battles::join_by_argument(Battle battle) {
  Play& play = *play_;
  const SideId defender = battle.other(battle.caller);
  const Score attack = battle_score(play.scenario(), *tables_, play.world, battle, battle.caller);
  const Score defence = battle_score(play.scenario(), *tables_, play.world, battle, defender);
  battle.arguing = attack.total() > defence.total() ? battle.caller : defender;
  remember(play.world, battle);
  argument::clear_floor(play.world);
  Value::List sums;
  for (const Score& score : {attack, defence}) sums.push_back(total_of(score, {"side", score.side}, {}));
  const Value facts =
      Value::object({{"at", battle.at}, {"viewers", list_of(battle.sides)}, {"side", battle.arguing}});
  tell_working(play, "battle-joined", Value(facts).set("sums", sentences(sums)), facts, 0);
}

void Battles::conclude(Battle battle, argument::Outcome outcome) {
  if (outcome == argument::Outcome::success) return close(battle);
  if (++battle.failures == 1) {
    battle.arguing = battle.other(battle.arguing);
    remember(play_->world, battle);
    return play_->tell(Audience::everyone(), "battle-reply", Value::object({{"side", battle.arguing}}));
  }
  play_->tell(Audience::everyone(), "battle-undecided", Value::object({{"at", battle.at}}));
  for (const SideId& side : battle.sides) take_losses(battle.at, side, tables_->draw_loses);
  close(battle);
}

Battle Battles::battle_for(const Effect& effect) const {
  std::optional<Battle> battle = argued_battle(play_->world);
  const std::vector<Battle> all = open_battles(play_->world);
  if (!battle && all.size() == 1) battle = all.front();
  play_->require(battle && contains(battle->sides, effect.side()),
                 say("in-no-battle", {{"side", effect.side()}}));
  return battle.value_or(Battle());
}

void Battles::argue_losses(const Effect& effect, const Cause& cause) {
  const int losses = effect.number("lose");
  play_->require(losses >= 0 && losses <= most_losses,
                 say("losses-range", {{"most", most_losses}, {"amount", losses}}), Fault::bad_command);
  const Battle battle = battle_for(effect);
  if (!cause.is_ruling()) {
    play_->require_unless_forced(static_cast<bool>(battle.arguing), say("losses-unargued"));
    play_->require_unless_forced(losses <= tables_->most_argued_losses,
                                 say("losses-most", {{"most", tables_->most_argued_losses}}));
  }
  take_losses(battle.at, effect.side(), losses);
}

void Battles::argue_retreat(const Effect& effect, const Cause& cause) {
  const Battle battle = battle_for(effect);
  play_->require_unless_forced(cause.is_ruling() || battle.arguing, say("retreat-unargued"));
  beat(battle, effect.side());
  if (!battle.arguing) close(battle);
}

void Battles::take_losses(const PlaceId& place, const SideId& side, int losses) {
  if (losses == 0) return;
  Play& play = *play_;
  play.tell(Audience::everyone(), "losses",
            Value::object({{"side", side}, {"amount", losses}, {"stat", tables_->strength}}));
  struct Share {
    const Unit* unit;
    int left;
  };
  std::vector<Share> shares;
  for (const Unit* unit : theater_.forces(place, side))
    shares.push_back({unit, unit->stat(tables_->strength)});
  // One at a time on the strongest army, the first in order of play among equals, and on a garrison last.
  const auto exposure = [](const Share& share) {
    return std::tuple(share.left > 0, !is_garrison(*share.unit), share.left);
  };
  for (int loss = 0; loss < losses && !shares.empty(); ++loss) {
    Share& next = *std::ranges::max_element(shares, {}, exposure);
    if (next.left == 0) break;
    --next.left;
  }
  for (const Share& share : shares) {
    const int lost = share.unit->stat(tables_->strength) - share.left;
    if (lost > 0) add_to_stat(play, play.world.units.at(share.unit->id), tables_->strength, -lost, {});
  }
  remove_the_spent();
}

void Battles::beat(const Battle& battle, const SideId& side) {
  for (const Unit* unit : theater_.forces(battle.at, side)) {
    if (is_garrison(*unit)) {
      remove_from_play(*play_, play_->world.units.at(unit->id), "surrender");
    } else {
      remember(play_->world, Retreat{unit->id, battle.at, battle.other(side)});
    }
  }
}

void Battles::close(const Battle& battle) {
  // The outcome may have moved a unit on, or given it a modifier for its next battle.
  for (const Unit* was : play_->before().units.in(battle.at)) {
    const Unit* unit = play_->world.units.find(was->id);
    if (unit == nullptr || !contains(battle.sides, unit->side)) continue;
    play_->world.units.at(unit->id).modifiers.erase_if([&](const Modifier& modifier) {
      return modifier.until == Until::battle && modifier.step != play_->step();
    });
  }
  forget(play_->world, battle);
}

void Battles::retreat(const Command& command) {
  Play& play = *play_;
  play.require_in_progress_unless_forced();
  Unit& army = play.world.units.at(command.unit());
  const PlaceId to = command.place("to");
  play.require_unless_forced(!command.by() || play.cast().roles.at(command.by()).side == army.side,
                             Fault::not_your_turn,
                             fmt::format("It is for {}'s own side to say where it retreats.", army.name));
  const std::optional<Retreat> retreat = retreat_of(play.world, army.id);
  play.require_unless_forced(retreat.has_value(), army.name + " has not been beaten, and need not retreat.");
  Play::require(army.in_play(), army.name + " is not in play.");
  play.require_unless_forced(army.at != to,
                             fmt::format("{} is already in {}.", army.name, theater_.name(to)));
  if (retreat) {
    const std::string bar = theater_.bar_to_retreat(*retreat, to);
    play.require_unless_forced(bar.empty(), bar);
  }
  move_unit(play, army, to, "retreat");
}

void Battles::remove_the_spent() {
  if (!tables_->battles) return;
  for (const Unit& unit : std::as_const(play_->world.units)) {
    const auto is_spent = [this](const Stat& stat) {
      return stat.value <= 0 && stat.id == tables_->strength;
    };
    if (unit.in_play() && std::ranges::any_of(unit.stats, is_spent))
      remove_from_play(*play_, play_->world.units.at(unit.id), "out");
  }
}

void Battles::settle() {
  World& world = play_->world;
  remove_the_spent();
  for (const Unit& unit : std::as_const(world.units)) {
    if (unit.is(hidden_condition) && unit.at && theater_.has_enemy_of(unit.side, unit.at))
      bring_into_sight(*play_, world.units.at(unit.id));
  }
  for (const Retreat& retreat : open_retreats(world)) {
    Unit& army = world.units.at(retreat.unit);
    // It may have changed hands, or lost the last role that could say where it goes.
    const bool is_owed = army.at == retreat.from && world.cast->commander_of(army) &&
                         world.are_enemies(army.side, retreat.beaten_by);
    if (is_owed && !theater_.retreats(retreat).empty()) continue;
    forget(world, retreat);
    if (!is_owed) continue;
    play_->tell(
        Audience::everyone(), "trapped",
        Value::object({{"unit", army.id}, {"amount", tables_->trapped_loses}, {"stat", tables_->strength}}));
    if (army.stats.find(tables_->strength) != nullptr)
      add_to_stat(*play_, army, tables_->strength, -tables_->trapped_loses, {});
    remove_the_spent();
  }
  for (const Battle& battle : open_battles(world)) {
    const auto absent = [&](const SideId& side) { return theater_.forces(battle.at, side).empty(); };
    const bool can_be_argued = !battle.arguing || world.cast->leader_of(battle.arguing);
    if (std::ranges::none_of(battle.sides, absent) && world.are_enemies(battle.sides[0], battle.sides[1]) &&
        can_be_argued)
      continue;
    forget(world, battle);
    play_->tell(Audience::everyone(), "battle-off", Value::object({{"at", battle.at}}));
  }
}

void Battles::drop_all() {
  for (const Battle& battle : open_battles(play_->world)) {
    forget(play_->world, battle);
    play_->tell(Audience::everyone(), "battle-off", Value::object({{"at", battle.at}}));
  }
  for (const Retreat& retreat : open_retreats(play_->world)) forget(play_->world, retreat);
}

}  // namespace sandtable::matrix
