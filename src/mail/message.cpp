#include "mail/message.hpp"

#include <array>
#include <span>
#include <utility>

#include "base/roster.hpp"
#include "base/text.hpp"
#include "mail/dispatch.hpp"
#include "mail/phrases.hpp"

namespace sandtable::mail {
namespace {

bool is_quoted(std::string_view line) {
  return trimmed(line).starts_with('>');
}

// The word or two before a colon, in any language, unless they are one of our own labels.
std::string field_name(std::string_view line) {
  const std::string start = lower(without_leading(line, " *").substr(0, 24));
  const std::size_t colon = start.find(':');
  if (colon == std::string::npos || label_of(line) || after_bullet(line) || line.starts_with(dispatch_mark))
    return {};
  const std::string name(trimmed(std::string_view(start).substr(0, colon)));
  return std::ranges::count(name, ' ') < 2 && name.find_first_of("0123456789.,") == std::string::npos ? name
                                                                                                      : "";
}

bool is_sender(const std::string& field) {
  return contains(std::array{"from", "von", "de", "da", "van", "från", "fra", "od"}, field);
}

bool has_an_address(std::string_view line) {
  const std::size_t at = line.find('@');
  return at != std::string_view::npos && line.find('.', at) != std::string_view::npos;
}

// How many lines are an email's headers. They are known by their shape, since each language names them anew.
std::size_t headers_at(std::span<const std::string> lines) {
  std::size_t count = 0;
  std::size_t fields = 0;
  // A header may have a blank line after it, when it was copied from a page.
  for (std::size_t at = 0; at < std::min<std::size_t>(lines.size(), 16); ++at) {
    if (field_name(lines[at]).empty() && (!lines[at].empty() || at != count || count == 0)) break;
    if (lines[at].empty()) continue;
    count = at + 1;
    ++fields;
  }
  const auto is_known = [](const std::string& line) {
    return has_an_address(line) || is_sender(field_name(line)) || field_name(line) == "subject";
  };
  const auto block = lines.first(count);
  const auto known = std::ranges::find_if(block, is_known);
  const auto after =
      std::ranges::find_if(lines.subspan(count), [](const std::string& line) { return !line.empty(); });
  // A reason such as "Weather: it is dark" may stand just above them.
  const bool are_headers = known != block.end()
                               ? known == block.begin() || field_name(block.front()) == "date"
                               : after != lines.end() && after->starts_with(dispatch_mark);
  return fields > 1 && are_headers ? count : 0;
}

// How many lines say "On Monday, Pat wrote:". It is often wrapped.
std::size_t english_attribution_at(std::span<const std::string> lines) {
  std::string text;
  for (std::size_t count = 1; count <= std::min<std::size_t>(3, lines.size()); ++count) {
    const std::string line = lower(trimmed(lines[count - 1]));
    if (line.empty() || label_of(line) || (count > 1 && line.starts_with("on "))) return 0;
    text += line + " ";
    if (!starts_with_any(text, {"on ", "am ", "le ", "el ", "op ", "il "}) &&
        (count != 1 || !text.ends_with("> wrote: ")))
      return 0;
    const auto says = [&text](const char* verb) { return text.find(verb) != std::string::npos; };
    if (text.ends_with(": ") &&
        std::ranges::any_of(std::array{"wrote", "schrieb", "écrit", "escribió", "schreef", "scritto"}, says))
      return count;
  }
  return 0;
}

bool has_a_date(std::string_view line) {
  const auto digits = std::ranges::count_if(line, [](char c) { return c >= '0' && c <= '9'; });
  return digits >= 5 && line.find("20") != std::string_view::npos;
}

// In any other language, it has a date or an address, ends in a colon, and has the earlier message after it.
std::size_t attribution_at(std::span<const std::string> lines) {
  if (const std::size_t count = english_attribution_at(lines); count > 0) return count;
  if (!has_a_date(lines.front()) && !has_an_address(lines.front())) return 0;
  for (std::size_t count = 1; count <= std::min<std::size_t>(2, lines.size()); ++count) {
    const std::string& line = lines[count - 1];
    if (line.empty() || label_of(line) || after_bullet(line) || is_quoted(line)) return 0;
    const auto next =
        std::ranges::find_if(lines.subspan(count), [](const std::string& later) { return !later.empty(); });
    const bool quotes = next == lines.end() || is_quoted(*next) || next->starts_with(dispatch_mark);
    if (line.ends_with(':') && (quotes || (has_a_date(lines.front()) && has_an_address(line)))) return count;
    if (has_a_date(line) && has_an_address(line) && quotes) return count;
  }
  return 0;
}

// "---- Original message ----", "________", "Begin forwarded message:".
bool is_a_divider(std::string_view text) {
  const std::string line = lower(trimmed(text));
  return (line.starts_with("--") && line.ends_with("--") && line.size() > 2 && !label_of(line)) ||
         line.starts_with("______") || line.ends_with("forwarded message:");
}

// How many lines bring in another message, in a program that does not mark each line of it.
std::size_t opening_at(std::span<const std::string> lines) {
  std::size_t at = is_a_divider(lines.front()) ? 1 : 0;
  while (at > 0 && at < lines.size() && lines[at].empty()) ++at;
  if (const std::size_t headers = headers_at(lines.subspan(at)); headers > 0) return at + headers;
  const std::string line = lower(lines.front());
  const auto says = [&line](const char* word) { return line.find(word) != std::string::npos; };
  return at > 0 && std::ranges::any_of(std::array{"message", "nachricht", "mensaje"}, says) ? 1 : 0;
}

bool starts_signature(std::string_view text) {
  const std::string line = lower(trimmed(text));
  if (line == "--" ||
      starts_with_any(line, {"sent from my ", "sent from mail", "sent from yahoo", "sent from outlook",
                             "sent with ", "get outlook", "your obedient", "your humble", "your most "}))
    return true;
  const std::array farewells{"regards",         "best",         "best-regards", "kind-regards",
                             "best-wishes",     "all-the-best", "cheers",       "thanks",
                             "thank-you",       "many-thanks",  "yours",        "yours-truly",
                             "yours-sincerely", "sincerely",    "respectfully"};
  return line.size() < 40 && !after_bullet(line) && contains(farewells, slug(line.substr(0, line.find(','))));
}

void take_headers(std::span<const std::string> lines, Message& message) {
  for (const std::string& line : lines) {
    const std::string name = field_name(line);
    const std::string value(without_leading(std::string_view(line).substr(line.find(':') + 1), " *"));
    if (is_sender(name)) message.from = value;
    if (contains(std::array{"subject", "betreff", "objet", "asunto", "oggetto", "onderwerp", "Ämne"}, name))
      message.subject = value;
    if (!line.empty()) message.signature.push_back(line);
  }
}

bool is_labelled(const std::string& line) {
  return label_of(line).has_value();
}

// How many lines come before the player's own words: the headers, and any note from whoever forwarded them.
std::size_t take_cover(std::span<const std::string> lines, Message& message) {
  std::size_t start = 0;
  while (start < lines.size() && (lines[start].empty() || is_sender(field_name(lines[start])) ||
                                  field_name(lines[start]) == "subject")) {
    if (headers_at(lines.subspan(start)) > 0) break;
    ++start;
  }
  for (std::size_t at = start; at < lines.size() && !is_labelled(lines[at]) && !is_quoted(lines[at]); ++at) {
    if (lower(lines[at]).starts_with(lower(dispatch_mark))) break;
    const std::size_t count = lines[at].empty() ? 0 : opening_at(lines.subspan(at));
    if (count == 0) continue;
    const bool on_top = at == start && std::cmp_equal(start, std::ranges::count(lines.first(start), "")) &&
                        !is_a_divider(lines[at]);
    const auto body = std::ranges::find_if(lines.subspan(at + count),
                                           [](const std::string& line) { return !line.empty(); });
    if (!on_top && (body == lines.end() || body->starts_with(dispatch_mark))) break;
    message.forwarded = !on_top;
    start = at + count;
    at = start - 1;
  }
  take_headers(lines.first(start), message);
  return start;
}

// A postscript, or any whole sentence, may be a change of mind.
bool says_something(std::string_view line) {
  const std::string text = lower(trimmed(line));
  if (starts_with_any(text, {"ps ", "ps:", "ps.", "p.s"})) return true;
  return !starts_signature(line) && count_words(text) >= 4 &&
         std::string_view(".!?").find(text.back()) != std::string::npos;
}

// A signature comes after the last thing that is labelled.
void take_signature(Message& message) {
  Lines& own = message.own;
  std::size_t start = own.size();
  for (std::size_t at = own.size(); at > 0 && !label_of(own[at - 1]); --at) {
    if (starts_signature(own[at - 1])) start = at - 1;
  }
  const auto first = own.begin() + static_cast<std::ptrdiff_t>(start);
  auto last = std::find_if(first, own.end(), says_something);
  // The sentence may have begun on the line before.
  while (last != own.end() && last - first > 1 && count_words(*(last - 1)) >= 7) --last;
  message.signature.insert(message.signature.end(), first, last);
  own.insert(own.erase(first, last), "");
}

void take_greeting(Message& message) {
  const auto first = std::ranges::find_if(message.own, [](const std::string& line) { return !line.empty(); });
  if (first == message.own.end() || count_words(*first) > 3 || !first->ends_with(',')) return;
  if (starts_with_any(lower(*first), {"hi", "hello", "dear ", "hey"}))
    message.signature.insert(message.signature.begin(), std::exchange(*first, {}));
}

// An answer written below the whole quotation, and apart from it, is not for the form's last line.
bool is_inside_the_quotation(const Lines& lines, std::size_t at) {
  return is_quoted(lines[at - 1]) || std::ranges::any_of(std::span(lines).subspan(at), is_quoted);
}

// An answer may be written straight under a blank line of the quoted form.
std::string prompt_in(const std::string& line, const std::string& earlier) {
  if (const std::optional<Labelled> label = label_of(line)) return label->rest.empty() ? line : "";
  if (after_bullet(line) != std::string_view()) return {};
  return earlier.empty() ? "Reasons:" : earlier;
}

// Apple Mail quotes the whole of what it forwards.
void unquote_what_is_forwarded(Lines& lines) {
  const auto forward = std::ranges::find_if(
      lines, [](const std::string& line) { return lower(line).ends_with("forwarded message:"); });
  if (std::ranges::any_of(lines.begin(), forward, is_labelled)) return;
  for (std::string& line : std::ranges::subrange(forward, lines.end())) {
    if (line.starts_with('>')) line.erase(0, line.starts_with("> ") ? 2 : 1);
  }
}

}  // namespace

Lines plain_lines(std::string_view text) {
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 11> swaps{{{"\r\n", "\n"},
                                                                                        {"\r", "\n"},
                                                                                        {"\u2028", "\n"},
                                                                                        {"\u2029", "\n"},
                                                                                        {"\u00a0", " "},
                                                                                        {"\u202f", " "},
                                                                                        {"\t", " "},
                                                                                        {"\u200b", ""},
                                                                                        {"\ufeff", ""},
                                                                                        {"\ufffc", ""},
                                                                                        {"\uff1a", ":"}}};
  Lines lines(1);
  for (std::string_view rest = text; !rest.empty();) {
    const auto* const swap =
        std::ranges::find_if(swaps, [rest](const auto& pair) { return rest.starts_with(pair.first); });
    const std::string_view piece = swap != swaps.end() ? swap->second : rest.substr(0, 1);
    rest.remove_prefix(swap != swaps.end() ? swap->first.size() : 1);
    if (piece == "\n") {
      lines.emplace_back();
    } else {
      lines.back() += piece;
    }
  }
  for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
  return lines;
}

bool is_a_reply(std::string_view text) {
  const Lines lines = plain_lines(trimmed(text.substr(0, 10'000)));
  return lines.size() > 1 && std::ranges::any_of(lines, [](const std::string& line) {
           const std::optional<Labelled> label = label_of(line);
           return label && label->label != Label::reasons;
         });
}

bool is_email_source(std::string_view bytes) {
  const std::string text = "\n" + lower(bytes);
  return text.find("\nmime-version:") != std::string::npos ||
         text.find("\ncontent-transfer-encoding:") != std::string::npos;
}

Message split_message(std::string_view text) {
  Lines lines = plain_lines(text);
  unquote_what_is_forwarded(lines);
  Message message;
  bool all_thread = false;
  std::string prompt;
  for (std::size_t at = take_cover(lines, message); at < lines.size(); ++at) {
    const auto rest = std::span(lines).subspan(at);
    const std::string& line = lines[at];
    if (const std::size_t count = all_thread ? 0 : attribution_at(rest); count > 0) {
      const auto quote =
          std::ranges::find_if(rest.subspan(count), [](const std::string& later) { return !later.empty(); });
      all_thread = quote != rest.end() && !is_quoted(*quote);
      message.thread.insert(message.thread.end(), rest.begin(),
                            rest.begin() + static_cast<std::ptrdiff_t>(count));
      at += count - 1;
      continue;
    }
    all_thread = all_thread || lower(trimmed(line)).starts_with(lower(dispatch_mark)) ||
                 (!line.empty() && !is_quoted(line) && opening_at(rest) > 0);
    if (all_thread || is_quoted(line)) {
      const std::string& bare = message.thread.emplace_back(without_leading(line, "> "));
      if (!bare.empty()) prompt = prompt_in(bare, prompt);
      if (!message.own.empty() && !message.own.back().empty()) message.own.emplace_back();
    } else {
      if (!line.empty() && !prompt.empty() && !label_of(line) && !starts_signature(line) &&
          is_inside_the_quotation(lines, at))
        message.own.push_back(prompt);
      if (!line.empty()) prompt.clear();
      message.own.push_back(line);
    }
  }
  take_signature(message);
  take_greeting(message);
  return message;
}

}  // namespace sandtable::mail
