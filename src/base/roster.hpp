#pragma once

#include <algorithm>
#include <vector>

#include "base/ids.hpp"
#include "base/row_index.hpp"
#include "base/sharing.hpp"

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

// Rows that each have an id, in the order in which they were added. A row's id must not be changed in place.
template <class Row>
class Roster {
 public:
  using Key = decltype(Row::id);

  [[nodiscard]] const Row* find(const Key& id) const {
    const std::size_t index = index_of(id);
    return index < rows_.size() ? &rows_[index] : nullptr;
  }
  [[nodiscard]] const Row& at(const Key& id) const { return rows_.at(index_of(id)); }
  Row& at(const Key& id) { return rows_.at(index_of(id)); }
  // Simulations spend more time here than anywhere, so there is one copy of it with everything inlined.
  [[nodiscard, gnu::noinline, gnu::flatten]] std::size_t index_of(const Key& id) const {
    if (index_) return indexed(id);
    const std::string_view wanted = text_of(id);
    std::size_t index = 0;
    for (const Row& row : rows_) {
      if (text_of(row.id).size() == wanted.size() && same_letters_inline(text_of(row.id), wanted)) break;
      ++index;
    }
    return index;
  }

  void put(Row row) {
    if (const std::size_t index = index_of(row.id); index < rows_.size()) {
      rows_[index] = std::move(row);
    } else {
      append(std::move(row));
    }
  }
  // For a row whose id is known to be new.
  void append(Row row) {
    rows_.push_back(std::move(row));
    index_ ? unshared(index_).add(text_of(rows_.back().id)) : index_if_long();
  }

  void reserve(std::size_t rows) { rows_.reserve(rows); }
  void erase(const Key& id) {
    const std::size_t index = index_of(id);
    if (index == rows_.size()) return;
    rows_.erase(rows_.begin() + static_cast<std::ptrdiff_t>(index));
    if (index_) unshared(index_).erase(index);
  }

  template <class Test>
  void erase_if(Test test) {
    if (std::erase_if(rows_, test) > 0) index_if_long();
  }

  [[nodiscard]] const Row& operator[](std::size_t index) const { return rows_.at(index); }
  [[nodiscard]] std::size_t size() const { return rows_.size(); }
  [[nodiscard]] bool empty() const { return rows_.empty(); }
  [[nodiscard]] auto begin() const { return rows_.begin(); }
  [[nodiscard]] auto end() const { return rows_.end(); }
  auto begin() { return rows_.begin(); }
  auto end() { return rows_.end(); }
  bool operator==(const Roster& other) const { return rows_ == other.rows_; }

 private:
  // Up to here, looking at every row is quicker.
  static constexpr std::size_t short_enough = 32;

  static std::string_view text_of(const Key& id) {
    if constexpr (requires { id.str(); }) {
      return id.str();
    } else {
      return id;
    }
  }

  [[nodiscard, gnu::noinline]] std::size_t indexed(const Key& id) const {
    return index_->find(text_of(id), [&](std::size_t row) { return rows_[row].id == id; })
        .value_or(rows_.size());
  }

  void index_if_long() {
    index_ = nullptr;
    if (rows_.size() <= short_enough) return;
    for (const Row& row : rows_) unshared(index_).add(text_of(row.id));
  }

  std::vector<Row> rows_;
  std::shared_ptr<RowIndex> index_;
};

}  // namespace sandtable
