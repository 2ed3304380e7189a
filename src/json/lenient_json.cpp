#include "json/lenient_json.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"

namespace sandtable {
namespace {

// Where a comment or no-break space that starts here ends. Here, if there is none.
std::size_t end_of_extra(std::string_view text, std::size_t at) {
  const std::string_view rest = text.substr(at);
  if (rest.starts_with("//")) return std::min(text.find_first_of("\r\n", at), text.size());
  if (rest.starts_with("/*")) {
    const std::size_t close = text.find("*/", at + 2);
    return close == std::string_view::npos ? at : close + 2;
  }
  return rest.starts_with("\u00A0") ? at + 2 : at;
}

std::size_t closing_quote(std::string_view text, std::size_t at) {
  for (++at; at < text.size() && text[at] != '"'; ++at) at += text[at] == '\\' ? 1 : 0;
  return at;
}

bool is_blank(char c) {
  return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

// The length of the quotation mark that starts here, if it is not JSON's own.
std::size_t odd_quote(std::string_view rest) {
  constexpr std::array<std::string_view, 8> marks{"“", "”", "„", "‘", "’", "«", "»", "'"};
  const auto* found =
      std::ranges::find_if(marks, [rest](std::string_view mark) { return rest.starts_with(mark); });
  return found != marks.end() ? found->size() : 0;
}

class Mender {
 public:
  explicit Mender(std::string& text) : text_(&text) {}

  std::vector<JsonError> mend() {
    // A file of nothing but slips must still be refused quickly.
    constexpr std::size_t most = 2000;
    const std::string& text = *text_;
    while (at_ < text.size() && edits_ < most) {
      if (const std::size_t end = end_of_extra(text, at_); end > at_) {
        line_ += static_cast<int>(std::ranges::count(std::string_view(text).substr(at_, end - at_), '\n'));
        at_ = end;
      } else if (text[at_] == '/') {
        break;
      } else {
        take(text[at_]);
      }
    }
    return std::move(slips_);
  }

 private:
  void take(char c) {
    const std::size_t odd = odd_quote(std::string_view(*text_).substr(at_));
    const bool is_text = c == '"' || odd > 0;
    if (value_ended_on_ > 0 && (is_text || c == '{' || c == '[')) {
      note("A comma is missing after this value.", std::exchange(value_ended_on_, 0));
      text_->insert(at_++, ",");
    }
    if (odd > 0) straighten(at_, odd);
    if (is_text) close_text(odd > 0);
    if (!is_blank(c))
      value_ended_on_ = std::string_view(",:{[").find(c) == std::string_view::npos ? line_ : 0;
    line_ += c == '\n' ? 1 : 0;
    ++at_;
  }

  // An odd mark closes a text only where a text could end, so that quotations inside one are left alone.
  void close_text(bool opened_oddly) {
    const std::size_t straight = closing_quote(*text_, at_);
    const std::string_view inside = std::string_view(*text_).substr(at_ + 1, straight - at_ - 1);
    const std::size_t line_end = std::min(inside.find('\n'), inside.size());
    const bool closes_well = line_end == inside.size() && could_end_at(straight + 1);
    for (std::size_t offset = 0; offset < line_end && (opened_oddly || !closes_well); ++offset) {
      const std::size_t odd = odd_quote(inside.substr(offset));
      if (odd == 0 || !could_end_at(at_ + 1 + offset + odd)) continue;
      at_ += 1 + offset;
      return straighten(at_, odd);
    }
    at_ = line_end < inside.size() ? text_->size() : straight;
  }

  [[nodiscard]] bool could_end_at(std::size_t at) const {
    const std::size_t next = text_->find_first_not_of(" \t", at);
    return next == std::string::npos ||
           std::string_view(":,]}\r\n/").find((*text_)[next]) != std::string_view::npos;
  }

  void straighten(std::size_t at, std::size_t length) {
    note(length == 1 ? "Single quotes are not JSON: use double ones (\")."
                     : "Curly quotes are not JSON: use straight ones (\").",
         line_);
    text_->replace(at, length, "\"");
  }

  void note(const char* message, int line) {
    ++edits_;
    if (slips_.empty() || slips_.back().line != line || std::string_view(slips_.back().what()) != message)
      slips_.emplace_back(message, line, false);
  }

  std::string* text_;
  std::size_t at_ = 0;
  std::size_t edits_ = 0;
  int line_ = 1;
  // Zero unless the last thing read was the end of a value.
  int value_ended_on_ = 0;
  std::vector<JsonError> slips_;
};

void lower_keyword(std::string& text, std::size_t at) {
  for (const std::string_view word : {"True", "TRUE", "False", "FALSE", "Null", "NULL"}) {
    if (at < text.size() && text[at] == word.front() && text.compare(at, word.size(), word) == 0)
      text.replace(at, word.size(), slug(word));
  }
}

}  // namespace

void blank_out_extras(std::string& text) {
  std::size_t comma = std::string::npos;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t end = end_of_extra(text, at);
    for (std::size_t extra = at; extra < end; ++extra) text[extra] = text[extra] == '\n' ? '\n' : ' ';
    const char c = text[at];
    // It opens no whole comment, so the parser will stop here.
    if (c == '/') return;
    if (is_blank(c)) continue;
    if ((c == ']' || c == '}') && comma != std::string::npos) text[comma] = ' ';
    comma = c == ',' ? at : std::string::npos;
    if (c == '"') {
      for (const std::size_t close = std::min(closing_quote(text, at), text.size()); at < close; ++at)
        text[at] = text[at] == '\t' ? ' ' : text[at];
    }
    lower_keyword(text, at);
  }
}

std::vector<JsonError> mend_slips(std::string& text) {
  return Mender(text).mend();
}

}  // namespace sandtable
