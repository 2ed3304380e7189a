#pragma once

#include "base/limits.hpp"
#include "paint/kit/prose.hpp"
#include "view/view.hpp"

namespace sandtable {

// An entry as styled sentences, each cut short at `longest` characters.
Runs entry_runs(const StoryEntry& entry, const View& view, qsizetype longest = 4 * limits::command_bytes);

// Who did what, and under it what came of it, with no working.
Runs result_runs(const StoryEntry& entry, const View& view, qsizetype longest);
// A finished battle on hexes or a table closes with its losses.
bool shows_losses(const View& view);
// What each side has lost: its tracks, and the units that are gone. A line for each side.
std::vector<Runs> losses_of(const View& view);

// Something that is in effect: one of the view's terms, or else a standing fact.
struct InEffectLine {
  const InEffect* term = nullptr;
  const FactView* fact = nullptr;
  Runs runs = {};
};
// Bans and the like come first, then the latest facts, and last the bonuses that the counters show anyway.
std::vector<InEffectLine> in_effect_lines(const View& view, qsizetype longest);

// Of an objective: "Partly met".
QString score_in_words(const std::string& score);
// Each role's objectives, with the scores that have been given.
Runs objective_runs(const View& view);

}  // namespace sandtable
