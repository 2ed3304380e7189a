#pragma once

#include "mail/form_columns.hpp"

namespace sandtable::mail {

constexpr std::size_t most_form_rows = 2'000;
constexpr std::size_t most_form_columns = 200;

// The answers to a Google or Microsoft form, as they were copied from its spreadsheet or saved from it.
struct FormSheet {
  struct Row {
    // From 1, as the text has it.
    int number = 0;
    // At least one for each column.
    Cells cells;
  };

  FormColumns columns;
  // The oldest first.
  std::vector<Row> rows;
  // The columns are some that the umpire has matched, and not a guess.
  bool is_matched = false;
  bool has_headings = false;
};

// Nothing for any other text, such as an email. `known` are the matchings to try, the latest last. Throws
// Error, which names the origin, for text that is not UTF-8 and for a sheet that is past a limit.
std::optional<FormSheet> read_form_sheet(std::string_view text, const Game& game,
                                         const std::vector<FormColumns>& known,
                                         const std::string& origin = "The sheet");

}  // namespace sandtable::mail
