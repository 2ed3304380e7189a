#pragma once

#include <string_view>
#include <vector>

#include "engine/wording.hpp"
#include "view/view.hpp"

// The parts of a story's entry that are for a table or a map, and not for reading as sentences.
namespace sandtable {

std::vector<WorkingRow> working_rows_of(const Value& sums, const Wording& wording);
std::vector<Arrow> arrows_of(std::string_view kind, const Value& facts);

}  // namespace sandtable
