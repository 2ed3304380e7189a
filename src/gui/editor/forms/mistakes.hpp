#pragma once

#include "gui/editor/scenario/scenario_document.hpp"
#include "gui/kit/row_list.hpp"

// What the check has found, in the editor's own words.
namespace sandtable::gui {

// "Lee, side" for "roles[1].side".
QString whereabouts(const Value& source, const std::string& path);
// Those who write by hand are told of keys. Here there are fields and tools.
QString in_editors_words(const Value& source, const Problem& problem);
// For what `remove_items` returns.
QString what_else_went(const std::string& lost);
// Each row's key is a path. After the mistakes comes whatever is unfinished, and yet does not stop a game.
std::vector<Row> things_to_mend(const ScenarioDocument& document);

}  // namespace sandtable::gui
