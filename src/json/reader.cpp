#include "json/reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>

#include "base/text.hpp"

namespace sandtable {

void refuse_for(const Problems& problems) {
  if (problems.empty()) return;
  const Problem& first = *std::ranges::min_element(problems, {}, &Problem::fault);
  throw Refusal(first.fault, joined({first.path, first.message}, ": "));
}

Reader::Reader(const Value& value, Problems& problems, std::string path, int line)
    : value_(&value),
      problems_(&problems),
      path_(std::move(path)),
      line_(value.line() > 0 ? value.line() : line) {}

std::string Reader::path_to(std::string_view key) const {
  return path_.empty() ? std::string(key) : fmt::format("{}.{}", path_, key);
}

Reader Reader::operator[](std::string_view key) const {
  const Value* found = &(*value_)[key];
  if (found->is_null() && value_->is_object()) {
    const std::string wanted = slug(key);
    for (const auto& field : value_->fields()) {
      if (slug(field.key) == wanted) found = &field.value;
    }
  }
  return {*found, *problems_, path_to(key), line_};
}

Reader Reader::holding(const Value& value) const {
  return {value, *problems_, path_, line_};
}

void Reader::object_unless(bool sound, std::string message) const {
  // A mistake of any other kind may be its cause. Half of the room is left, so that it never stops the
  // reading.
  if (!sound && problem_count() < 50 && std::ranges::all_of(*problems_, &Problem::playable))
    problems_->push_back({Fault::bad_command, line_, path_, std::move(message), true});
}

void Reader::complain(std::string message, Fault fault) const {
  if (!overwhelmed() || (fault == Fault::limit && problem_count() < 200))
    problems_->push_back({fault, line_, path_, std::move(message)});
}

Reader Reader::required() const {
  if (!*this) complain("This is missing.");
  if (value_->is_text() && trimmed(value_->text()).empty()) complain("This must not be empty.");
  return *this;
}

std::vector<std::pair<std::string, Reader>> Reader::entries() const {
  std::vector<std::pair<std::string, Reader>> all;
  if (*this && !value_->is_object()) {
    complain("This must be an object, in { }.");
    return all;
  }
  std::set<std::string> seen;
  for (const auto& field : value_->fields()) {
    const Reader entry(field.value, *problems_, path_to(field.key), line_);
    if (seen.insert(slug(field.key)).second) {
      all.emplace_back(field.key, entry);
    } else {
      entry.complain("This key is given twice.");
    }
  }
  return all;
}

void Reader::allow(const std::vector<std::string>& keys) const {
  for (const auto& [key, entry] : entries()) {
    if (overwhelmed()) return;
    if (std::ranges::find(keys, key) != keys.end()) continue;
    const std::string given = slug(key);
    if (std::ranges::none_of(keys, [&given](const std::string& known) { return slug(known) == given; })) {
      entry.complain("There is no such key here." + suggestion(key, keys));
    }
  }
}

std::string Reader::text(std::string fallback) const {
  if (!*this) return fallback;
  if (value_->is_whole()) return std::to_string(value_->whole());
  if (!value_->is_text()) {
    complain("This must be text, in quotes.");
    return fallback;
  }
  if (const std::size_t length = count_characters(value_->text()); length > limits::text_characters) {
    complain(fmt::format("This text has {} characters, and the limit is 10,000.", length), Fault::limit);
    return fallback;
  }
  return std::string(trimmed(value_->text()));
}

std::vector<std::string> Reader::texts() const {
  std::vector<std::string> all;
  for (const Reader& item : items()) {
    if (std::string one = item.text(); !one.empty()) all.push_back(std::move(one));
  }
  return all;
}

std::optional<double> Reader::numeric() const {
  if (value_->is_number()) return value_->real();
  if (!value_->is_text()) return std::nullopt;
  std::string_view digits = trimmed(value_->text());
  if (digits.starts_with('+')) digits.remove_prefix(1);
  double real = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), real);
  if (error != std::errc{} || end != digits.data() + digits.size() || !std::isfinite(real))
    return std::nullopt;
  return real;
}

int Reader::number(int fallback, int least, int most) const {
  if (!*this) return fallback;
  const std::optional<double> real = numeric();
  // "1.000" is a thousand in much of the world, so a quoted number may have no point.
  if (!real || *real != std::floor(*real) ||
      (value_->is_text() && value_->text().find('.') != std::string::npos)) {
    complain("This must be a whole number, in plain digits.");
  } else if (std::abs(*real) > limits::number) {
    complain("This number is past the limit of 1,000,000,000.", Fault::limit);
  } else if (*real < least || *real > most) {
    complain(most == limits::number ? fmt::format("This must be {} or more, not {}.", least, *real)
                                    : fmt::format("This must be from {} to {}, not {}.", least, most, *real));
  } else {
    return static_cast<int>(*real);
  }
  return fallback;
}

double Reader::real(double fallback) const {
  if (!*this) return fallback;
  const std::optional<double> real = numeric();
  if (real && std::abs(*real) <= 1e6) return *real;
  complain("This must be a number from -1,000,000 to 1,000,000.");
  return fallback;
}

bool Reader::flag(bool fallback) const {
  if (!*this) return fallback;
  if (value_->is_flag()) return value_->flag();
  const std::string word = value_->is_text() ? slug(value_->text()) : "";
  if (word == "true" || word == "false") return word == "true";
  complain("This must be true or false.");
  return fallback;
}

std::string Reader::choice(const std::vector<std::string>& choices, std::string fallback) const {
  const std::string word = text();
  if (word.empty()) return fallback;
  const std::string given = slug(word);
  for (const std::string& known : choices) {
    if (slug(known) == given) return known;
  }
  complain(fmt::format("{} is not one of the choices.{}", in_quotes(word), suggestion(word, choices)));
  return fallback;
}

std::vector<Reader> Reader::items(std::size_t most) const {
  if (!*this) return {};
  if (!value_->is_list()) return {*this};
  std::vector<Reader> all;
  if (value_->list().size() > most) {
    complain(fmt::format("There are {} of these, and the limit is {}.", value_->list().size(), most),
             Fault::limit);
    return all;
  }
  for (const Value& item : value_->list()) {
    all.emplace_back(item, *problems_, fmt::format("{}[{}]", path_, all.size()), line_);
  }
  return all;
}

}  // namespace sandtable
