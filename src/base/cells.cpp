#include "base/cells.hpp"

#include <algorithm>

namespace sandtable {
namespace {

// The length of the quoted cell that the text starts with, or 0. A spreadsheet copies a cell that merely
// starts with a quotation mark as it stands, so it is quoted only if the marks enclose exactly one cell.
std::size_t quoted_length(std::string_view text, char separator) {
  const std::string ends{separator, '\r', '\n'};
  const auto ends_a_cell = [&](std::size_t at) {
    const std::size_t next = text.find_first_not_of(' ', at);
    return next == std::string_view::npos || ends.find(text[next]) != std::string::npos;
  };
  if (!text.starts_with('"') || ends_a_cell(1)) return 0;
  std::size_t close = text.find('"', 1);
  while (close != std::string_view::npos && text.substr(close).starts_with("\"\""))
    close = text.find('"', close + 2);
  if (close == std::string_view::npos || !ends_a_cell(close + 1)) return 0;
  const std::string_view inside = text.substr(1, close - 1);
  const bool spans_cells = separator == '\t' && inside.find('\t') != std::string_view::npos &&
                           (inside.ends_with('\t') || inside.find_first_of("\r\n") != std::string_view::npos);
  return spans_cells ? 0 : close + 1;
}

std::string without_doubled_quotes(std::string_view inside) {
  std::string cell;
  for (std::size_t at = 0; at < inside.size(); at += inside[at] == '"' ? 2U : 1U) cell += inside[at];
  return cell;
}

}  // namespace

std::vector<Cells> split_cells(std::string_view text, char separator) {
  const std::string ends{separator, '\r', '\n'};
  std::vector<Cells> rows(1);
  while (!text.empty()) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    const std::size_t quoted = quoted_length(text, separator);
    const std::size_t end = std::min(text.find_first_of(ends, quoted), text.size());
    rows.back().push_back(quoted > 0 ? without_doubled_quotes(text.substr(1, quoted - 2))
                                     : std::string(text.substr(0, end)));
    text.remove_prefix(end);
    if (!text.empty() && text.front() != separator) rows.emplace_back();
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
  }
  return rows;
}

}  // namespace sandtable
