#include "base/text.hpp"

#include <utf8proc.h>

#include <utf8cpp/utf8.h>
#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>
#include <memory>
#include <numeric>

#include "sandtable/error.hpp"

namespace sandtable {
namespace {

using CodePoint = utf8proc_int32_t;

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

void append(std::string& text, CodePoint point) {
  std::array<utf8proc_uint8_t, 4> buffer{};
  const auto size = utf8proc_encode_char(utf8proc_codepoint_valid(point) ? point : 0xFFFD, buffer.data());
  text.append(buffer.begin(), buffer.begin() + size);
}

// Takes one character off the front. Negative, and one byte, when the bytes are not UTF-8.
CodePoint take(std::string_view& text) {
  CodePoint point = -1;
  const auto size = utf8proc_iterate(bytes_of(text), static_cast<utf8proc_ssize_t>(text.size()), &point);
  text.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
  return point;
}

std::string case_folded(std::string_view name) {
  if (std::ranges::all_of(name, [](char c) { return static_cast<unsigned char>(c) < 0x80; })) {
    std::string lower(name);
    for (char& c : lower) c = static_cast<char>(utf8proc_tolower(c));
    return lower;
  }
  utf8proc_uint8_t* folded = nullptr;
  constexpr int flags = UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD;
  // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): utf8proc takes its flags as an enum.
  const auto options = static_cast<utf8proc_option_t>(flags);
  const auto size =
      utf8proc_map(bytes_of(name), static_cast<utf8proc_ssize_t>(name.size()), &folded, options);
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(folded, &std::free);
  return size < 0 ? std::string(name) : std::string(folded, folded + size);
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t best =
          std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter == b[j - 1] ? 0 : 1)});
      diagonal = row[j];
      row[j] = best;
    }
  }
  return row.back();
}

}  // namespace

std::string_view utf8_text(std::string_view bytes) {
  // No text has a zero byte, and UTF-16 is full of them.
  const std::string_view sound(bytes.begin(),
                               utf8::find_invalid(bytes.begin(), std::ranges::find(bytes, '\0')));
  if (sound.size() < bytes.size()) throw NotUtf8(static_cast<int>(std::ranges::count(sound, '\n')) + 1);
  while (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  return bytes;
}

std::string_view utf8_text(std::string_view bytes, std::string_view origin) {
  try {
    return utf8_text(bytes);
  } catch (const NotUtf8& error) {
    throw Error(std::string(origin) + ":" + std::to_string(error.line) + ": " + error.what());
  }
}

std::string slug(std::string_view name) {
  // Most names are ids already.
  const auto plain = [](char c) { return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9'); };
  if (std::ranges::all_of(name, plain)) return std::string(name);
  const std::string folded = case_folded(name);
  std::string id;
  bool gap = false;
  for (std::string_view rest = folded; !rest.empty();) {
    const CodePoint point = take(rest);
    if (point < 0 || point == '\'' || point == 0x2019) continue;
    const auto category = utf8proc_category(point);
    const bool in_word = (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO) ||
                         category == UTF8PROC_CATEGORY_SO;
    if (in_word && gap && !id.empty()) id += '-';
    if (in_word) append(id, point);
    gap = !in_word;
  }
  return id;
}

bool mentions(std::string_view text, std::string_view words) {
  const std::string said = "-" + slug(text) + "-";
  const std::string wanted = slug(words);
  for (std::size_t from = 0; from < wanted.size();) {
    std::string stem = wanted.substr(from, wanted.find('-', from) - from);
    from += stem.size() + 1;
    if (stem.size() > 3 && stem.ends_with('s')) stem.pop_back();
    const auto is_said = [&](const char* ending) {
      return said.find("-" + stem + ending) != std::string::npos;
    };
    if (std::ranges::none_of(std::array{"-", "s-", "es-", "ed-", "ing-"}, is_said)) return false;
  }
  return !wanted.empty();
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  const std::size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::size_t count_characters(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) take(text);
  return count;
}

std::string in_quotes(std::string_view text) {
  std::string shown = "\"";
  for (int count = 0; count < 60 && !text.empty(); ++count) append(shown, take(text));
  return shown + (text.empty() ? "\"" : "…\"");
}

std::string joined(const std::vector<std::string>& words, std::string_view between) {
  std::string text;
  for (const std::string& word : words) {
    if (!text.empty() && !word.empty()) text += between;
    text += word;
  }
  return text;
}

std::string listed(const std::vector<std::string>& words, std::string_view last) {
  if (words.size() < 2) return joined(words, "");
  return joined({words.begin(), words.end() - 1}, ", ") + " " + std::string(last) + " " + words.back();
}

std::string as_sentence(const std::string& text) {
  const std::string_view bare = std::string_view(text).substr(0, text.find_last_not_of('"') + 1);
  const bool closed =
      bare.empty() || bare.ends_with("…") || std::string_view(".!?").find(bare.back()) != std::string::npos;
  return closed ? text : text + ".";
}

std::string capitalised(std::string text) {
  if (text.empty()) return text;
  std::string_view rest = text;
  std::string first;
  append(first, utf8proc_totitle(take(rest)));
  return first.append(rest);
}

std::string with_sign(std::int64_t number) {
  return (number < 0 ? "−" : "+") + std::to_string(std::abs(number));
}

std::optional<int> whole_number(std::string_view word) {
  int number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  return error == std::errc{} && end == word.data() + word.size() ? std::optional(number) : std::nullopt;
}

std::string ordinal(int number) {
  constexpr std::array endings{"th", "st", "nd", "rd"};
  const int last = number % 100 / 10 == 1 ? 0 : number % 10;
  return std::to_string(number) + endings.at(last > 0 && last < 4 ? static_cast<std::size_t>(last) : 0);
}

std::string counted(std::int64_t number, std::string_view one, std::string_view many) {
  return std::to_string(number) + " " + std::string(number == 1 ? one : many);
}

std::string spelled(int number) {
  constexpr std::array words{"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"};
  return number >= 0 && number < 10 ? words.at(static_cast<std::size_t>(number)) : std::to_string(number);
}

std::string suggestion(std::string_view word, const std::vector<std::string>& known) {
  const std::string wanted = slug(word.substr(0, 100));
  const std::string* nearest = nullptr;
  std::size_t best = std::min<std::size_t>(2, wanted.size() / 2) + 1;
  for (const std::string& candidate : known) {
    const std::size_t distance = edit_distance(wanted, slug(std::string_view(candidate).substr(0, 100)));
    if (distance < best) {
      best = distance;
      nearest = &candidate;
    }
  }
  if (nearest != nullptr) return " Did you mean " + in_quotes(*nearest) + "?";
  if (known.empty() || known.size() > 24) return {};
  return " Use " + listed(known, "or") + ".";
}

}  // namespace sandtable
