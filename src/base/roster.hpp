#pragma once

#include <algorithm>
#include <stdexcept>
#include <vector>

namespace sandtable {

template <class Range, class T>
bool contains(const Range& range, const T& wanted) {
  return std::find(std::begin(range), std::end(range), wanted) != std::end(range);
}

// Null when there is none.
template <class Range, class Test>
auto* first_that(const Range& range, Test test) {
  const auto found = std::ranges::find_if(range, test);
  return found == range.end() ? nullptr : &*found;
}

template <class Range, class T, class Member>
auto* find_by(const Range& range, const T& wanted, Member member) {
  return first_that(range, [&](const auto& row) { return row.*member == wanted; });
}

template <class Range, class Convert>
auto mapped(const Range& range, Convert convert) {
  std::vector<std::decay_t<decltype(convert(*range.begin()))>> all;
  if constexpr (requires { range.size(); }) all.reserve(range.size());
  for (const auto& item : range) all.push_back(convert(item));
  return all;
}

// Rows that each have an id, in the order in which they were added.
template <class Row>
class Roster {
 public:
  using Key = decltype(Row::id);

  [[nodiscard]] const Row* find(const Key& id) const { return find_by(rows_, id, &Row::id); }
  [[nodiscard]] const Row& at(const Key& id) const { return rows_.at(index_of(id)); }
  Row& at(const Key& id) { return rows_.at(index_of(id)); }
  [[nodiscard]] std::size_t index_of(const Key& id) const {
    return static_cast<std::size_t>(std::ranges::find(rows_, id, &Row::id) - rows_.begin());
  }

  void put(Row row) {
    if (const std::size_t index = index_of(row.id); index < rows_.size()) {
      rows_[index] = std::move(row);
    } else {
      rows_.push_back(std::move(row));
    }
  }
  // For a row whose id is known to be new.
  void append(Row row) { rows_.push_back(std::move(row)); }
  void erase(const Key& id) {
    const auto found = std::ranges::find(rows_, id, &Row::id);
    if (found != rows_.end()) rows_.erase(found);
  }

  template <class Test>
  void erase_if(Test test) {
    std::erase_if(rows_, test);
  }

  [[nodiscard]] const Row& operator[](std::size_t index) const { return rows_.at(index); }
  [[nodiscard]] std::size_t size() const { return rows_.size(); }
  [[nodiscard]] bool empty() const { return rows_.empty(); }
  [[nodiscard]] auto begin() const { return rows_.begin(); }
  [[nodiscard]] auto end() const { return rows_.end(); }
  auto begin() { return rows_.begin(); }
  auto end() { return rows_.end(); }
  bool operator==(const Roster&) const = default;

 private:
  std::vector<Row> rows_;
};

}  // namespace sandtable
