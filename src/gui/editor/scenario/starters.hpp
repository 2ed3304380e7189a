#pragma once

#include "json/value.hpp"

namespace sandtable::gui {

// A new scenario under these rules, with two sides that have no names yet, and the usual tables.
Value empty_scenario(const std::string& rules);

}  // namespace sandtable::gui
