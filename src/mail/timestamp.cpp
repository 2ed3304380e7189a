#include "mail/timestamp.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "mail/message.hpp"

namespace sandtable::mail {
namespace {

std::optional<int> take_digits(std::string_view& text, std::size_t most) {
  const std::size_t count = std::min(text.size(), text.substr(0, most + 1).find_first_not_of("0123456789"));
  if (count == 0 || count > most) return std::nullopt;
  const std::optional<int> number = whole_number(text.substr(0, count));
  text.remove_prefix(count);
  return number;
}

std::optional<int> take_sixtieths(std::string_view& text) {
  if (!text.starts_with(':')) return std::nullopt;
  std::string_view rest = text.substr(1);
  const std::optional<int> number = take_digits(rest, 2);
  if (!number || *number > 59 || rest.size() + 3 != text.size()) return std::nullopt;
  text = rest;
  return number;
}

int take_hour_of_day(std::string_view& text, int hour) {
  const std::size_t gap = text.starts_with(' ') ? 1 : 0;
  const std::string ahead = lower(text.substr(gap, 6)) + " ";
  for (const std::string_view mark : {"am", "pm", "a.m.", "p.m.", "a. m.", "p. m."}) {
    if (!ahead.starts_with(mark) || is_lower(ahead[mark.size()])) continue;
    text.remove_prefix(gap + mark.size());
    return (hour % 12) + (mark.starts_with('p') ? 12 : 0);
  }
  return hour;
}

}  // namespace

std::optional<Timestamp> timestamp_at(std::string_view text) {
  Timestamp stamp;
  std::string_view rest = text;
  while (stamp.date.size() <= 3) {
    const std::optional<int> number = take_digits(rest, 4);
    if (!number) return std::nullopt;
    if (const std::optional<int> minute = take_sixtieths(rest)) {
      if (*number > 24 || stamp.date.size() == 1) return std::nullopt;
      const int second = take_sixtieths(rest).value_or(0);
      stamp.seconds = (((take_hour_of_day(rest, *number) * 60) + *minute) * 60) + second;
      stamp.length = text.size() - rest.size();
      std::ranges::sort(stamp.date);
      return stamp;
    }
    stamp.date.push_back(*number % 100);
    rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of("/.-, T")));
  }
  return std::nullopt;
}

}  // namespace sandtable::mail
