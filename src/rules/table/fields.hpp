#pragma once

#include "engine/offer.hpp"
#include "rules/table/readings.hpp"

// The fields in which the umpire gives what was measured or rolled at the table.
namespace sandtable::table {

OfferField range_field(const std::vector<Band>& bands);
OfferField tick(const char* name, const char* label);
OfferField total(const char* name, const char* label);
OfferField units_field(const char* name, const std::vector<const Unit*>& units);
// A total that was reached at the table, or zero. Throws Refusal when it is out of range.
int entered(const Command& command, const char* key, int most);
std::vector<std::string> names_of(const std::vector<const Unit*>& units);
Value ids_in(const std::vector<const Unit*>& units);

}  // namespace sandtable::table
