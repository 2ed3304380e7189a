#include "mail/form_sheet.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>
#include <span>

#include "base/limits.hpp"
#include "base/roster.hpp"
#include "base/text.hpp"
#include "mail/message.hpp"
#include "mail/team_names.hpp"
#include "mail/timestamp.hpp"
#include "sandtable/error.hpp"

namespace sandtable::mail {
namespace {

using SheetRows = std::vector<FormSheet::Row>;

// What a text is can be told from its start.
constexpr std::size_t telling_rows = 40;

std::ptrdiff_t filled_cells(const Cells& cells) {
  return std::ssize(cells) - std::ranges::count(cells, "");
}

bool has_a_time(const Cells& cells) {
  return std::ranges::any_of(cells, [](const std::string& cell) {
    const std::optional<Timestamp> time = timestamp_at(cell);
    return time && !time->date.empty();
  });
}

// Without blank rows, and without the blank cells that a whole row is copied with.
SheetRows tidy_rows(std::string_view text, char separator) {
  SheetRows rows;
  int number = 0;
  for (Cells& cells : split_cells(text, separator)) {
    ++number;
    for (std::string& cell : cells) cell = trimmed(joined(plain_lines(cell), "\n"));
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    // Chats and wikis put a table between fences.
    if (!cells.empty() && !cells.front().starts_with("```")) rows.push_back({number, std::move(cells)});
  }
  return rows;
}

// An email's line may have commas or a tab in it: "Order: fire, then charge".
bool is_a_line_of_a_reply(const FormSheet::Row& row) {
  const std::string& first = row.cells.front();
  const std::optional<Labelled> label = label_of(first);
  return label && first.find(':') != std::string::npos && (!label->rest.empty() || row.cells.size() <= 2);
}

Cells slugs_of(const Cells& cells) {
  return list_of(cells, [](const std::string& cell) { return slug(cell); }).texts();
}

Cells headings_of(const FormColumns& columns) {
  Cells headings = list_of(columns, std::mem_fn(&FormColumn::heading)).texts();
  while (!headings.empty() && headings.back().empty()) headings.pop_back();
  return headings;
}

bool has_meaning(const FormColumns& columns, Meaning meaning) {
  return std::ranges::count(columns, meaning, &FormColumn::meaning) > 0;
}

class SheetFinder {
 public:
  SheetFinder(SheetRows rows, const Game& game, const std::vector<FormColumns>& known, bool tabbed)
      : rows_(std::move(rows)), game_(&game), known_(&known), tabbed_(tabbed) {}

  std::optional<FormSheet> find() {
    if (rows_.empty() || std::ranges::any_of(first_rows(), is_a_line_of_a_reply)) return std::nullopt;
    for (std::size_t at = 0; at < first_rows().size() && !has_a_time(rows_[at].cells); ++at) {
      if (is_plainly_headings(at)) return under_headings(at);
    }
    // Prose has commas too, so without plain headings it takes tabs or a form's own times.
    const auto is_timed = [](const FormSheet::Row& row) {
      return has_a_time(row.cells) && row.cells.size() > 2;
    };
    if (!tabbed_ && std::ranges::none_of(first_rows(), is_timed)) return std::nullopt;
    const auto wide =
        std::ranges::find_if(first_rows(), [](const FormSheet::Row& row) { return row.cells.size() > 2; });
    const auto at = static_cast<std::size_t>(wide - first_rows().begin());
    if (at + 1 < first_rows().size() && is_headings_in_another_language(at)) return under_headings(at);
    for (const FormColumns& columns : std::views::reverse(*known_)) {
      if (std::optional<FormSheet> sheet = without_headings(columns)) return sheet;
    }
    FormSheet sheet = guessed({}, rows_);
    const bool will_do =
        has_meaning(sheet.columns, Meaning::team) && sheet.columns.size() > 2 &&
        std::ranges::any_of(first_rows(), [this](const auto& row) { return names_a_team(row.cells); });
    return will_do ? std::optional(std::move(sheet)) : std::nullopt;
  }

