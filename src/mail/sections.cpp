#include "mail/sections.hpp"

#include <array>
#include <span>
#include <utility>

#include "base/roster.hpp"
#include "base/text.hpp"
#include "json/value.hpp"
#include "mail/phrases.hpp"
#include "mail/reasons.hpp"

namespace sandtable::mail {
namespace {

// Mail programs wrap between these widths. Narrower text may be wrapped too, but needs some other sign of it.
constexpr std::size_t usual_width = 66;
constexpr std::size_t widest = 100;
constexpr std::size_t narrowest = 34;

std::string last_word(std::string_view text) {
  return lower(text.substr(text.find_last_of(' ') + 1));
}

// No sentence ends in one of these, and no label follows one.
bool leads_on(std::string_view text) {
  const std::array words{"the", "a",  "an",  "his",  "her", "their", "our",  "my", "this", "that",
                         "of",  "to", "in",  "at",   "for", "with",  "from", "by", "and",  "or",
                         "but", "is", "are", "have", "has", "will",  "good", "one"};
  return contains(words, last_word(text));
}

bool starts_a_label(const std::string& line, std::size_t start, std::size_t at) {
  if (line[at - 1] != ' ' || line[at] == ' ') return false;
  const std::string_view ahead = std::string_view(line).substr(at, 24);
  const std::string_view before = trimmed(std::string_view(line).substr(start, at - start));
  const std::size_t colon = ahead.find(':');
  if (colon == std::string::npos || before.empty() || after_bullet(ahead) ||
      lower(ahead).starts_with("because"))
    return false;
  if (!label_of(ahead) || after_bullet(before) == std::string_view()) return false;
  const std::string start_of_label = lower(ahead.substr(0, 5));
  if ((start_of_label == "pros:" || start_of_label == "cons:") && before.find(' ') != std::string::npos &&
      (is_upper(line[at]) || !leads_on(before)))
    return true;
  if (std::string_view(".;,!?").find(before.back()) != std::string::npos) return true;
  // In mid-sentence, "he gives the order: fire" is no label.
  const bool one_word = trimmed(ahead.substr(0, colon)).find(' ') == std::string::npos;
  return before.find(':') != std::string::npos && (is_upper(line[at]) || one_word) && !leads_on(before);
}

// "Order: charge. Argument: they panic" is two lines.
Lines one_label_each(const Lines& lines) {
  Lines split;
  for (const std::string& line : lines) {
    std::size_t start = 0;
    for (std::size_t at = 2; at < line.size(); ++at) {
      if (!starts_a_label(line, start, at)) continue;
      split.emplace_back(trimmed(std::string_view(line).substr(start, at - start)));
      start = at;
    }
    split.push_back(line.substr(start));
  }
  return split;
}

// "Sam", "- Sam Smith".
bool looks_like_a_name(std::string_view line) {
  const std::string_view name = line.substr(std::min(line.size(), line.find_first_not_of("-~ ")));
  if (name.empty() || !is_upper(name.front()) || std::ranges::count(name, ' ') > 2 || !is_lower(name.back()))
    return false;
  return std::ranges::adjacent_find(
             name, [](char gap, char next) { return gap == ' ' && !is_upper(next); }) == name.end();
}

// "Head of History", "Tel. 01632 960000", "sam@example.org": no sentence has so few small words.
bool looks_like_a_title(std::string_view line) {
  const std::array small{"of", "and", "for", "the", "at", "in", "de", "van", "von"};
  const std::string words = std::string(trimmed(line)) + " ";
  for (std::size_t at = 0; at < words.size(); at = words.find(' ', at) + 1) {
    const std::string word = words.substr(at, words.find(' ', at) - at);
    if (!word.empty() && is_lower(word.front()) && !contains(small, word) &&
        word.find_first_of("@.:/") >= word.size() - 1)
      return false;
  }
  return !after_bullet(line) && !label_of(line);
}

// Where a name with a title or an address under it ends the message. The size, if none does.
std::size_t name_block_in(const Lines& lines) {
  std::size_t start = lines.size();
  for (std::size_t at = lines.size(); at > 0 && lines.size() - at < 8; --at) {
    const std::string& line = lines[at - 1];
    if (line.empty()) continue;
    if (!looks_like_a_title(line)) break;
    // Lone words may be reasons: "Darkness", and then "Surprise".
    const auto has_several_words = [](const std::string& each) {
      return each.find_first_of(" @") != std::string::npos;
    };
    if (at < lines.size() && looks_like_a_name(line) &&
        std::ranges::any_of(std::span(lines).subspan(at), has_several_words) &&
        (has_several_words(line) || at < 2 || lines[at - 2].empty()))
      start = at - 1;
  }
  return start;
}

// Outlook joins a line of 40 or more characters to the next, unless it ends a sentence.
Lines unjoined(const Lines& lines) {
  constexpr std::size_t joined_from = 40;
  const auto would_be_joined = [](const std::string& line, const std::string& next) {
    return count_characters(line) >= joined_from &&
           std::string_view(".!?").find(line.back()) == std::string::npos && after_bullet(next);
  };
  if (std::ranges::adjacent_find(lines, would_be_joined) != lines.end()) return lines;
  Lines split;
  for (const std::string& line : lines) {
    const std::optional<Labelled> label = label_of(line);
    std::string_view list = trimmed(line);
    if (label && label->label == Label::reasons) list = label->rest;
    const std::string bullet = " " + std::string(list.substr(0, list.find(' '))) + " ";
    std::string_view rest = line;
    for (std::size_t at = 0; after_bullet(list) && (at = rest.find(bullet, joined_from)) != std::string::npos;
         rest.remove_prefix(at + 1))
      split.emplace_back(rest.substr(0, at));
    split.emplace_back(rest);
  }
  return split;
}

// "None", "no argument this turn, thanks".
bool declines(std::string_view text) {
  std::string words = wording(text);
  for (const std::string_view filler :
       {"this-turn", "this-time", "for-now", "from-me", "thank-you", "thanks", "sorry"}) {
    if (const std::size_t at = words.find(wording(filler)); at != std::string::npos)
      words.erase(at, filler.size() + 1);
  }
  return contains(std::array{"none", "n-a", "na", "nothing", "pass", "i-pass", "no-argument"}, slug(words));
}

class Sorter {
 public:
  Sorter(const Lines& lines, Medium medium) : wraps_(medium == Medium::email) {
    for (const std::string& line : lines) longest_ = std::max(longest_, count_characters(line));
  }

