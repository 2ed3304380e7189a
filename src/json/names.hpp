#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/roster.hpp"
#include "base/text.hpp"
#include "json/reader.hpp"

namespace sandtable {

// The row with this id, in any letter case, or else the only one with this name.
template <class Row>
const Row* find_named(const Roster<Row>& rows, std::string_view name) {
  if (const Row* exact = rows.find(typename Roster<Row>::Key(std::string(name)))) return exact;
  const std::string wanted = slug(name);
  std::vector<const Row*> namesakes;
  for (const Row& row : rows) {
    if (slug(row.id.str()) == wanted) return &row;
    if (slug(row.name) == wanted) namesakes.push_back(&row);
  }
  return namesakes.size() == 1 ? namesakes.front() : nullptr;
}

template <class Rows>
std::vector<std::string> ids_of(const Rows& rows) {
  return mapped(rows, [&](const auto& row) { return row.id.str(); });
}

// Falls back on the id, so that wording never fails.
template <class Row>
std::string name_of(const Roster<Row>& rows, const typename Roster<Row>::Key& id) {
  const Row* row = rows.find(id);
  return row != nullptr ? row->name : id.str();
}

void complain_unknown(const Reader& reader, std::string_view noun, std::string_view name,
                      const std::vector<std::string>& known);

// The id that the reader names. Empty, with the mistake noted, when there is no such row.
template <class Row>
auto read_name(const Reader& reader, const Roster<Row>& rows, std::string_view noun) -> decltype(Row::id) {
  const std::string name = reader.text();
  if (name.empty() || reader.overwhelmed()) return {};
  if (const Row* row = find_named(rows, name)) return row->id;
  complain_unknown(reader, noun, name, ids_of(rows));
  return {};
}

// Gives each item of a scenario's list its id and name, and sees that no two share an id.
class Namer {
 public:
  struct Named {
    std::string id;
    std::string name;
  };

  // The item is a bare name, or an object with a name, an id or both, and any of the other keys.
  Named read(const Reader& item, std::vector<std::string> other_keys);

 private:
  std::set<std::string> taken_;
};

}  // namespace sandtable