 private:
  [[nodiscard]] std::span<const FormSheet::Row> first_rows() const {
    return std::span(rows_).first(std::min(rows_.size(), telling_rows));
  }

  // A chat's "Lee:" is a speaker, and not an answer.
  [[nodiscard]] bool is_a_team(const std::string& cell) const {
    return cell.find(':') == std::string::npos && !team_named(cell, *game_).empty();
  }

  [[nodiscard]] bool names_a_team(const Cells& cells) const {
    return std::ranges::any_of(cells | std::views::take(most_form_columns), [this](const std::string& cell) {
      return std::ranges::count(cell, ' ') < 2 && is_a_team(cell);
    });
  }

  [[nodiscard]] const FormColumns* matching_for(const Cells& headings) const {
    for (const FormColumns& columns : std::views::reverse(*known_)) {
      if (slugs_of(headings_of(columns)) == slugs_of(headings)) return &columns;
    }
    return nullptr;
  }

  [[nodiscard]] bool is_plainly_headings(std::size_t at) const {
    const Cells& cells = rows_[at].cells;
    if (matching_for(cells) != nullptr) return true;
    if (cells.size() < 2 || names_a_team(cells)) return false;
    std::set<Meaning> meanings;
    for (const std::string& cell : cells | std::views::take(most_form_columns))
      meanings.insert(meaning_of_heading(cell).value_or(Meaning::ignored));
    meanings.erase(Meaning::ignored);
    const bool asks_for_a_plan = meanings.contains(Meaning::claim) || meanings.contains(Meaning::move) ||
                                 meanings.contains(Meaning::kind);
    if (!asks_for_a_plan || meanings.size() < (meanings.contains(Meaning::team) ? 2U : 3U)) return false;
    // "Hello team, here is my move" heads no rows.
    const auto below = first_rows().subspan(at + 1);
    const auto team =
        static_cast<std::size_t>(std::ranges::find(cells, Meaning::team, meaning_of_heading) - cells.begin());
    const auto is_an_answer = [this, team](const FormSheet::Row& row) {
      return row.cells.size() > 1 &&
             (has_a_time(row.cells) || (team < row.cells.size() && is_a_team(row.cells[team])));
    };
    return tabbed_ || meanings.size() > 3 ||
           (!below.empty() && 2 * std::ranges::count_if(below, is_an_answer) >= std::ssize(below));
  }

  // The row has no time and no team, and the next has.
  [[nodiscard]] bool is_headings_in_another_language(std::size_t at) const {
    const Cells& cells = rows_[at].cells;
    const Cells& next = rows_[at + 1].cells;
    const auto is_timed = [](const FormSheet::Row& row) { return has_a_time(row.cells); };
    if (has_a_time(cells) || names_a_team(cells) || cells.size() < next.size()) return false;
    return std::ranges::any_of(first_rows(), is_timed) ||
           (known_->empty() && names_a_team(next) && filled_cells(cells) == std::ssize(cells));
  }

  [[nodiscard]] FormSheet guessed(Cells headings, SheetRows rows) const {
    std::vector<Cells> answers;
    for (const FormSheet::Row& row : rows) {
      headings.resize(std::max(headings.size(), std::min(row.cells.size(), most_form_columns + 1)));
      answers.push_back(row.cells);
    }
    if (headings.size() > most_form_columns) return {FormColumns(headings.size()), {}};
    return {guess_columns(headings, answers, *game_), std::move(rows)};
  }

  [[nodiscard]] FormSheet under_headings(std::size_t at) const {
    const Cells& headings = rows_[at].cells;
    SheetRows rows;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      const bool is_a_title = row < at && filled_cells(rows_[row].cells) < 3;
      if (!is_a_title && rows_[row].cells != headings) rows.push_back(rows_[row]);
    }
    if (const FormColumns* columns = matching_for(headings)) return {*columns, std::move(rows), true, true};
    FormSheet sheet = guessed(headings, std::move(rows));
    sheet.has_headings = true;
    // A form that has gained a question keeps what was settled about the others.
    for (const FormColumns& columns : *known_) {
      for (FormColumn& column : sheet.columns) {
        const auto same = std::ranges::find(columns, column.heading, &FormColumn::heading);
        if (same != columns.end() && !column.heading.empty()) column.meaning = same->meaning;
      }
    }
    return sheet;
  }

