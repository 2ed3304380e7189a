#pragma once

#include "engine/play.hpp"

// What fire and close combat have in common under all the rules.
namespace sandtable {

// `where` ends the refusal for a unit that has not arrived: "on the table".
void require_in_play(const Unit& unit, std::string_view where = "on the table");
// A hidden unit that fires or fights is seen.
void give_away(Play& play, const UnitId& unit);
// The umpire hears the whole working, and the room one without anything secret, each with the last dice.
void tell_working(Play& play, const char* kind, Value whole, Value open, int dice);
// The same, where the workings differ only in their "sums".
void tell_sums(Play& play, const char* kind, const Value& facts, const Value& whole, const Value& open,
               int dice);

}  // namespace sandtable
