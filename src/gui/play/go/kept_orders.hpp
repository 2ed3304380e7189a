#pragma once

#include "gui/document/game_document.hpp"

namespace sandtable::gui {

// The order that stands for this offer unless the umpire chooses another, or null. A role that sends its own
// orders, by email, from a device or as a bot, has none kept for it.
Value kept_order(const GameDocument& document, const Offer& offer);

}  // namespace sandtable::gui
