#pragma once

#include <span>
#include <vector>

#include "engine/play.hpp"
#include "model/army.hpp"

// The names, colours and places that a player leaves to the program. They come in a known order, so a gap in
// them would tell the enemy what is on the cards. They are therefore dealt in the order in which troops are
// seen.
namespace sandtable::figures {

// Notes what the player left blank in `asked`, whose regiments are the side's units in the same order.
// An army that is mustered by a ready army's name keeps its regiments' names, since anyone can look them up.
void note_defaults(World& world, const SideId& side, const Army& asked, bool ready);
// The record of each detachment's regiment, by the detachment's id.
inline std::string detachments_of(const SideId& side) {
  return "detachments:" + side.str();
}
// Whether it still stands where the program put it.
bool is_in_default_place(const World& world, const Unit& unit);

// Brings the side's secret units into the enemy's sight. Regiments may change ids, so any in `seen` and
// `named` are changed with them.
void bring_out(Play& play, const SideId& side, std::vector<UnitId>& seen, std::span<UnitId> named = {});

}  // namespace sandtable::figures
