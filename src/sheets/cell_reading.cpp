#include "sheets/cell_reading.hpp"

#include <array>
#include <charconv>
#include <cmath>

#include "base/limits.hpp"
#include "base/roster.hpp"
#include "base/text.hpp"

namespace sandtable::sheets {
namespace {

constexpr std::string_view digits = "0123456789";

bool take_start(std::string_view& text, std::string_view start) {
  if (!text.starts_with(start)) return false;
  text.remove_prefix(start.size());
  return true;
}

std::string_view take_digits(std::string_view& text) {
  const std::string_view run = text.substr(0, text.find_first_not_of(digits));
  text.remove_prefix(run.size());
  return run;
}

// The length of the footnote mark that the text ends with, or 0.
std::size_t footnote_mark(std::string_view text) {
  for (const std::string_view mark :
       {"*", "†", "‡", "§", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹", "⁰", "ᵃ", "ᵇ", "ᶜ"}) {
    if (text.ends_with(mark)) return mark.size();
  }
  // "[12]", "[a]" or "[note 1]".
  const std::string_view tail = text.substr(text.size() - std::min<std::size_t>(text.size(), 9));
  const std::size_t open = text.ends_with(']') ? tail.rfind('[') : std::string_view::npos;
  if (open == std::string_view::npos) return 0;
  const std::string_view mark = tail.substr(open);
  return mark.size() == 3 || mark.find_first_of(digits) != std::string_view::npos ? mark.size() : 0;
}

std::optional<int> in_scientific_form(std::string_view cell) {
  std::string text(cell);
  std::ranges::replace(text, ',', '.');
  double number = 0;
  const auto [end, error] =
      std::from_chars(std::to_address(text.begin()), std::to_address(text.end()), number);
  if (error != std::errc() || end != std::to_address(text.end()) || !std::isfinite(number) || number < 0 ||
      number > limits::number || std::abs(number - std::round(number)) > 1e-6)
    return std::nullopt;
  return static_cast<int>(std::lround(number));
}

// Groups of three, with the same mark before each, and then any decimals that are nought.
std::optional<int> take_number(std::string_view& text) {
  std::string number(take_digits(text));
  const std::string_view mark = text.substr(0, number.size() <= 3 && !number.starts_with('0') ? 1 : 0);
  while (!number.empty() && !mark.empty() && mark.find_first_of(",.' ") == 0) {
    std::string_view rest = text;
    if (!take_start(rest, mark) || take_digits(rest).size() != 3) break;
    number += text.substr(1, 3);
    text = rest;
  }
  if (std::string_view rest = text; take_start(rest, ".") || take_start(rest, ",")) {
    if (const std::string_view decimals = take_digits(rest); decimals == "0" || decimals == "00") text = rest;
  }
  const std::optional<int> count = whole_number(number);
  return count && *count <= limits::number ? count : std::nullopt;
}

}  // namespace

std::string tidy_cell(std::string_view cell) {
  std::string plain;
  while (!cell.empty()) {
    const auto skips = [&cell](std::string_view gap) { return take_start(cell, gap); };
    if (std::ranges::any_of(std::array{" ", "\t", "\r", "\n", "\u00A0", "\u2009", "\u202F", "\u3000"},
                            skips)) {
      if (!plain.ends_with(' ')) plain += ' ';
    } else if (cell.substr(0, 3) >= "０" && cell.substr(0, 3) <= "９") {
      plain += slug(cell.substr(0, 3));
      cell.remove_prefix(3);
    } else if (!std::ranges::any_of(std::array{"\u200B", "\u200E", "\u200F", "\uFEFF"}, skips)) {
      plain += cell.front();
      cell.remove_prefix(1);
    }
  }
  std::string_view words = trimmed(plain);
  // A chat marks bold words so.
  if (words.ends_with("**")) take_start(words, "**");
  while (const std::size_t mark = footnote_mark(words)) words = trimmed(words.substr(0, words.size() - mark));
  return std::string(words);
}

bool says_nothing(std::string_view cell) {
  return contains(std::array{"", "n-a", "na", "none", "nil", "null", "unknown"}, slug(cell));
}

std::optional<int> count_in(std::string_view cell, std::string* of) {
  if (cell.find("E+") != std::string_view::npos || cell.find("e+") != std::string_view::npos)
    return in_scientific_form(cell);
  for (const std::string_view roughly : {"about", "About", "approx.", "approx", "ca.", "c.", "~", "≈", "+"})
    take_start(cell, roughly);
  cell = trimmed(cell);
  const std::optional<int> count = take_number(cell);
  if (!count || cell.empty() || cell == "?" || cell == "+") return count;
  const std::string word = slug(cell);
  if (of == nullptr || !cell.starts_with(' ') || word.find_first_of("-0123456789") != std::string::npos)
    return std::nullopt;
  *of = word;
  return count;
}

std::optional<int> time_in(std::string_view cell) {
  std::string text = slug(cell);
  // "10-12" is a span and "12.5" is a number. Minutes are two figures, after a colon, a point or an h.
  constexpr std::string_view figure = "0123456789";
  const std::size_t mark = cell.find_first_not_of(figure, cell.find_first_of(figure));
  if (mark != std::string_view::npos && cell.find_first_of(figure, mark) != std::string_view::npos &&
      (std::string_view(":.h").find(cell[mark]) == std::string_view::npos ||
       std::min(cell.find_first_not_of(figure, mark + 1), cell.size()) != mark + 3))
    return std::nullopt;
  std::erase(text, '-');
  std::string_view rest = text;
  for (const std::string_view roughly : {"about", "at", "ca", "c"}) take_start(rest, roughly);
  if (rest == "noon" || rest == "midday") return 12 * 60;
  std::string_view figures = take_digits(rest);
  // A spreadsheet adds the seconds.
  if (figures.size() > 4 && figures.ends_with("00")) figures.remove_suffix(2);
  const bool says_which_half = rest == "am" || rest == "pm";
  if (figures.empty() || figures.size() > 4 ||
      (!says_which_half && (figures.size() < 3 || !contains(std::array{"", "h", "hrs"}, rest))))
    return std::nullopt;
  const int number = whole_number(figures).value_or(0);
  int hour = figures.size() > 2 ? number / 100 : number;
  const int minute = figures.size() > 2 ? number % 100 : 0;
  if (minute > 59 || hour > (says_which_half ? 12 : 23)) return std::nullopt;
  if (says_which_half) hour = (hour % 12) + (rest == "pm" ? 12 : 0);
  // "1:30" is after noon, since few battles are fought in the small hours.
  if (!says_which_half && figures.size() == 3 && hour >= 1 && hour <= 4) hour += 12;
  return (hour * 60) + minute;
}

std::optional<int> turn_in(std::string_view cell) {
  if (const std::optional<int> count = count_in(cell)) return count;
  const std::string text = slug(cell);
  std::string_view rest = text;
  if (!take_start(rest, "turn") && !take_start(rest, "gt") && !take_start(rest, "t")) return std::nullopt;
  take_start(rest, "-");
  return whole_number(rest);
}

}  // namespace sandtable::sheets
