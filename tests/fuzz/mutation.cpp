#include "fuzz/mutation.hpp"

#include <algorithm>
#include <random>

#include "base/text.hpp"
#include "json/json.hpp"
#include "support/files.hpp"

namespace sandtable::test {
namespace {

// In the order in which `rebuilt` counts them.
void gather(const Value& value, std::vector<const Value*>& parts) {
  parts.push_back(&value);
  if (value.is_list()) {
    for (const Value& item : value.list()) gather(item, parts);
  } else if (value.is_object()) {
    for (const Value::Field& field : value.fields()) gather(field.value, parts);
  }
}

Value rebuilt(const Value& value, const Value* part, const Value& instead) {
  if (&value == part) return instead;
  if (value.is_list())
    return list_of(value.list(), [&](const Value& item) { return rebuilt(item, part, instead); });
  if (!value.is_object()) return value;
  Value::Fields fields;
  fields.reserve(value.fields().size());
  for (const Value::Field& field : value.fields())
    fields.push_back({field.key, rebuilt(field.value, part, instead)});
  return fields;
}

class Mutator {
 public:
  explicit Mutator(std::uint64_t seed) : generator_(seed) {}

  std::string change(std::string_view text) {
    std::vector<std::string> lines = lines_of(text);
    if (lines.empty()) return "{}";
    std::string& line = lines[below(lines.size())];
    if (lines.size() > 1 && below(6) == 0) {
      line = below(2) == 0 ? "" : line + lines[below(lines.size())];
    } else {
      line = change_line(line);
    }
    return joined(lines, "");
  }

 private:
  std::size_t below(std::size_t count) { return generator_() % count; }

  std::string change_line(std::string line) {
    try {
      const Value whole = parse_json(line);
      std::vector<const Value*> parts;
      gather(whole, parts);
      const Value* part = parts[below(parts.size())];
      return to_json(rebuilt(whole, part, instead_of(*part, parts))) + "\n";
    } catch (const JsonError&) {
      const std::size_t at = below(line.size());
      const std::size_t length = below(4);
      return line.replace(at, length, 1, static_cast<char>(below(256)));
    }
  }

  Value instead_of(const Value& part, const std::vector<const Value*>& parts) {
    static const Value extremes = parse_json(
        R"([0, 1, -1, 2, 7, 100, 1000, 1000000, 1000000000, -1000000000, 2147483647, -2147483648, 0.001, 1e300,
            "", " ", "{}", "0,0", "1e9,-1e9,nan", "public", "umpire", null, true, [], {}, [[]], [0, 0]])");
    if (below(8) == 0) return extremes.list()[below(extremes.list().size())];
    if (part.is_number() && below(4) != 0) return extremes.list()[below(14)];
    if (part.is_list() && !part.list().empty() && below(2) == 0) return resized(part.list());
    if (part.is_object() && !part.fields().empty() && below(3) != 0) return with_other_keys(part, parts);
    // Another of its own type is the likeliest to be accepted.
    for (int tries = 0; tries < 20; ++tries) {
      const Value& other = *parts[below(parts.size())];
      if (other.is_text() == part.is_text() && other.is_list() == part.is_list() &&
          other.is_object() == part.is_object())
        return other;
    }
    return {};
  }

  Value resized(Value::List list) {
    const auto item = list.begin() + static_cast<std::ptrdiff_t>(below(list.size()));
    if (below(2) == 0) {
      list.erase(item);
    } else {
      // A copy, since the list may move as it grows.
      Value twin = *item;
      list.push_back(std::move(twin));
    }
    return list;
  }

  Value with_other_keys(Value object, const std::vector<const Value*>& parts) {
    const Value& other = *parts[below(parts.size())];
    if (!other.is_object() || other.fields().empty()) {
      const std::string key = object.fields()[below(object.fields().size())].key;
      return std::move(object.erase(key));
    }
    const Value::Field& field = other.fields()[below(other.fields().size())];
    return std::move(object.set(field.key, field.value));
  }

  std::mt19937_64 generator_;
};

}  // namespace

std::string mutated(std::string_view text, std::uint64_t seed) {
  return Mutator(seed).change(text);
}

}  // namespace sandtable::test
