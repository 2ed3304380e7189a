#include "gui/editor/scenario/address.hpp"

#include <span>

#include "base/text.hpp"
#include "json/json.hpp"

namespace sandtable::gui {
namespace {

Value with_part(const Value& whole, std::span<const Address::value_type> steps, const Value& part) {
  if (steps.empty()) return part;
  if (const auto* index = std::get_if<std::size_t>(&steps.front())) {
    Value::List items = items_in(whole);
    items.resize(std::max(items.size(), *index + 1));
    items[*index] = with_part(items[*index], steps.subspan(1), part);
    if (items[*index].is_null()) items.erase(items.begin() + static_cast<std::ptrdiff_t>(*index));
    return items;
  }
  const auto& key = std::get<std::string>(steps.front());
  Value object = fields_in(whole);
  Value inner = with_part(whole[key], steps.subspan(1), part);
  const bool emptied = part.is_null() && (inner == Value::object() || inner == Value(Value::List()));
  return std::move(inner.is_null() || emptied ? object.erase(key) : object.set(key, std::move(inner)));
}

}  // namespace

Address operator/(Address address, const std::string& key) {
  address.emplace_back(key);
  return address;
}

Address operator/(Address address, std::size_t index) {
  address.emplace_back(index);
  return address;
}

std::string path_of(const Address& address) {
  std::string path;
  for (const auto& step : address) {
    const auto* key = std::get_if<std::string>(&step);
    if (key != nullptr && !path.empty()) path += '.';
    path += key != nullptr ? *key : "[" + std::to_string(std::get<std::size_t>(step)) + "]";
  }
  return path;
}

const Value& part_at(const Value& whole, const Address& address) {
  static const Value nothing;
  const Value* part = &whole;
  for (const auto& step : address) {
    if (const auto* key = std::get_if<std::string>(&step)) {
      part = &(*part)[*key];
    } else {
      part = std::get<std::size_t>(step) < items_in(*part).size() ? &part->list()[std::get<std::size_t>(step)]
                                                                  : &nothing;
    }
  }
  return *part;
}

void set_part(Value& whole, const Address& address, const Value& part) {
  whole = with_part(whole, address, part);
}

const Value::List& items_in(const Value& value) {
  static const Value::List none;
  return value.is_list() ? value.list() : none;
}

const Value::Fields& fields_in(const Value& value) {
  static const Value::Fields none;
  return value.is_object() ? value.fields() : none;
}

std::string text_in(const Value& value) {
  if (value.is_number()) return to_json(value);
  return value.is_text() ? value.text() : std::string();
}

std::string id_of(const Value& item) {
  if (!item.is_object()) return slug(text_in(item));
  return text_in(item["id"]).empty() ? slug(text_in(item["name"])) : text_in(item["id"]);
}

}  // namespace sandtable::gui
