#pragma once

#include <vector>

#include "gui/kit/row_list.hpp"
#include "paint/text/story_text.hpp"
#include "view/view.hpp"

// A view's lists, as rows.
namespace sandtable::gui {

// The latest first. A row's key is its step.
std::vector<Row> story_rows(const View& view);
std::vector<Row> order_rows(const View& view);
// Triggered secrets, keyed by step, and then injects, keyed "/ID".
std::vector<Row> waiting_rows(const View& view);
// A standing fact is keyed by its step, and anything else "/INDEX", by its place in the view's `in_effect`.
std::vector<Row> in_effect_rows(const View& view);

}  // namespace sandtable::gui
