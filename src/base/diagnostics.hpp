#pragma once

#include <string_view>

// Diagnostics are for finding faults, and may be sent to strangers: never log what a game holds.
namespace sandtable {

// Until a program calls this, nothing is logged. Having nowhere to log is not an error.
void start_diagnostics(std::string_view program);

void log_info(std::string_view message);
void log_warning(std::string_view message);

}  // namespace sandtable
