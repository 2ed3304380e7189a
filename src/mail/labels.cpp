#include "mail/labels.hpp"

#include <array>

#include "base/roster.hpp"
#include "base/text.hpp"
#include "mail/phrases.hpp"

namespace sandtable::mail {
namespace {

std::optional<Label> label_named(std::string_view word) {
  const auto among = [word](Words words) { return contains(words, word); };
  if (among({"order", "orders", "move", "moves", "action", "actions"})) return Label::order;
  if (among({"argument", "arguments", "arguement", "effect", "claim"})) return Label::argument;
  if (among({"reason", "reasons", "support", "because", "why", "pro", "pros", "con", "cons", "against"}))
    return Label::reasons;
  if (word == "role") return Label::role;
  return word == "turn" ? std::optional(Label::turn) : std::nullopt;
}

// Takes off "my", "second", "secret" and the like, and returns them.
std::string_view take_qualifiers(std::string_view& line) {
  const std::array words{"my",  "our",    "the",     "first",   "second",      "third", "1st",
                         "2nd", "3rd",    "other",   "another", "new",         "open",  "public",
                         "top", "secret", "private", "hidden",  "confidential"};
  std::size_t length = 0;
  for (std::size_t space = 0; (space = line.substr(0, 40).find(' ', length)) != std::string::npos &&
                              contains(words, lower(line.substr(length, space - length)));)
    length = space + 1;
  const std::string_view taken = line.substr(0, length);
  line.remove_prefix(length);
  return taken;
}

// Takes off what stands between "Argument" and its colon, as in "Argument 2 (secret please):", if it only
// numbers the argument or says whether it is secret.
std::string_view take_aside(std::string_view& rest) {
  const std::size_t close = rest.substr(0, 40).find_first_of(":)]");
  if (close == std::string::npos) return {};
  const std::string_view aside = rest.substr(0, rest[close] == ':' ? close : close + 1);
  const std::string words = wording(without_leading(aside, " #0123456789"));
  const bool is_set_apart =
      rest[close] == ':' || starts_with_any(without_leading(aside, " #*_0123456789"), {"(", "["});
  const bool is_only_an_aside =
      contains(std::array{"-one-", "-two-", "-three-"}, words) ||
      (count_words(aside) <= 5 &&
       says_any(words, {"secret", "secretly", "private", "confidential", "public", "open"}));
  if (!is_set_apart || !is_only_an_aside) return {};
  rest.remove_prefix(aside.size());
  return aside;
}

int number_in_label(std::string_view label) {
  const std::string words = wording(label);
  if (says_any(words, {"1", "one", "first", "1st"})) return 1;
  if (says_any(words, {"2", "two", "second", "2nd"})) return 2;
  return says_any(words, {"3", "three", "third", "3rd"}) ? 3 : 0;
}

// "SECRET: we bribe him" begins an argument, and "Secret: yes" speaks of the last.
std::optional<Labelled> secret_label_of(std::string_view line) {
  constexpr std::string_view mark = "secret:";
  if (lower(line.substr(0, mark.size())) != mark) return std::nullopt;
  const std::string_view rest = without_leading(line.substr(mark.size()), " *_");
  const bool is_an_answer =
      rest.empty() || asks_for_secrecy(rest) ||
      starts_with_any(wording(rest), {"-yes-", "-no-", "-y-", "-n-", "-true-", "-false-", "-please-"});
  return is_an_answer ? std::nullopt
                      : std::optional(Labelled{
                            .label = Label::argument, .rest = rest, .secret = true, .is_bare = true});
}

}  // namespace

std::string lower(std::string_view text) {
  std::string folded(text);
  for (char& c : folded) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return folded;
}

std::optional<std::string_view> after_bullet(std::string_view line) {
  line = trimmed(line);
  for (const std::string_view mark : {"•", "◦", "▪", "·", "‣", "●", "–", "—", "\uf0b7"}) {
    if (line.starts_with(mark)) return trimmed(line.substr(mark.size()));
  }
  if (line.size() == 1 || (line.size() > 1 && line[1] == ' ')) {
    if (starts_with_any(line, {"-", "*", "+"})) return trimmed(line.substr(1));
  }
  const std::string_view bare = without_leading(line, "(#");
  const std::size_t digits = std::min(bare.size(), bare.find_first_not_of("0123456789"));
  const bool lettered = digits == 0 && !bare.empty() && lower(bare.substr(0, 1)).find_first_of("abcdef") == 0;
  const std::string_view rest = bare.substr(lettered ? 1 : digits);
  if ((digits == 0 && !lettered) || digits > 2) return std::nullopt;
  if (digits > 0 && rest.starts_with(" - ")) return trimmed(rest.substr(3));
  if (!starts_with_any(rest, {".", ")", ":"})) return std::nullopt;
  // "1.5 hours", "8:00" and "e.g." are not items.
  const bool runs_on = rest.size() > 1 && rest[1] != ' ' && (lettered || (rest[1] >= '0' && rest[1] <= '9'));
  return runs_on ? std::nullopt : std::optional(trimmed(rest.substr(1)));
}

bool asks_for_secrecy(std::string_view words) {
  const std::string said = wording(words);
  return says_any(said, {"secret", "secretly", "private", "hidden", "confidential"}) &&
         !says_any(said, {"not secret", "not a secret", "no secret", "non secret", "not private"});
}

std::optional<Labelled> label_of(std::string_view line) {
  std::string_view rest = without_leading(after_bullet(line).value_or(line), " *_#-=");
  if (trimmed(line).starts_with("--") || trimmed(line).starts_with("=="))
    rest = rest.substr(0, rest.find_last_not_of("-= ") + 1);
  if (const std::optional<Labelled> label = secret_label_of(rest); label && !after_bullet(line)) return label;
  const std::string_view whole = rest;
  const std::string_view qualifiers = take_qualifiers(rest);
  bool secret = asks_for_secrecy(qualifiers);
  const std::string word = lower(rest.substr(0, 12));
  const std::size_t length = std::min(word.size(), word.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
  const std::optional<Label> label = label_named(word.substr(0, length));
  // "Public support" and "New orders" are reasons like any other.
  const bool has_odd_qualifiers = says_any(wording(qualifiers), {"other", "another", "new", "open", "public",
                                                                 "top", "private", "hidden", "confidential"});
  if (!label || (label != Label::argument && has_odd_qualifiers)) return std::nullopt;
  rest.remove_prefix(length);
  if (label == Label::argument || label == Label::order)
    secret = asks_for_secrecy(take_aside(rest)) || secret;

  const std::string_view unnumbered = without_leading(rest, " #*_0123456789");
  if (label == Label::turn && unnumbered.size() < rest.size() && without_leading(unnumbered, ".:").empty())
    return Labelled{*label, rest};
  const std::string name = word.substr(0, length);
  const bool pros = name == "pro" || name == "pros";
  const int number =
      label == Label::argument ? number_in_label(whole.substr(0, whole.size() - unnumbered.size())) : 0;
  const bool cons = name == "con" || name == "cons" || name == "against";
  for (const std::string_view mark : {":", "- ", "– ", "— ", "="}) {
    if (label != Label::turn ? unnumbered.starts_with(mark) : without_leading(rest, " *_").starts_with(mark))
      return Labelled{*label,
                      without_leading(unnumbered.substr(mark.size()), " *_"),
                      name == "reason" && unnumbered.size() + 1 < rest.size(),
                      secret,
                      pros,
                      cons,
                      number};
  }
  if (word.starts_with("because") && !after_bullet(line))
    return Labelled{*label, without_leading(rest, " *_.,")};
  // Alone on its line, it is a heading.
  return unnumbered.empty() && !after_bullet(line)
             ? std::optional(Labelled{*label, {}, false, secret, pros, cons, number})
             : std::nullopt;
}

}  // namespace sandtable::mail
