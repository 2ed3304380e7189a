#pragma once

#include <string>
#include <variant>
#include <vector>

#include "json/value.hpp"

// Parts of a scenario that is being written, which may hold anything anywhere.
namespace sandtable::gui {

// The keys and positions that lead to a part.
using Address = std::vector<std::variant<std::string, std::size_t>>;

Address operator/(Address address, const std::string& key);
Address operator/(Address address, std::size_t index);
// As a mistake names it: "sides[0].name".
std::string path_of(const Address& address);

// Null when there is nothing there.
const Value& part_at(const Value& whole, const Address& address);
// Null takes the part away, and with it any object under a key that is then left empty.
void set_part(Value& whole, const Address& address, const Value& part);

// Each is empty for a value of another type.
const Value::List& items_in(const Value& value);
const Value::Fields& fields_in(const Value& value);
// A number too.
std::string text_in(const Value& value);
// Of a side, a unit and so on: the id that it has, or that its name gives it.
std::string id_of(const Value& item);

}  // namespace sandtable::gui
