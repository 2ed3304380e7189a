#pragma once

#include "board/board.hpp"
#include "gui/editor/scenario/address.hpp"

// What the map page does to a scenario's units, and to the ground that they fight for.
namespace sandtable::gui {

// Those that have no place, and that nothing else brings on.
std::vector<std::size_t> units_to_place(const Value& source);
// A place, or on a table or a free map, a spot. Empty takes it off the map.
void place_unit(Value& source, std::size_t unit, const PlaceId& place);
// With the usual numbers for its kind, and a name that no other has.
void add_unit(Value& source, const std::string& side, const std::string& kind);
bool is_a_leader(const Value& source, const Value& unit);
// Puts the unit under the leader, and under no other. An empty leader leaves it under none.
void set_leader(Value& source, const std::string& unit, const std::string& leader);
// Empty for a unit that is under nobody.
std::string leader_of(const Value& source, const std::string& unit);
// So that whoever arrives last has time to get into the fight.
void leave_time_for_arrivals(Value& source);

}  // namespace sandtable::gui
