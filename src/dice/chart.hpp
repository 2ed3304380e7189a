#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace sandtable {

// A results table. Unless they are named, it has a row for each face of a die.
struct Chart {
  std::string id;
  std::vector<std::string> columns;
  std::vector<std::vector<std::string>> rows;
  // What the cells' letters stand for.
  std::string key;
  std::string title = {};
  // What its rows are, and the name of each.
  std::string corner = {};
  std::vector<std::string> row_names = {};
};

// As much of one look-up as a viewer may know.
struct ChartReading {
  std::shared_ptr<const Chart> chart;
  // Before the dice are rolled, there may be more than one.
  std::vector<int> columns = {};
  // Where the odds fell, before any shift.
  std::vector<int> unshifted = {};
  std::optional<int> row = {};

  bool operator==(const ChartReading&) const = default;
};

}  // namespace sandtable
