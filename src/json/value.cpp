#include "json/value.hpp"

#include <utility>

#include "base/limits.hpp"
#include "base/sharing.hpp"

namespace sandtable {
namespace {

template <class T, class Data>
const T& get_or_empty(const Data& data, const char* expected) {
  static const T empty{};
  if (const T* held = std::get_if<T>(&data)) return *held;
  if (data.index() == 0) return empty;
  throw WrongType(std::string("expected ") + expected);
}

// What is empty takes no memory.
template <class Items>
std::shared_ptr<Items> shared_unless_empty(Items items) {
  return items.empty() ? nullptr : std::make_shared<Items>(std::move(items));
}

template <class Items, class Data>
const Items& items_in(const Data& data, const char* expected) {
  static const Items none;
  const auto& shared = get_or_empty<std::shared_ptr<Items>>(data, expected);
  return shared ? *shared : none;
}

template <class Items, class Data>
Items& items_to_write(Data& data) {
  if (data.index() == 0) data = std::shared_ptr<Items>();
  return unshared(std::get<std::shared_ptr<Items>>(data));
}

}  // namespace

Value::Value() = default;
Value::Value(const Value&) = default;
Value::Value(Value&&) noexcept = default;
Value& Value::operator=(const Value&) = default;
Value& Value::operator=(Value&&) noexcept = default;
Value::~Value() = default;

Value::Value(bool flag) : data_(flag) {}
Value::Value(int number) : data_(std::int64_t{number}) {}
Value::Value(std::int64_t number) : data_(number) {}
Value::Value(double real) : data_(real) {}
Value::Value(std::string text) {
  if (text.starts_with(picture_mark)) {
    data_ = std::make_shared<const std::string>(std::move(text));
  } else {
    data_ = std::move(text);
  }
}

Value::Value(SharedText picture) {
  if (picture) data_ = std::move(picture);
}

Value::Value(std::string_view text) : Value(std::string(text)) {}
Value::Value(const char* text) : Value(std::string(text)) {}
Value::Value(StepId step) : Value(sandtable::number(step)) {}
Value::Value(List list) : data_(shared_unless_empty(std::move(list))) {}
Value::Value(Fields fields) : data_(shared_unless_empty(std::move(fields))) {}

Value Value::object(std::initializer_list<Field> fields) {
  return Fields(fields);
}

bool Value::flag() const {
  return get_or_empty<bool>(data_, "true or false");
}

std::int64_t Value::whole() const {
  return get_or_empty<std::int64_t>(data_, "a whole number");
}

int Value::number() const {
  if (whole() < -limits::number || whole() > limits::number) throw WrongType("expected a smaller number");
  return static_cast<int>(whole());
}

double Value::real() const {
  return is_whole() ? static_cast<double>(whole()) : get_or_empty<double>(data_, "a number");
}

SharedText Value::picture() const {
  const auto* shared = std::get_if<SharedText>(&data_);
  return shared != nullptr ? *shared : nullptr;
}

const std::string& Value::text() const {
  if (const auto* shared = std::get_if<SharedText>(&data_)) return **shared;
  return get_or_empty<std::string>(data_, "text");
}

const Value::List& Value::list() const {
  return items_in<List>(data_, "a list");
}

const Value::Fields& Value::fields() const {
  return items_in<Fields>(data_, "an object");
}

std::vector<std::string> Value::texts() const {
  return each_of(*this, [](const Value& item) { return item.text(); });
}

const Value& Value::operator[](std::string_view key) const {
  static const Value absent;
  if (const auto* all = std::get_if<std::shared_ptr<Fields>>(&data_); all != nullptr && *all) {
    for (const Field& field : **all) {
      if (same_word(field.key, key)) return field.value;
    }
  }
  return absent;
}

Value& Value::set(std::string_view key, Value value) {
  auto& all = items_to_write<Fields>(data_);
  for (Field& field : all) {
    if (same_word(field.key, key)) {
      field.value = std::move(value);
      return *this;
    }
  }
  all.push_back({std::string(key), std::move(value)});
  return *this;
}

Value& Value::set_some(std::string_view key, Value value) {
  const bool empty = value.is_null() || (value.is_flag() && !value.flag()) ||
                     (value.is_text() && value.text().empty()) || (value.is_list() && value.list().empty()) ||
                     (value.is_object() && value.fields().empty());
  return empty ? *this : set(key, std::move(value));
}

Value& Value::erase(std::string_view key) {
  if (is_object())
    std::erase_if(items_to_write<Fields>(data_), [key](const Field& field) { return field.key == key; });
  return *this;
}

Value& Value::push(Value item) {
  items_to_write<List>(data_).push_back(std::move(item));
  return *this;
}

Value& Value::replace_middle(ListEnds ends, const List& middle) {
  sandtable::replace_middle(items_to_write<List>(data_), ends, middle);
  return *this;
}

bool Value::operator==(const Value& other) const {
  if (data_ == other.data_) return true;
  if (data_.index() != other.data_.index()) return false;
  if (is_list()) return list() == other.list();
  if (is_object()) return fields() == other.fields();
  return picture() && text() == other.text();
}

}  // namespace sandtable
