// A few of a regiment's men on a card, who rejoin it when they touch it.
#include <fmt/format.h>

#include "base/text.hpp"
#include "rules/figures/defaults.hpp"
#include "rules/figures/figures.hpp"

namespace sandtable::figures {
namespace {

// Losses are counted against the men that a unit was bought with, so those go with the men.
void hand_over(World& world, const std::string& record, const Unit& from, const Unit& to, int men) {
  Value whole = table::recalled(world, record);
  Value counts = whole["men"];
  counts.set(from.id.str(), counts[from.id.str()].number() - men)
      .set(to.id.str(), counts[to.id.str()].number() + men);
  table::keep(world, record, whole.set("men", counts));
}

}  // namespace

UnitId FiguresRules::detach(Play& play, const UnitId& regiment, int men) const {
  World& world = play.world;
  Unit part = world.units.at(regiment);
  const int has = part.stat(tables_.men);
  Play::require(!is_card(part) && !tables_.drill_of(part).artillery,
                "Only a regiment can leave some of its men off a card.");
  Play::require(men >= 1 && men <= has, fmt::format("{} has {}, so a card can take from 1 to {} of them.",
                                                    part.name, counted(has, "man", "men"), has));
  if (men == has) return regiment;
  world.units.at(regiment).stats.put({tables_.men, has - men});
  for (int number = 1; world.units.find(part.id) != nullptr; ++number) {
    part.name = ordinal(number) + " Detachment";
    part.id = UnitId(part.side.str() + "-" + slug(part.name));
    part.figures.label = fmt::format("Det {}", number);
  }
  part.stats.put({tables_.men, men});
  part.sightings.clear();
  hand_over(world, "army:" + part.side.str(), world.units.at(regiment), part, men);
  table::keep(world, detachments_of(part.side),
              Value(table::recalled(world, detachments_of(part.side))).set(part.id.str(), regiment));
  world.units.append(part);
  return part.id;
}

void FiguresRules::rejoin_detachments(Play& play) const {
  World& world = play.world;
  for (const Side& side : scenario().sides) {
    const Value parents = table::recalled(world, detachments_of(side.id));
    for (const auto& [id, parent] : parents.fields()) {
      if (world.units.find(UnitId(id)) == nullptr || world.units.find(parent.id<UnitId>()) == nullptr)
        continue;
      Unit* part = &world.units.at(UnitId(id));
      Unit* regiment = &world.units.at(parent.id<UnitId>());
      if (!part->in_play() || regiment->status == Status::out) continue;
      const bool behind_the_curtain = part->secret && regiment->in_play();
      constexpr double touching = 0.5;
      if (!behind_the_curtain &&
          (!part->at || !regiment->at || survey(world).gap(*part, *regiment) > touching))
        continue;
      const std::string army = "army:" + side.id.str();
      hand_over(world, army, *part, *regiment, table::recalled(world, army)["men"][id].number());
      regiment->stats.put({tables_.men, regiment->stat(tables_.men) + part->stat(tables_.men)});
      const int counted_men = std::min(regiment->stat(tables_.men),
                                       table::recalled(world, army)["men"][regiment->id.str()].number());
      if (const std::string key = "counted:" + side.id.str(); !behind_the_curtain)
        table::keep(world, key,
                    Value(table::recalled(world, key)).set(id, 0).set(regiment->id.str(), counted_men));
      // Its men have spent what they have spent, whichever flag they are under.
      if (const table::Go go = table::current_go(world); go.left.contains(part->id))
        table::allow_move(world, regiment->id, std::min(go.left_to(part->id), go.left_to(regiment->id)));
      play.tell(part->onlookers(), "rejoins", Value::object({{"name", part->name}, {"unit", regiment->id}}));
      table::keep(world, detachments_of(side.id),
                  Value(table::recalled(world, detachments_of(side.id))).erase(id));
      part->stats = {};
      part->status = Status::out;
      part->at = {};
      if (behind_the_curtain) world.units.erase(UnitId(id));
    }
  }
}

}  // namespace sandtable::figures
