#pragma once

#include "reports/document.hpp"

class QPrinter;

namespace sandtable::gui {

// Prints the pages and copies that the printer was set up for. Throws Error or Cancelled.
void print_to(QPrinter& printer, const reports::Document& document, const reports::Progress& progress);

}  // namespace sandtable::gui