  // The first columns may have been left out of the copy.
  [[nodiscard]] std::optional<FormSheet> without_headings(const FormColumns& columns) const {
    const auto place_of = [&columns](Meaning meaning) {
      return static_cast<std::size_t>(std::ranges::find(columns, meaning, &FormColumn::meaning) -
                                      columns.begin());
    };
    const std::size_t team = place_of(Meaning::team);
    const std::size_t time = place_of(Meaning::time);
    const auto fits = [&](std::size_t missing) {
      return std::ranges::any_of(first_rows(), [&](const FormSheet::Row& row) {
        const Cells& cells = row.cells;
        if (team >= columns.size() || cells.size() + missing > columns.size() ||
            cells.size() + missing <= team + 1)
          return false;
        // A table of votes has teams too.
        if (cells.back().find_first_not_of("0123456789 .,%") == std::string::npos &&
            cells.size() + missing == team + 2)
          return false;
        if (time >= missing && time < team) return has_a_time({cells[time - missing]});
        return is_a_team(cells[team - missing]);
      });
    };
    for (std::size_t missing = 0; missing <= team; ++missing) {
      if (!fits(missing)) continue;
      FormSheet sheet{columns, rows_, true};
      for (FormSheet::Row& row : sheet.rows) row.cells.insert(row.cells.begin(), missing, "");
      return sheet;
    }
    return std::nullopt;
  }

  SheetRows rows_;
  const Game* game_;
  const std::vector<FormColumns>* known_;
  bool tabbed_;
};

// A teacher may sort the sheet, and Google edits a row where it stands. Dates could be read in two ways, so
// only the rows of one day are put in order.
void put_in_order_of_time(FormSheet& sheet) {
  const auto column = std::ranges::find(sheet.columns, Meaning::time, &FormColumn::meaning);
  if (column == sheet.columns.end()) return;
  const auto time_of =
      [at = static_cast<std::size_t>(column - sheet.columns.begin())](const FormSheet::Row& row) {
        return timestamp_at(row.cells[at]).value_or(Timestamp());
      };
  for (auto first = sheet.rows.begin(); first != sheet.rows.end();) {
    const auto last =
        std::find_if(first, sheet.rows.end(),
                     [&, date = time_of(*first).date](const auto& row) { return time_of(row).date != date; });
    std::ranges::sort(first, last, {},
                      [&](const FormSheet::Row& row) { return std::pair(time_of(row).seconds, row.number); });
    first = last;
  }
}

}  // namespace

std::optional<FormSheet> read_form_sheet(std::string_view text, const Game& game,
                                         const std::vector<FormColumns>& known, const std::string& origin) {
  if (text.size() > limits::reply_bytes) throw Error("This reply is larger than the limit of 1 MiB.");
  text = utf8_text(text, origin);
  // A spreadsheet copies with tabs, and saves with commas, or in much of the world with semicolons.
  for (const char separator : {'\t', ';', ','}) {
    if (text.find(separator) == std::string_view::npos) continue;
    std::optional<FormSheet> sheet =
        SheetFinder(tidy_rows(text, separator), game, known, separator == '\t').find();
    if (!sheet) continue;
    if (sheet->columns.size() > most_form_columns)
      throw Error(fmt::format("{} is past the limit of {} columns.", origin, most_form_columns));
    if (sheet->rows.size() > most_form_rows)
      throw Error(origin + " is past the limit of 2,000 rows. Copy only the latest.");
    for (FormSheet::Row& row : sheet->rows)
      row.cells.resize(std::max(row.cells.size(), sheet->columns.size()));
    put_in_order_of_time(*sheet);
    return sheet;
  }
  return std::nullopt;
}

}  // namespace sandtable::mail
