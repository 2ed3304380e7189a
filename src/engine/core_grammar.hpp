#pragma once

#include "engine/form.hpp"

namespace sandtable {

// The commands and effects that every game has.
const Grammar& core_grammar();

}  // namespace sandtable
