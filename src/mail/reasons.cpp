#include "mail/reasons.hpp"

#include <array>

#include "base/roster.hpp"
#include "base/text.hpp"

namespace sandtable::mail {
namespace {

// Cuts before each position that `starts` picks.
template <class Starts>
Lines cut_at(std::string_view text, Starts starts) {
  Lines pieces(1);
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (at > 1 && text[at - 1] == ' ' && starts(text.substr(0, at - 1), text.substr(at, 24)))
      pieces.emplace_back();
    pieces.back() += text[at];
  }
  return pieces;
}

bool ends_a_sentence(std::string_view before, std::string_view after) {
  const std::string word = lower(before.substr(before.find_last_of(' ') + 1));
  const std::array short_forms{"lt.",  "col.", "gen.", "maj.", "capt.", "sgt.", "mr.",
                               "mrs.", "dr.",  "st.",  "no.",  "vs.",   "e.g.", "i.e."};
  return std::string_view(".!?").find(before.back()) != std::string::npos &&
         (is_upper(after.front()) || is_lower(before.front())) &&
         (word.size() > 2 || !is_lower(word.front())) && !contains(short_forms, word);
}

}  // namespace

std::string tidy(std::string_view text) {
  for (bool more = true; more;) {
    text = trimmed(text);
    const std::array joiners{"and ", "also ", "because ", "plus "};
    const auto* const joiner = std::ranges::find_if(
        joiners, [text](const char* word) { return lower(text.substr(0, 8)).starts_with(word); });
    const std::size_t tail = lower(text).ends_with(" and")
                                 ? 4
                                 : static_cast<std::size_t>(text.ends_with(',') || text.ends_with(';'));
    more = joiner != joiners.end() || tail > 0;
    text.remove_suffix(tail);
    if (joiner != joiners.end()) text.remove_prefix(std::min(text.size(), std::string_view(*joiner).size()));
  }
  return std::string(text);
}

// "1) it is dark 2) they are tired". The numbers must count up, or "Redoubt 9." would start an item.
Lines numbered_items(std::string_view text) {
  const std::size_t at = text.find_first_not_of('(');
  if (!after_bullet(text) || at == std::string::npos ||
      std::string_view("1a").find(text[at]) == std::string::npos)
    return {std::string(after_bullet(text).value_or(text))};
  std::string mark(text.substr(0, at + 2));
  ++mark[at];
  Lines items = cut_at(text, [&mark, at](std::string_view /*before*/, std::string_view after) {
    const bool found = after.starts_with(mark) && after_bullet(after);
    if (found) ++mark[at];
    return found;
  });
  for (std::string& item : items) item = std::string(after_bullet(item).value_or(item));
  return items;
}

// The plainest kind of break that the writer used is the one that counts.
Lines run_on_reasons(std::string_view text) {
  using Break = bool (*)(std::string_view, std::string_view);
  const std::array<Break, 3> breaks{
      [](std::string_view before, std::string_view /*after*/) { return before.ends_with(';'); },
      [](std::string_view before, std::string_view after) {
        return (before.ends_with(',') ||
                lower(before.substr(before.size() - std::min<std::size_t>(4, before.size()))) == " and") &&
               lower(after).starts_with("because ");
      },
      ends_a_sentence};
  for (const Break each : breaks) {
    if (Lines pieces = cut_at(text, each); pieces.size() > 1) return pieces;
  }
  // Commas part reasons only in a list of whole phrases: "it is dark, they are tired, and we are many".
  const Lines phrases =
      cut_at(text, [](std::string_view before, std::string_view /*after*/) { return before.ends_with(','); });
  const bool is_list = (phrases.size() > 2 ||
                        (phrases.size() == 2 && lower(phrases.back()).find("and ") != std::string::npos)) &&
                       std::ranges::all_of(phrases, [](const std::string& phrase) {
                         return tidy(phrase).find(' ') != std::string::npos;
                       });
  if (!is_list) return {std::string(text)};
  Lines pieces = phrases;
  if (!lower(pieces.back()).starts_with("and ")) {
    const std::string last = pieces.back();
    pieces.back() = last.substr(0, lower(last).find(" and "));
    if (pieces.back().size() < last.size()) pieces.push_back(last.substr(pieces.back().size()));
  }
  return pieces;
}

}  // namespace sandtable::mail
