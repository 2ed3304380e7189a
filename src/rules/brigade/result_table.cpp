#include <fmt/core.h>

#include "json/names.hpp"
#include "rules/brigade/tables.hpp"

namespace sandtable::brigade {
namespace {

Fate read_fate(const Reader& item) {
  return {item["lose"].number(0, 0, 100), item["retreat"].number(0, 0, 100),
          item["move"].number(0, 0, 100), item["disorders"].flag(),
          item["rallies"].flag(),         item["falls"].flag()};
}

std::string spaced(std::string words) {
  std::ranges::replace(words, '-', ' ');
  return words;
}

std::string in_figures(int number) {
  return number < 0 ? with_sign(number) : std::to_string(number);
}

std::string name_of_row(const std::vector<int>& tops, std::size_t row) {
  if (tops.empty()) return "Any";
  if (row == 0) return "to " + in_figures(tops[0]);
  const int from = tops[row - 1] + 1;
  if (row == tops.size()) return in_figures(from) + "+";
  return from == tops[row] ? in_figures(from) : in_figures(from) + " to " + in_figures(tops[row]);
}

// Returns each one's mark, for the cells of the chart.
std::vector<std::string> read_results(const Reader& list, ResultTable& table) {
  const std::vector<std::string> fate_keys{"lose", "retreat", "move", "disorders", "rallies", "falls"};
  std::vector<std::string> keys = fate_keys;
  keys.insert(keys.end(), {"mark", "defender"});
  std::vector<std::string> marks;
  Namer namer;
  for (const Reader& item : list.required().items(limits::roles)) {
    const auto [id, name] = namer.read(item, keys);
    item["defender"].allow(fate_keys);
    table.results.append({decltype(Result::id)(id), name, read_fate(item), read_fate(item["defender"])});
    marks.push_back(item["mark"].text(capitalised(spaced(id))));
  }
  return marks;
}

std::vector<std::string> read_columns(const Reader& list, ResultTable& table) {
  std::vector<std::string> columns;
  for (const Reader& item : list.required().items(20)) {
    const int least = table.floors.empty() ? 0 : table.floors.back() + 1;
    table.floors.push_back(item.required().number(least, least, 10'000));
    columns.push_back(fmt::format("{}+", table.floors.back()));
  }
  if (columns.empty()) list.complain("This needs at least one column.");
  return columns;
}

}  // namespace

std::size_t ResultTable::row_for(std::int64_t total) const {
  return static_cast<std::size_t>(std::ranges::lower_bound(tops, total) - tops.begin());
}

void ResultTable::add(Score& score, const std::string& modifier, const std::string& label) const {
  if (const int value = modifiers.at(modifier); value != 0)
    score.terms.push_back({label.empty() ? spaced(modifier) : label, value});
}

ResultTable read_result_table(const Reader& section, const char* id, const char* title, const char* corner,
                              std::vector<std::string> columns, const std::vector<std::string>& modifiers) {
  ResultTable table;
  std::vector<std::string> keys{"results", "rows", "modifiers"};
  // Only fire has columns of the scenario's own choosing.
  if (columns.empty()) keys.emplace_back("points");
  section.allow(keys);
  if (columns.empty()) columns = read_columns(section["points"], table);
  const std::vector<std::string> marks = read_results(section["results"], table);
  Chart chart{id, std::move(columns), {}, {}, title, corner, {}};
  const std::vector<Reader> rows = section["rows"].required().items(30);
  if (rows.empty()) section["rows"].complain("A table needs at least one row.");
  for (const Reader& row : rows) {
    row.allow({"to", "results"});
    const int least = table.tops.empty() ? -100 : table.tops.back() + 1;
    if (&row != &rows.back()) table.tops.push_back(row["to"].required().number(least, least, 1000));
    if (&row == &rows.back() && row["to"])
      row["to"].complain("The last row takes every higher total, so it has no top.");
    table.cells.emplace_back();
    chart.rows.emplace_back();
    for (const Reader& cell : row["results"].items(20)) {
      const std::size_t index = table.results.index_of(read_name(cell.required(), table.results, "result"));
      table.cells.back().push_back(index);
      chart.rows.back().push_back(index < marks.size() ? marks[index] : "");
    }
    if (table.cells.back().size() != chart.columns.size())
      row["results"].complain(
          fmt::format("This row needs {}.", counted(std::ssize(chart.columns), "result", "results")));
  }
  for (std::size_t row = 0; row < rows.size(); ++row) chart.row_names.push_back(name_of_row(table.tops, row));

  std::vector<std::string> notes;
  for (std::size_t index = 0; index < marks.size(); ++index) {
    if (marks[index] != table.results[index].name)
      notes.push_back(marks[index] + ": " + as_sentence(table.results[index].name));
  }
  std::vector<std::string> adds;
  section["modifiers"].allow(modifiers);
  for (const std::string& name : modifiers) {
    const int value = table.modifiers[name] = section["modifiers"][name].number(0, -20, 20);
    if (value != 0) adds.push_back(spaced(name) + " " + with_sign(value));
  }
  chart.key =
      joined({joined(notes, " "), adds.empty() ? "" : "To the die: " + joined(adds, ", ") + "."}, "\n");
  table.chart = std::make_shared<const Chart>(std::move(chart));
  return table;
}

}  // namespace sandtable::brigade
