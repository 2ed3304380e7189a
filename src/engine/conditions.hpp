#pragma once

#include "engine/play.hpp"

// A condition that the rules know is there for all to see. One in a player's own word is as secret as the
// argument or ruling that gave it.
namespace sandtable {

bool is_own_word(const RuleSystem& rules, std::string_view condition);

// Who knows of a condition that the unit has.
Audience who_knows_condition(const World& world, const UnitId& unit, const std::string& condition);

// Gives or ends such a condition, and tells those who may know.
void mark_in_own_word(Play& play, Unit& unit, const std::string& condition, bool on, const Cause& cause);

// Lets an audience know of the conditions that a step gave.
void disclose_conditions(Play& play, const Step& step, const Audience& audience);

}  // namespace sandtable
