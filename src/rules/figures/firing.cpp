// Volleys and artillery: finding their facts, from the map or the umpire, and what comes of them.

#include <fmt/core.h>

#include "base/text.hpp"
#include "engine/bans.hpp"
#include "rules/figures/figures.hpp"

namespace sandtable::figures {

using table::entered;

namespace {

bool fires_in_order(const Unit& unit, const Command& command) {
  return unit.figures.formation == in_line && !command.flag("column");
}

}  // namespace

int FiguresRules::dice_for(const Unit& unit, const Command& command) const {
  const int men = fires_in_order(unit, command) ? unit.stat(tables_.men) : 0;
  return std::max(1, (men / tables_.men_a_die) + (men % tables_.men_a_die > 2 ? 1 : 0));
}

std::string FiguresRules::bar_to_firing(const Survey& known, const Unit& unit) const {
  const Drill& drill = tables_.drill_of(unit);
  if (drill.ranges.empty()) return unit.name + " has no fire. It fights hand to hand.";
  if (std::string ban = bar_by_ban(known.world(), unit, Banned::battle); !ban.empty()) return ban;
  if (known.go().phase != (drill.artillery ? artillery : volleys))
    return drill.artillery ? "Guns fire after the volleys, and before the melees."
                           : "Volleys come after both moves, and before the artillery.";
  return contains(known.go().fired, unit.id) ? unit.name + " has already fired in this turn." : "";
}

table::Shot FiguresRules::shot_at(const Survey& known, const Unit& unit, const Unit& target) const {
  return known.real() ? table::Shot() : known.shot_at(unit, target, tables_.drill_of(unit).ranges.back().to);
}

const Unit* FiguresRules::best_target(const Survey& known, const Unit& unit) const {
  const Unit* best = nullptr;
  for (const Unit* enemy : known.enemies_in_range(unit, tables_.drill_of(unit).ranges.back().to)) {
    // One that is already doomed is the last choice.
    const bool doomed = !is_card(*enemy) && enemy->stat(tables_.hit) >= enemy->stat(tables_.men);
    if ((doomed && best != nullptr) || !shot_at(known, unit, *enemy).bar.empty()) continue;
    if (!doomed) return enemy;
    best = enemy;
  }
  return best;
}

Volley FiguresRules::volley_in(const Survey& known, const Command& command, const Viewer& knower) const {
  const Unit& unit = known.world().units.at(command.unit());
  const Unit& target = known.world().units.at(command.target());
  const Drill& drill = tables_.drill_of(unit);
  const bool told = known.real() || command.has("range");
  const double range = shot_at(known, unit, target).range;
  const table::Band& band =
      told ? table::band_named(drill.ranges, command.text("range")) : table::band_for(drill.ranges, range);
  Volley volley{.opening = say(drill.artillery ? "gunfire" : "volley",
                               {{"band", band.id}, {"inches", told ? Value() : Value(range)}}),
                .terms = modifier_terms(known.world(), unit, "fire", knower)};
  if (drill.artillery) {
    volley.needs = band.value;
    volley.halved = told ? band.to > tables_.full_effect : range > tables_.full_effect;
    volley.opening.set("needs", volley.needs).set("beyond", tables_.full_effect);
    return volley;
  }
  volley.dice = dice_for(unit, command);
  volley.opening.set("dice", volley.dice);
  fires_in_order(unit, command)
      ? volley.opening.set("men", unit.stat(tables_.men))
      : volley.opening.set(unit.figures.formation == stragglers ? stragglers : in_column, true);
  if (drill.each_die != 0)
    volley.terms.insert(volley.terms.begin(),
                        {slug(tables_.armies->arms.at(ArmId(unit.kind)).name), drill.each_die});
  volley.terms.insert(volley.terms.begin(), {"range", -band.value});
  volley.halved = command.has("cover") ? command.flag("cover") : known.in_cover(target, &unit);
  return volley;
}

void FiguresRules::strike(Play& play, const UnitId& target, int hits) const {
  if (hits == 0) return;
  const std::vector<UnitId> struck =
      is_card(play.world.units.at(target)) ? expose(play, target, say("by-fire")) : std::vector{target};
  for (const UnitId& id : struck) {
    Unit& unit = play.world.units.at(id);
    const int taken = std::max(0, std::min(unit.stat(tables_.men) - unit.stat(tables_.hit), hits));
    if (taken > 0) unit.stats.put({tables_.hit, unit.stat(tables_.hit) + taken});
    hits -= taken;
  }
}

void FiguresRules::fire(Play& play, const Command& given) const {
  const World& world = play.world;
  if (!given.has("unit")) return fire_all(play, given);
  if (!given.has("target")) throw Refusal(Fault::bad_command, "target: Say whom it fires at.");
  require_own(play, given, side_in(world, given));
  require_measured(play, given, {"range", "cover", "column"});
  Play::require(world.turn.phase != curtain, "The curtain has not lifted yet.");
  const Command command{{Value(given.fields).set("unit", face_up(play, given.unit()))}};
  const Unit& unit = world.units.at(command.unit());
  const Unit& target = world.units.at(command.target());
  require_in_play(unit);
  const Survey known = survey_for(world, unit.side);
  Play::require(contains(known.enemies_of(unit), &target), target.name + " is no enemy that is in sight.");
  const std::string bar = bar_to_firing(known, unit);
  Play::require(!tables_.drill_of(unit).ranges.empty(), bar);
  play.require_unless_forced(bar.empty(), bar);
  const table::Shot shot = shot_at(known, unit, target);
  play.require_unless_forced(shot.bar.empty(), shot.bar);

  const std::size_t first = play.rolls.size();
  Words whole = say("at-the-table");
  Words open = whole;
  int hits = entered(command, "hits", 100);
  const int most = 6 * (tables_.drill_of(unit).artillery ? 1 : dice_for(unit, command));
  play.require_unless_forced(hits <= most, fmt::format("{} cannot hit more than {} men.", unit.name, most));
  if (!command.has("hits")) {
    const Volley volley = volley_in(known, command, Viewer::umpire());
    hits = fire_volley(volley, [&](std::size_t /*party*/, std::string_view whose) {
      return play.roll(StreamId("fire:" + unit.side.str()), 6, whose);
    });
    if (play.is_heard()) {
      const std::vector<Roll> dice(play.rolls.begin() + static_cast<std::ptrdiff_t>(first), play.rolls.end());
      const Value faces =
          dice.size() < 2 ? Value() : say("faces", {{"faces", list_of(dice, std::mem_fn(&Roll::face))}});
      whole = sentences({volley.rule(), faces});
      open = sentences({volley_in(known, command, Viewer::room()).rule(), faces});
    }
  }
  play.outcome = outcome_of_hits(hits);
  play.results = Value::object({{"hits", hits}});
  after_firing(play, unit.id);
  if (play.is_heard())
    tell_sums(play, "fire",
              Value::object({{"unit", unit.id},
                             {"target", target.id},
                             {"outcome", play.outcome},
                             {"result", say(hits == 0 ? "none-hit" : "hit", {{"men", hits}})}}),
              whole, open, static_cast<int>(play.rolls.size() - first));

  strike(play, command.target(), hits);
  // Fire that the umpire allows out of its phase has no others to wait for.
  if (known.go().phase != volleys && known.go().phase != artillery) take_casualties(play);
}

// Every unit that is face up and has not fired takes its nearest target.
void FiguresRules::fire_all(Play& play, const Command& command) const {
  play.require_in_progress_unless_forced();
  Play::require(!play.world.option_is("table", "real"), "On a real table, name who fires at whom.");
  const SideId side = side_in(play.world, command);
  bool any = false;
  std::optional<Survey> known;
  for (std::size_t index = 0; index < play.world.units.size(); ++index) {
    const Unit& unit = play.world.units[index];
    if ((side && unit.side != side) || !unit.in_play() || is_card(unit) || unit.out_of_sight()) continue;
    if (!known || !side) known = survey_for(play.world, unit.side);
    const Unit* target = bar_to_firing(*known, unit).empty() ? best_target(*known, unit) : nullptr;
    if (target == nullptr) continue;
    // Nothing else that fire does moves anything on the table.
    if (is_card(*target)) known.reset();
    fire(play, {{Value::object({{"do", "fire"}, {"unit", unit.id}, {"target", target->id}})}});
    any = true;
  }
  Play::require(any, "Nobody has a target to fire at now.");
  play.outcome.clear();
  play.results = {};
}

}  // namespace sandtable::figures
