#pragma once

#include <vector>

#include "engine/rule_system.hpp"
#include "view/view.hpp"

namespace sandtable {

// The bans, alliances and modifiers that the viewer knows of.
std::vector<InEffect> in_effect_for(const Rulebook& book, const World& world, const Viewer& viewer);

// The standing facts that are pinned to one of these places, or that name one of them or one of these units.
std::vector<const FactView*> facts_bearing_on(const View& view, const std::vector<UnitId>& units,
                                              const std::vector<PlaceId>& places);

}  // namespace sandtable
