#pragma once

#include <set>
#include <vector>

#include "gui/kit/row_list.hpp"
#include "paint/text/story_text.hpp"
#include "view/view.hpp"

// A view's lists, as rows.
namespace sandtable::gui {

// The latest first. A row's key is its step.
// A run of moves, or of shots that all missed, is one row, unless its key is among `unfolded`. Such a key
// starts with a plus.
std::vector<Row> story_rows(const View& view, const std::set<QString>& unfolded = {});
// The arithmetic behind a result.
std::vector<Row> working_table(const StoryEntry& entry);
// Each side's units by command, with how much of each is left. `at_first` has them as the game began.
std::vector<Row> order_of_battle_rows(const View& view, const Roster<Unit>& at_first);
std::vector<Row> order_rows(const View& view);
// Triggered secrets, keyed by step, and then injects, keyed "/ID".
std::vector<Row> waiting_rows(const View& view);
// A standing fact is keyed by its step, and anything else "/INDEX", by its place in the view's `in_effect`.
std::vector<Row> in_effect_rows(const View& view);

}  // namespace sandtable::gui
