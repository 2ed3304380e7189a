#pragma once

#include "sheets/entries.hpp"

namespace sandtable::sheets {

// Goes down a sheet, and keeps what one row passes on to the next.
class RowReader {
 public:
  RowReader(const Sheet& sheet, const Rulebook& book, const Choices& choices);

  void go_to(const Row& row);
  [[nodiscard]] const Sheet& sheet() const { return *sheet_; }
  [[nodiscard]] const Rulebook& book() const { return *book_; }
  [[nodiscard]] const Choices& choices() const { return *choices_; }
  [[nodiscard]] const Row& row() const { return *row_; }
  [[nodiscard]] Entry& entry() { return reading_.entries.back(); }
  [[nodiscard]] const Reading& reading() const { return reading_; }

  // Under the names that they will have.
  [[nodiscard]] const Roster<Side>& sides() const { return cast_.sides; }
  // Empty when there is no such column.
  [[nodiscard]] std::string cell(Meaning meaning) const;
  void doubt(Meaning meaning, std::string why);
  // The name that the side has, or will have. Empty if the rules have no room for another.
  std::string take_side(const std::string& name);
  // From the column for arrivals. Zero for none.
  int take_turn();
  [[nodiscard]] bool has_room_for_sides(std::size_t count) const { return count <= room_for_sides_; }

 private:
  void make_a_clock();
  void name_sides_by_their_units();

  const Sheet* sheet_;
  const Rulebook* book_;
  const Choices* choices_;
  const Row* row_ = nullptr;
  Reading reading_;
  // The scenario's sides and the new ones.
  Scenario cast_;
  std::size_t room_for_sides_ = 0;
};

// Each reads every row.
Reading read_units(RowReader& reader);
Reading read_roles(RowReader& reader);
Reading read_injects(RowReader& reader);

}  // namespace sandtable::sheets
