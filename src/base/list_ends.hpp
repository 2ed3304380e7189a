#pragma once

#include <algorithm>
#include <functional>
#include <vector>

// A change to a long list is stored as its new middle, and how much of each end it kept.
namespace sandtable {

struct ListEnds {
  std::size_t first = 0;
  std::size_t last = 0;

  [[nodiscard]] std::size_t size() const { return first + last; }
};

// The two ends never overlap.
template <class Item, class Alike = std::equal_to<>>
ListEnds ends_in_common(const std::vector<Item>& one, const std::vector<Item>& other, Alike alike = {}) {
  const std::size_t most = std::min(one.size(), other.size());
  ListEnds ends;
  while (ends.first < most && alike(one[ends.first], other[ends.first])) ++ends.first;
  while (ends.size() < most && alike(one[one.size() - 1 - ends.last], other[other.size() - 1 - ends.last]))
    ++ends.last;
  return ends;
}

template <class Item>
std::vector<Item> middle_of(const std::vector<Item>& list, ListEnds ends) {
  return {list.begin() + static_cast<std::ptrdiff_t>(ends.first),
          list.end() - static_cast<std::ptrdiff_t>(ends.last)};
}

template <class Item>
void replace_middle(std::vector<Item>& list, ListEnds ends, const std::vector<Item>& middle) {
  const auto gap = list.erase(list.begin() + static_cast<std::ptrdiff_t>(ends.first),
                              list.end() - static_cast<std::ptrdiff_t>(ends.last));
  list.insert(gap, middle.begin(), middle.end());
}

}  // namespace sandtable
