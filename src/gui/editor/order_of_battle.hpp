#pragma once

#include <string_view>

#include "json/value.hpp"

namespace sandtable::gui {

// Adds the rows that were copied from a spreadsheet to a scenario's units, and any sides and stats that are
// new. A unit that is there already is brought up to date. Returns what it did, in sentences. Throws Error,
// naming the row and the column, and then the scenario is as it was.
std::string paste_order_of_battle(Value& source, std::string_view text);

}  // namespace sandtable::gui
