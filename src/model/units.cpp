#include "model/units.hpp"

#include <map>
#include <set>
#include <unordered_map>

namespace sandtable {
namespace {

using RowNumbers = std::set<std::size_t>;

// With no row numbers, every unit is tested.
template <class Test>
std::vector<const Unit*> units_that(const Roster<Unit>& units, const RowNumbers* rows, Test test) {
  std::vector<const Unit*> found;
  const auto consider = [&](const Unit& unit) {
    if (test(unit)) found.push_back(&unit);
  };
  if (rows == nullptr) std::ranges::for_each(units, consider);
  if (rows != nullptr) std::ranges::for_each(*rows, [&](std::size_t row) { consider(units[row]); });
  return found;
}

}  // namespace

struct Units::Index {
  // Which rows are listed under each id.
  class RowsById {
   public:
    [[nodiscard]] const RowNumbers& under(const std::string& id) const {
      static const RowNumbers none;
      const auto found = rows_.find(id);
      return found != rows_.end() ? found->second : none;
    }

    void list(const std::string& id, std::size_t row, bool listed) {
      listed ? void(rows_[id].insert(row)) : void(rows_[id].erase(row));
    }

   private:
    std::unordered_map<std::string, RowNumbers> rows_;
  };

  // What a row was listed by, so that it can be taken out again.
  struct Entry {
    SideId side;
    RoleId role;
    PlaceId at;
    std::vector<PlaceId> sighted_in;

    static Entry of(const Unit& unit) {
      return {unit.side, unit.role, unit.at, mapped(unit.sightings, std::mem_fn(&Sighting::at))};
    }
    bool operator==(const Entry&) const = default;
  };

  void update(std::size_t row, const Unit& unit) {
    Entry entry = Entry::of(unit);
    if (row < entries.size() && entries[row] == entry) return;
    if (row < entries.size()) list(row, false);
    (row < entries.size() ? entries[row] : entries.emplace_back()) = std::move(entry);
    list(row, true);
  }

  void list(std::size_t row, bool listed) {
    const Entry& entry = entries[row];
    by_role.list(entry.role.str(), row, listed);
    by_place.list(entry.at.str(), row, listed);
    for (const PlaceId& place : entry.sighted_in) by_place.list(place.str(), row, listed);
    if (!entry.at) return;
    std::map<SideId, int>& sides = sides_in[entry.at.str()];
    sides[entry.side] += listed ? 1 : -1;
    if (sides[entry.side] == 0) sides.erase(entry.side);
    sides.size() > 1 ? void(shared_places.insert(entry.at)) : void(shared_places.erase(entry.at));
  }

  std::vector<Entry> entries;
  RowsById by_role;
  RowsById by_place;
  // How many units each side has in each place.
  std::unordered_map<std::string, std::map<SideId, int>> sides_in;
  std::set<PlaceId> shared_places;
};

std::vector<const Unit*> Units::in(const PlaceId& place) const {
  return units_that(rows_, is_indexed() ? &index_->by_place.under(place.str()) : nullptr,
                    [&](const Unit& unit) { return unit.at == place; });
}

std::vector<const Unit*> Units::in_or_sighted_in(const PlaceId& place) const {
  return units_that(rows_, is_indexed() ? &index_->by_place.under(place.str()) : nullptr,
                    [&](const Unit& unit) {
                      return unit.at == place || find_by(unit.sightings, place, &Sighting::at) != nullptr;
                    });
}

std::vector<const Unit*> Units::under(const RoleId& role, const SideId& side) const {
  const auto is_under = [&](const Unit& unit) { return unit.role ? unit.role == role : unit.side == side; };
  if (!is_indexed()) return units_that(rows_, nullptr, is_under);
  std::vector<const Unit*> found;
  std::ranges::set_union(units_that(rows_, &index_->by_role.under(role.str()), is_under),
                         units_that(rows_, &index_->by_role.under({}), is_under), std::back_inserter(found));
  return found;
}

std::vector<const Unit*> Units::in_contact() const {
  if (is_indexed()) {
    std::vector<const Unit*> found;
    for (const PlaceId& place : index_->shared_places)
      std::ranges::copy(in(place), std::back_inserter(found));
    std::ranges::sort(found);
    return found;
  }
  std::map<PlaceId, std::set<SideId>> sides_in;
  for (const Unit& unit : *this) sides_in[unit.at].insert(unit.side);
  return units_that(rows_, nullptr,
                    [&](const Unit& unit) { return unit.at && sides_in[unit.at].size() > 1; });
}

Unit& Units::at(const UnitId& id) {
  if (!index_) return rows_.at(id);
  Unit& unit = rows_.at(id);
  changed_.push_back(static_cast<std::size_t>(&unit - &rows_[0]));
  return unit;
}

void Units::go_back_to(const Units& copy) {
  if (!index_) return void(*this = copy);
  for (const std::size_t row : std::exchange(changed_, {})) rows_.at(copy[row].id) = copy[row];
}

void Units::update_index_and(Units& copy) {
  if (index_) {
    for (const std::size_t row : changed_) {
      copy.at(rows_[row].id) = rows_[row];
      unshared(index_).update(row, rows_[row]);
    }
  } else {
    copy.to_change() = rows_;
    for (std::size_t row = 0; row < size(); ++row) unshared(index_).update(row, rows_[row]);
  }
  changed_.clear();
}

}  // namespace sandtable