  void take(const std::string& line, bool is_last) {
    if (trimmed(line).empty()) {
      after_blank_ = true;
      return;
    }
    const std::optional<Labelled> label = label_of(line);
    // A wrapped line can begin with "because", or be just "order", by chance.
    const bool by_chance =
        label && is_full(line) && line.find(':') == std::string::npos && is_lower(trimmed(line).front());
    if (label && !by_chance) {
      if (label->pros || label->cons) read_last_words_as_the_claim(label->pros);
      // "Argument 2:" may have "SECRET: …" on the line below it.
      const bool goes_on = label_ == Label::argument && items_.empty() && label->secret;
      open(label->label);
      if (!goes_on || label->number > 0) number_ = label->number;
      if (label->is_bare && !goes_on) bare_secrets_.push_back(found_.pleas.size());
      against_ = label->cons;
      is_an_action_ = says_any(wording(line.substr(0, line.find(':'))), {"action"});
      single_ = label->single;
      secret_ = label->secret;
      std::string rest(label->rest);
      if (label_ == Label::argument) secret_ = take_secret_mark(rest) || secret_;
      if (!rest.empty()) items_.push_back(rest);
    } else if (is_last && signs_off(line)) {
      open(std::nullopt);
      items_.push_back(line);
    } else {
      add(line);
    }
    last_line_ = line;
    after_blank_ = false;
  }

  Sections finish() {
    open(std::nullopt);
    return std::move(found_);
  }

  // The arguments, by position, that had no label but "SECRET:".
  [[nodiscard]] const std::vector<std::size_t>& bare_secrets() const { return bare_secrets_; }

 private:
  // They have no label, or are called the action. Words between the pros and the cons are no new claim.
  void read_last_words_as_the_claim(bool before_pros) {
    const bool lacks_a_claim = found_.pleas.empty() || (before_pros && !found_.pleas.back().reasons.empty());
    if (items_.empty() || !lacks_a_claim || (label_ && (label_ != Label::order || !is_an_action_))) return;
    items_ = {joined(list_of(items_, trimmed).texts(), " ")};
    label_ = Label::argument;
    secret_ = false;
  }

  // Whether the next word would not have fitted on the last line, were the text wrapped at its longest.
  [[nodiscard]] bool is_full(std::string_view next, std::size_t least = narrowest) const {
    if (!wraps_ || after_blank_ || last_line_.empty() || longest_ > widest) return false;
    next = trimmed(next);
    // Not every program fills its lines to the last column.
    const std::size_t with_word = count_characters(last_line_) + 1 + std::min(next.size(), next.find(' '));
    return with_word + (is_lower(next.front()) ? 4 : 0) > std::max(longest_, least);
  }

