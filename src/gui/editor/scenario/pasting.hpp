#pragma once

#include "sheets/entries.hpp"

namespace sandtable::gui {

// Adds what was read from a sheet, with any sides, stats and leaders that are new. Returns what it did, in
// sentences.
std::string add_entries(Value& source, const Scenario& scenario, sheets::Listing lists,
                        const sheets::Reading& reading, bool replace);

}  // namespace sandtable::gui
