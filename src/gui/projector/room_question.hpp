#pragma once

#include <functional>
#include <vector>

#include "gui/document/privacy.hpp"
#include "gui/kit/banner.hpp"

namespace sandtable::gui {

// Asks whether the room can see the console, and offers a swap if there is another display. `answering` is
// called just before any of those answers takes effect.
void ask_about_the_room(Banner& banner, Privacy& privacy, const std::function<void()>& answering,
                        const std::vector<Answer>& more = {});

}  // namespace sandtable::gui
