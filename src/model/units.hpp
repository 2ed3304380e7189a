#pragma once

#include <memory>
#include <vector>

#include "model/unit.hpp"

namespace sandtable {

// A world's units. A dry run keeps an index of them, so that finding a few does not mean looking at all. Each
// answer is the same without the index, and any change sets it aside until it is brought up to date.
class Units {
 public:
  using Key = UnitId;

  [[nodiscard]] const Roster<Unit>& roster() const { return rows_; }
  [[nodiscard]] const Unit* find(const UnitId& id) const { return rows_.find(id); }
  [[nodiscard]] const Unit& at(const UnitId& id) const { return rows_.at(id); }
  [[nodiscard]] std::size_t index_of(const UnitId& id) const { return rows_.index_of(id); }
  [[nodiscard]] const Unit& operator[](std::size_t index) const { return rows_[index]; }
  [[nodiscard]] std::size_t size() const { return rows_.size(); }
  [[nodiscard]] bool empty() const { return rows_.empty(); }
  [[nodiscard]] std::vector<Unit>::const_iterator begin() const { return rows_.begin(); }
  [[nodiscard]] std::vector<Unit>::const_iterator end() const { return rows_.end(); }
  // These answers are in the order of the roster.
  [[nodiscard]] std::vector<const Unit*> in(const PlaceId& place) const;
  // Those that are in the place, or were when somebody last saw them.
  [[nodiscard]] std::vector<const Unit*> in_or_sighted_in(const PlaceId& place) const;
  // The role's own, and those of its side that have no role.
  [[nodiscard]] std::vector<const Unit*> under(const RoleId& role, const SideId& side) const;
  // Those that share a place with a unit of another side.
  [[nodiscard]] std::vector<const Unit*> in_contact() const;

  // It also makes `copy` equal to these, given that it was when this was last called. Call it only between
  // steps, since it cannot know of a change that is made through a reference that is still held.
  void update_index_and(Units& copy);
  // Undoes every change since that copy was made.
  void go_back_to(const Units& copy);
  [[nodiscard]] bool is_indexed() const { return index_ && changed_.empty(); }

  Unit& at(const UnitId& id);
  std::vector<Unit>::iterator begin() { return to_change().begin(); }
  std::vector<Unit>::iterator end() { return to_change().end(); }
  void put(Unit unit) { to_change().put(std::move(unit)); }
  void append(Unit unit) { to_change().append(std::move(unit)); }
  void erase(const UnitId& id) { to_change().erase(id); }
  template <class Test>
  void erase_if(Test test) {
    to_change().erase_if(test);
  }

  bool operator==(const Units& other) const { return rows_ == other.rows_; }

 private:
  struct Index;

  Roster<Unit>& to_change() {
    index_ = nullptr;
    return rows_;
  }

  Roster<Unit> rows_;
  std::shared_ptr<Index> index_;
  // The rows that may have changed since the index was right.
  std::vector<std::size_t> changed_;
};

}  // namespace sandtable
