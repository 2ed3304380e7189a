// What a combat is likely to do, before it is rolled.

#include <fmt/core.h>

#include "rules/figures/figures.hpp"

namespace sandtable::figures {

std::optional<Odds> FiguresRules::odds(const World& world, const Command& command) const {
  if (command.verb() == "melee" && !command.has("attackers_lost"))
    return odds_of_melee(melee_in(survey(world), command, Viewer::umpire()));
  if (command.verb() != "fire" || !command.has("unit") || command.has("hits")) return std::nullopt;
  // Where troops come off a card is known only by running the whole step, which for a volley is few times.
  if (const Unit& unit = world.units.at(command.unit()); is_card(unit) || !unit.in_play())
    return std::nullopt;
  return odds_of_volley(volley_in(survey(world), command, Viewer::umpire()));
}

std::optional<Combat> FiguresRules::preview(const World& world, const Command& command) const {
  if (!command.has("unit") || !command.has("target")) return std::nullopt;
  const Survey known = survey(world);
  const Unit& unit = world.units.at(command.unit());
  const Unit& target = world.units.at(command.target());
  Combat combat{.title = fmt::format("{} against {}", unit.name, target.name),
                .at = target.at,
                .sides = {unit.side, target.side},
                .odds = Odds()};
  const auto is_down = [&world](const UnitId& id) {
    return is_card(world.units.at(id)) || !world.units.at(id).in_play();
  };
  if (std::ranges::any_of(command.units(), is_down) || (is_down(target.id) && command.verb() != "fire")) {
    combat.working = say("on-the-card");
  } else if (command.verb() == "fire") {
    const Volley volley = volley_in(known, command, Viewer::umpire());
    combat.working = volley.rule();
    combat.odds = odds_of_volley(volley);
    for (int hits = 1; hits <= volley.dice * 12; ++hits) combat.favours[outcome_of_hits(hits)] = unit.side;
  } else {
    const Melee melee = command.verb() == "melee"
                            ? melee_in(known, command, Viewer::umpire())
                            : melee_among(known, {&unit, &target}, false, Viewer::umpire());
    if (melee.pairs() == 0) return std::nullopt;
    combat.working = melee.working();
    combat.odds = odds_of_melee(melee);
    for (const SideId& side : combat.sides) combat.favours[side.str()] = side;
  }
  return combat;
}

}  // namespace sandtable::figures