  [[nodiscard]] bool signs_off(const std::string& line) const {
    const bool same_list = line.starts_with('-') && last_line_.starts_with('-');
    return label_ && !items_.empty() && looks_like_a_name(line) && !same_list &&
           (after_blank_ || !leads_on(last_line_));
  }

  [[nodiscard]] bool listing() const { return !items_.empty() && after_bullet(items_.back()); }

  // "…the French at Redoubt" and then "9. They gain" is no ninth item.
  [[nodiscard]] bool is_item(const std::string& line) const {
    const std::string_view text = trimmed(line);
    if (!after_bullet(line) || !is_full(line) || text.front() < '2' || text.front() > '9')
      return after_bullet(line).has_value();
    return listing() && items_.back().front() + 1 == text.front();
  }

  [[nodiscard]] bool runs_on(const std::string& line) const {
    if (after_blank_ || items_.empty() || label_ == Label::role || label_ == Label::turn || is_item(line))
      return false;
    if (leads_on(last_line_) || (listing() && line.starts_with(' '))) return true;
    const bool closed = std::string_view(".!?;").find(last_line_.back()) != std::string::npos;
    // Reasons may be written a line each, and so need better proof of wrapping than anything else.
    const bool doubtful = (label_ == Label::reasons && !listing()) || !is_lower(trimmed(line).front());
    return is_full(line, closed || (doubtful && !wrapped_) ? usual_width : narrowest);
  }

  void add(const std::string& line) {
    const std::string text(trimmed(line));
    if (label_ && runs_on(line)) {
      wrapped_ = true;
      items_.back() += " " + text;
      return;
    }
    const bool bullet = is_item(line);
    if (bullet && label_ == Label::argument && !items_.empty()) open(Label::reasons);
    if (label_ && items_.empty()) {
      double_spaced_ = after_blank_;
      if (after_blank_ && label_ == Label::argument && last_line_.ends_with(':'))
        found_.doubts.push_back(in_quotes(text) +
                                " stands apart from its label, and is read as the argument.");
      items_.push_back(text);
    } else if (label_ == Label::reasons && (bullet || ((!after_blank_ || double_spaced_) && !listing()))) {
      items_.push_back(text);
    } else {
      if (label_ || after_blank_) open(std::nullopt);
      items_.push_back(line);
    }
  }

  void open(std::optional<Label> label) {
    const Lines items = std::exchange(items_, {});
    const std::optional<Label> closed = std::exchange(label_, label);
    const bool against = std::exchange(against_, false);
    double_spaced_ = false;
    if (items.empty()) return;
    if (!closed) return found_.unplaced.push_back(joined(items, "\n"));
    const std::string text = tidy(after_bullet(items[0]).value_or(items[0]));
    if (closed == Label::role || closed == Label::turn) {
      std::string& answer = closed == Label::role ? found_.role : found_.turn;
      if (!answer.empty()) found_.unplaced.push_back(answer);
      answer = items[0];
    }
    const bool declined = items.size() == 1 && declines(text);
    if (closed == Label::order) found_.orders.push_back(text);
    if (closed == Label::argument && declined) found_.declined.push_back(number_);
    if (closed == Label::argument && !declined && !text.empty()) add_claim(text);
    if (closed == Label::reasons && !declined) add_reasons(items, against);
  }

  void add_claim(std::string text) {
    secret_ = take_secret_mark(text) || secret_;
    const std::size_t because = lower(text).find(" because");
    const bool splits =
        because != std::string::npos && (because + 8 == text.size() || !is_lower(text[because + 8]));
    found_.pleas.push_back({splits ? tidy(text.substr(0, because)) : text, {}, secret_, {}, number_});
    if (!splits) return;
    const std::string rest = text.substr(std::min(text.size(), text.find_first_not_of(" :", because + 8)));
    if (!rest.empty()) add_reasons({rest.starts_with("of ") ? rest.substr(3) : rest});
    if (rest.empty() && !label_) label_ = Label::reasons;
  }

  void add_reasons(const Lines& items, bool against = false) {
    Lines reasons;
    for (const std::string& item : items) {
      Lines pieces{item};
      if (after_bullet(item)) pieces = numbered_items(item);
      if (!after_bullet(item) && items.size() == 1 && !single_) pieces = run_on_reasons(item);
      for (const std::string& piece : pieces) {
        if (!tidy(piece).empty()) reasons.push_back(tidy(piece));
      }
    }
    if (reasons.empty()) return;
    if (found_.pleas.empty()) found_.pleas.emplace_back();
    Lines& all = against ? found_.pleas.back().against : found_.pleas.back().reasons;
    all.insert(all.end(), reasons.begin(), reasons.end());
  }

