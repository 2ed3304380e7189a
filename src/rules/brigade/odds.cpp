// What a combat is likely to do, before it is rolled.

#include <fmt/core.h>

#include "base/text.hpp"
#include "rules/brigade/brigade.hpp"

namespace sandtable::brigade {

std::optional<Odds> BrigadeRules::odds(const World& world, const Command& command) const {
  const bool entered = command.has("result") || command.has("lost") || command.has("disordered");
  if (entered || !command.has("unit")) return std::nullopt;
  if (command.verb() == "fire")
    return fire_throw(survey_for(world, side_in(world, command)), command, Viewer::umpire()).odds();
  const Survey known = survey(world);
  return command.verb() == "melee"
             ? std::optional(
                   charge_throw(known, parties_in(known, command), command, Viewer::umpire()).odds())
             : std::nullopt;
}

std::optional<Combat> BrigadeRules::preview(const World& world, const Command& command) const {
  if (!command.has("unit") || !command.has("target")) return std::nullopt;
  const Survey known = survey(world);
  const Unit& unit = world.units.at(command.unit());
  const Unit& target = world.units.at(command.target());
  const bool firing = command.verb() == "fire";
  const auto parties =
      command.verb() == "melee" ? parties_in(known, command) : parties_of({&unit, &target}, unit.side);
  const Units firers = firing ? firers_in(known, command) : Units();
  if (parties[1].empty() ||
      std::ranges::any_of(firers, [this](const Unit* each) { return tables_.type_of(*each).ranges.empty(); }))
    return std::nullopt;
  const Throw made = firing ? fire_throw(known, command, Viewer::umpire())
                            : charge_throw(known, parties, command, Viewer::umpire());
  Combat combat{.title = fmt::format("{} against {}", listed(table::names_of(firing ? firers : parties[0])),
                                     listed(table::names_of(firing ? Units{&target} : parties[1]))),
                .at = target.at,
                .sides = {unit.side, target.side},
                .odds = made.odds(),
                .working = made.working({})};
  for (const Result& result : made.table->results)
    combat.favours[result.id.str()] = went_well(result.id.str()) ? unit.side : target.side;
  return combat;
}

}  // namespace sandtable::brigade
