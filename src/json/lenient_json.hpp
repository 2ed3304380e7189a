#pragma once

#include <string>
#include <vector>

#include "json/json.hpp"

// What people put in JSON that a parser will not take. Every line stays on its line.
namespace sandtable {

// Comments, no-break spaces and trailing commas become spaces.
void blank_out_extras(std::string& text);

// Straightens the quotes round keys and values, and puts in missing commas. Returns what it mended.
std::vector<JsonError> mend_slips(std::string& text);

}  // namespace sandtable
