#include "rules/table/fields.hpp"

#include <fmt/core.h>

#include <functional>

#include "base/text.hpp"

namespace sandtable::table {

OfferField range_field(const std::vector<Band>& bands) {
  OfferField field{"range", FieldType::choice};
  for (const Band& band : bands) {
    field.choices.push_back(band.id);
    field.labels.push_back(fmt::format("{}, to {} in", capitalised(band.id), band.to));
  }
  return field;
}

OfferField tick(const char* name, const char* label) {
  return {.name = name, .type = FieldType::flag, .label = label};
}

OfferField total(const char* name, const char* label) {
  return {.name = name, .type = FieldType::number, .label = label};
}

OfferField units_field(const char* name, const std::vector<const Unit*>& units) {
  return {name, FieldType::unit, ids_in(units).texts()};
}

int entered(const Command& command, const char* key, int most) {
  const int number = command.number(key);
  if (number < 0 || number > most)
    throw Refusal(Fault::bad_command,
                  fmt::format("{}: This must be from 0 to {}, not {}.", key, most, number));
  return number;
}

std::vector<std::string> names_of(const std::vector<const Unit*>& units) {
  return list_of(units, std::mem_fn(&Unit::name)).texts();
}

Value ids_in(const std::vector<const Unit*>& units) {
  return list_of(units, std::mem_fn(&Unit::id));
}

}  // namespace sandtable::table
