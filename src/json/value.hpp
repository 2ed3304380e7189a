#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/ids.hpp"
#include "base/list_ends.hpp"

namespace sandtable {

struct WrongType : std::runtime_error {
  using std::runtime_error::runtime_error;
};

using SharedText = std::shared_ptr<const std::string>;

// How a picture starts when it is written as text.
constexpr std::string_view picture_mark = "data:image/";

// Plain data in the shape of JSON. It keeps the order of its keys and the line that it was read from,
// and it spares every file but json.cpp the JSON library's header. Copies share their lists and fields until
// one is written to.
class Value {
 public:
  struct Field;
  using List = std::vector<Value>;
  using Fields = std::vector<Field>;

  Value();
  Value(const Value&);
  Value(Value&&) noexcept;
  Value& operator=(const Value&);
  Value& operator=(Value&&) noexcept;
  ~Value();

  Value(bool flag);
  Value(int number);
  Value(std::int64_t number);
  Value(double real);
  Value(std::string text);
  Value(std::string_view text);
  Value(const char* text);
  Value(SharedText picture);
  Value(StepId step);
  Value(List list);
  Value(Fields fields);
  template <class Tag>
  Value(const Id<Tag>& id) : Value(id.str()) {}

  static Value object(std::initializer_list<Field> fields = {});

  [[nodiscard]] bool is_null() const { return std::holds_alternative<std::monostate>(data_); }
  [[nodiscard]] bool is_flag() const { return std::holds_alternative<bool>(data_); }
  [[nodiscard]] bool is_whole() const { return std::holds_alternative<std::int64_t>(data_); }
  [[nodiscard]] bool is_number() const { return is_whole() || std::holds_alternative<double>(data_); }
  [[nodiscard]] bool is_text() const {
    return std::holds_alternative<std::string>(data_) || std::holds_alternative<SharedText>(data_);
  }
  // Text that is a picture may be huge, so copies of a value share it. Null for anything else.
  [[nodiscard]] SharedText picture() const;
  [[nodiscard]] bool is_list() const { return std::holds_alternative<std::shared_ptr<List>>(data_); }
  [[nodiscard]] bool is_object() const { return std::holds_alternative<std::shared_ptr<Fields>>(data_); }

  // Null reads as the empty value of each type. Any other mismatch throws WrongType.
  [[nodiscard]] bool flag() const;
  [[nodiscard]] std::int64_t whole() const;
  [[nodiscard]] int number() const;
  [[nodiscard]] double real() const;
  [[nodiscard]] const std::string& text() const;
  [[nodiscard]] const List& list() const;
  [[nodiscard]] const Fields& fields() const;
  [[nodiscard]] StepId step() const { return StepId{number()}; }
  [[nodiscard]] std::vector<std::string> texts() const;
  template <class IdType>
  [[nodiscard]] IdType id() const {
    return IdType(text());
  }
  template <class IdType>
  [[nodiscard]] std::vector<IdType> ids() const {
    std::vector<IdType> all;
    for (const Value& item : list()) all.push_back(item.id<IdType>());
    return all;
  }

  // Null when there is no such key.
  const Value& operator[](std::string_view key) const;
  [[nodiscard]] bool has(std::string_view key) const { return !(*this)[key].is_null(); }
  Value& set(std::string_view key, Value value);
  // Sets the key unless the value is null, false or empty, all of which read the same when absent.
  Value& set_some(std::string_view key, Value value);
  Value& erase(std::string_view key);
  Value& push(Value item);
  Value& replace_middle(ListEnds ends, const List& middle);

  [[nodiscard]] int line() const { return line_; }
  void set_line(int line) { line_ = line; }

  bool operator==(const Value& other) const;

 private:
  std::variant<std::monostate, bool, std::int64_t, double, std::string, std::shared_ptr<List>,
               std::shared_ptr<Fields>, SharedText>
      data_;
  int line_ = 0;
};

struct Value::Field {
  std::string key;
  Value value;
  bool operator==(const Field&) const = default;
};

template <class Range, class Convert>
Value list_of(const Range& items, Convert convert) {
  Value::List list;
  for (const auto& item : items) list.emplace_back(convert(item));
  return list;
}

template <class Range>
Value list_of(const Range& items) {
  return Value::List(items.begin(), items.end());
}

template <class Convert>
auto each_of(const Value& list, Convert convert) {
  std::vector<decltype(convert(list))> all;
  all.reserve(list.list().size());
  for (const Value& item : list.list()) all.push_back(convert(item));
  return all;
}

template <class Enum>
const std::string& word_for(Enum value, const std::vector<std::string>& words) {
  return words.at(static_cast<std::size_t>(value));
}

template <class Enum>
Enum enum_for(const std::string& word, const std::vector<std::string>& words) {
  const auto found = std::ranges::find(words, word);
  if (found == words.end()) throw WrongType("unknown word " + word);
  return static_cast<Enum>(found - words.begin());
}

}  // namespace sandtable
