#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "base/list_ends.hpp"
#include "base/sharing.hpp"

namespace sandtable {

// A list that may grow long. Copies share their items, so a step that adds one does not copy the rest.
template <class Item>
class SharedList {
  using Items = std::vector<std::shared_ptr<const Item>>;

 public:
  struct Iterator {
    using difference_type = std::ptrdiff_t;
    using value_type = Item;
    const Item& operator*() const { return **at; }
    Iterator& operator++() {
      ++at;
      return *this;
    }
    Iterator operator++(int) { return {at++}; }
    bool operator==(const Iterator&) const = default;
    const std::shared_ptr<const Item>* at = nullptr;
  };

  [[nodiscard]] Iterator begin() const { return {items_ ? items_->data() : nullptr}; }
  [[nodiscard]] Iterator end() const { return {items_ ? items_->data() + size() : nullptr}; }
  [[nodiscard]] std::size_t size() const { return items_ ? items_->size() : 0; }
  [[nodiscard]] bool empty() const { return size() == 0; }

  [[nodiscard]] ListEnds ends_in_common(const SharedList& other) const {
    if (items_ == other.items_ || empty() || other.empty()) return {std::min(size(), other.size())};
    return sandtable::ends_in_common(*items_, *other.items_, [](const auto& mine, const auto& theirs) {
      return mine == theirs || *mine == *theirs;
    });
  }

  bool operator==(const SharedList& other) const {
    return size() == other.size() && ends_in_common(other).first == size();
  }

  void push_back(Item item) { unshared(items_).push_back(std::make_shared<const Item>(std::move(item))); }

  void append(const SharedList& other) { replace_middle({size(), 0}, other); }

  [[nodiscard]] SharedList middle(ListEnds ends) const {
    SharedList part;
    if (items_) part.items_ = std::make_shared<Items>(middle_of(*items_, ends));
    return part;
  }

  void replace_middle(ListEnds ends, const SharedList& middle) {
    sandtable::replace_middle(unshared(items_), ends, middle.items_ ? *middle.items_ : Items());
  }

  template <class Test>
  void erase_if(Test test) {
    if (std::ranges::any_of(*this, test))
      std::erase_if(unshared(items_), [&test](const auto& item) { return test(*item); });
  }

  // Items that fail the test stay shared.
  template <class Test, class Edit>
  void edit_if(Test test, Edit edit) {
    for (std::size_t index = 0; index < size(); ++index) {
      if (!test(*(*items_)[index])) continue;
      Item item = *(*items_)[index];
      edit(item);
      unshared(items_)[index] = std::make_shared<const Item>(std::move(item));
    }
  }

 private:
  std::shared_ptr<Items> items_;
};

}  // namespace sandtable
