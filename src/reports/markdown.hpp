#pragma once

#include "reports/document.hpp"
#include "reports/files.hpp"

namespace sandtable::reports {

// Writes the text, and its pictures in a folder beside it, from which any earlier export's are removed.
// Throws Error or Cancelled.
void write_markdown(const Document& document, const Path& path, const Progress& progress);

}  // namespace sandtable::reports
