#pragma once

#include "base/limits.hpp"
#include "paint/kit/prose.hpp"
#include "view/view.hpp"

namespace sandtable {

// An entry as styled sentences, each cut short at `longest` characters.
Runs entry_runs(const StoryEntry& entry, const View& view, qsizetype longest = 4 * limits::command_bytes);

// Of an objective: "Partly met".
QString score_in_words(const std::string& score);
// Each role's objectives, with the scores that have been given.
Runs objective_runs(const View& view);

}  // namespace sandtable