  bool wraps_;
  Sections found_;
  std::optional<Label> label_;
  Lines items_;
  std::vector<std::size_t> bare_secrets_;
  std::string last_line_;
  std::size_t longest_ = 0;
  int number_ = 0;
  bool after_blank_ = false;
  bool double_spaced_ = false;
  bool wrapped_ = false;
  bool single_ = false;
  bool secret_ = false;
  bool against_ = false;
  bool is_an_action_ = false;
};

// It is safer to keep an argument secret by mistake than to publish it. A request that is outside the claims
// may be for any of them.
void keep_secret_if_asked(Sections& found, const std::vector<std::size_t>& bare_secrets) {
  const auto any_asks = [](const Lines& lines) { return std::ranges::any_of(lines, speaks_of_secrecy); };
  bool for_all = any_asks(found.unplaced) || any_asks(found.orders) || any_asks({found.role, found.turn});
  for (std::size_t at = 0; at < found.pleas.size(); ++at) {
    const Plea& plea = found.pleas[at];
    for_all = for_all || any_asks(plea.reasons) || any_asks(plea.against) ||
              (contains(bare_secrets, at) && plea.reasons.empty()) ||
              (speaks_of_secrecy(plea.claim) && says_any(wording(plea.claim), {"both", "all"}));
  }
  bool guessed = false;
  for (Plea& plea : found.pleas) {
    if (for_all || speaks_of_secrecy(plea.claim)) guessed = !std::exchange(plea.secret, true) || guessed;
  }
  if (guessed) found.doubts.emplace_back("It speaks of secrecy, so the argument is read as a secret one.");
}

}  // namespace

bool speaks_of_secrecy(const std::string& text) {
  const std::string words = wording(text);
  const std::size_t colon = text.substr(0, 40).find(':');
  const bool in_a_label = colon != std::string::npos && asks_for_secrecy(text.substr(0, colon)) &&
                          slug(text.substr(colon)) != "no";
  const bool asks_to_keep = says_any(words, {"keep", "please"}) && asks_for_secrecy(text) &&
                            says_any(words, {"secret", "private", "confidential"});
  return words == "-secret-" || in_a_label || asks_to_keep ||
         says_any(words, {"secret yes", "this secret", "it secret", "is secret", "a secret argument",
                          "secretly", "in secret", "your eyes", "umpires eyes", "umpire only", "dont tell",
                          "do not tell", "just between us", "this quiet", "it quiet", "to yourself"});
}

bool take_secret_mark(std::string& claim) {
  const std::string text = lower(claim);
  for (const std::string_view word : {"top secret", "in secret", "secret argument", "secretly", "secret",
                                      "in private", "private", "confidential"}) {
    const std::size_t at = text.find_first_not_of("([*_ ");
    if (at != std::string::npos && text.compare(at, word.size(), word) == 0) {
      const std::size_t end = at + word.size();
      std::string_view rest = trimmed(std::string_view(claim).substr(end));
      const std::size_t before = rest.size();
      for (const std::string_view mark : {"*", "*", "_", ")", "]", ":", ",", ".", "!", ";", "- ", "–", "—"}) {
        if (rest.starts_with(mark)) rest = trimmed(rest.substr(mark.size()));
      }
      if (rest.size() < before || rest.empty() || (is_upper(claim[end - 1]) && claim[end] == ' ')) {
        claim = std::string(rest);
        return true;
      }
    }
    const std::size_t last = text.rfind(word);
    const std::size_t lead =
        last == std::string::npos || last == 0 ? last : text.find_last_not_of(' ', last - 1);
    if (last > 0 && lead != std::string::npos &&
        text.find_first_not_of(")]*.! ", last + word.size()) == std::string::npos &&
        std::string_view("([-,.").find(text[lead]) != std::string::npos) {
      claim = std::string(trimmed(std::string_view(claim).substr(0, lead)));
      return true;
    }
  }
  return false;
}

Sections read_sections(const Lines& lines, Medium medium) {
  Lines split = unjoined(one_label_each(lines));
  const auto trim = [&split] {
    while (!split.empty() && split.back().empty()) split.pop_back();
  };
  trim();
  const bool may_be_signed = medium == Medium::email;
  const Lines name(
      split.begin() + static_cast<std::ptrdiff_t>(may_be_signed ? name_block_in(split) : split.size()),
      split.end());
  split.resize(split.size() - name.size());
  trim();
  Sorter sorter(lines, medium);
  for (const std::string& line : split)
    sorter.take(line, may_be_signed && name.empty() && &line == &split.back());
  Sections found = sorter.finish();
  if (!name.empty()) found.unplaced.push_back(joined(name, "\n"));

  keep_secret_if_asked(found, sorter.bare_secrets());
  return found;
}

}  // namespace sandtable::mail
