#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sandtable {

using Cells = std::vector<std::string>;

// The rows of a spreadsheet, as it copies or saves them. A cell keeps its line breaks, and loses the
// quotation marks that enclosed it.
std::vector<Cells> split_cells(std::string_view text, char separator);

}  // namespace sandtable
