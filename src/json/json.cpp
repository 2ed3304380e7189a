#include "json/json.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "json/lenient_json.hpp"

namespace sandtable {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view stand_in = "data:image/lifted,";

// The parser reports no position for a value, so this iterator notes how far it has read.
class Cursor {
 public:
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  Cursor(const char* at, const char** reached) : at_(at), reached_(reached) {}
  reference operator*() const { return *at_; }
  Cursor& operator++() {
    *reached_ = at_++;
    return *this;
  }
  bool operator==(const Cursor& other) const { return at_ == other.at_; }

 private:
  const char* at_;
  const char** reached_;
};

class Builder {
 public:
  Builder(std::string_view text, std::size_t max_depth, std::vector<Value> lifted = {})
      : lifted_(std::move(lifted)),
        text_(text),
        counted_(text.data()),
        reached_(text.data()),
        max_depth_(max_depth) {}

  Value parse() {
    Json::sax_parse(Cursor(std::to_address(text_.begin()), &reached_),
                    Cursor(std::to_address(text_.end()), &reached_), this);
    return std::move(root_);
  }

  bool null() { return add({}); }
  bool boolean(bool flag) { return add(flag); }
  bool number_integer(std::int64_t number) { return add(number); }
  bool number_unsigned(std::uint64_t number) {
    return std::in_range<std::int64_t>(number) ? add(static_cast<std::int64_t>(number))
                                               : add(static_cast<double>(number));
  }
  bool number_float(double real, const std::string& /*spelling*/) { return add(real); }
  bool string(std::string& text) {
    const std::optional<int> index = text.starts_with(stand_in)
                                         ? whole_number(std::string_view(text).substr(stand_in.size()))
                                         : std::nullopt;
    return index && *index >= 0 && *index < std::ssize(lifted_)
               ? add(lifted_[static_cast<std::size_t>(*index)])
               : add(text);
  }
  static bool binary(Json::binary_t& /*bytes*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(true); }
  bool start_array(std::size_t /*size*/) { return open(false); }
  bool key(std::string& key) {
    open_.back().fields.push_back({key, {}});
    return true;
  }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const Json::exception& error) {
    const std::string_view here = text_.substr(static_cast<std::size_t>(reached_ - text_.data()));
    for (const std::string_view curly : {"“", "”", "‘", "’"}) {
      if (here.starts_with(curly))
        throw JsonError("Curly quotes are not JSON: use straight ones (\").", line(), false);
    }
    std::string_view cause = error.what();
    if (const auto dash = cause.find(" - "); dash != std::string_view::npos) cause.remove_prefix(dash + 3);
    cause = cause.substr(0, cause.find("; last read"));
    const std::string near = surroundings().empty() ? "" : " near " + in_quotes(surroundings());
    throw JsonError(fmt::format("This is not JSON{}: {}.", near, cause.substr(0, 200)), line(), false);
  }

 private:
  struct Open {
    bool is_object = false;
    int line = 0;
    Value::Fields fields;
    Value::List list;
  };

  // The line that was being read, from a little before the place.
  [[nodiscard]] std::string_view surroundings() const {
    const auto here = static_cast<std::size_t>(reached_ - text_.data());
    const auto splits_a_character = [this](std::size_t at) {
      return (static_cast<unsigned char>(text_[at]) >> 6U) == 2;
    };
    std::size_t from = here;
    while (from > 0 && text_[from - 1] != '\n' && (here - from < 30 || splits_a_character(from))) --from;
    return trimmed(text_.substr(from, text_.find('\n', here) - from));
  }

  int line() {
    line_ += static_cast<int>(std::count(counted_, reached_, '\n'));
    counted_ = reached_;
    return line_;
  }

  bool open(bool is_object) {
    if (open_.size() >= max_depth_) {
      throw JsonError(fmt::format("The JSON is nested past the limit of {} levels.", max_depth_), line(),
                      true);
    }
    open_.push_back({is_object, line(), {}, {}});
    return true;
  }

  bool close() {
    Open done = std::move(open_.back());
    open_.pop_back();
    return place(done.is_object ? Value(std::move(done.fields)) : Value(std::move(done.list)), done.line);
  }

  bool add(Value value) { return place(std::move(value), line()); }

  bool place(Value value, int at_line) {
    value.set_line(at_line);
    if (open_.empty()) {
      root_ = std::move(value);
    } else if (open_.back().is_object) {
      open_.back().fields.back().value = std::move(value);
    } else {
      open_.back().list.push_back(std::move(value));
    }
    return true;
  }

  std::vector<Value> lifted_;
  std::string_view text_;
  const char* counted_;
  const char* reached_;
  std::size_t max_depth_;
  int line_ = 1;
  std::vector<Open> open_;
  Value root_;
};

// Whether it stands between quotes just as it is.
bool is_plain(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; });
}

// The parser would hold three more copies of each large picture, so they go round it.
std::vector<Value> lift_pictures(std::string_view text, std::string& rest) {
  constexpr std::size_t large = 10'000 * sizeof(char32_t);
  const std::string opening = '"' + std::string(picture_mark);
  std::vector<Value> lifted;
  std::size_t copied = 0;
  for (std::size_t at = text.find(opening); at != std::string_view::npos; at = text.find(opening, at + 1)) {
    const std::size_t end = text.find('"', at + 1);
    if (end == std::string_view::npos) break;
    const std::string_view picture = text.substr(at + 1, end - at - 1);
    const bool whole_string = at == 0 || text[at - 1] != '\\';
    if (picture.size() < large || !whole_string || !is_plain(picture)) continue;
    rest.append(text.substr(copied, at + 1 - copied)).append(stand_in).append(std::to_string(lifted.size()));
    lifted.emplace_back(picture);
    copied = at = end;
  }
  if (!lifted.empty()) rest.append(text.substr(copied));
  return lifted;
}

void write_text(std::string& out, const std::string& text) {
  if (is_plain(text)) {  // Growing by doubling would cost a picture twice its size.
    constexpr std::size_t room_to_finish = std::size_t{1} << 20U;
    if (text.size() > room_to_finish) out.reserve(out.size() + text.size() + room_to_finish);
    out.append(1, '"').append(text).append(1, '"');
  } else {
    out += Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
  }
}

void write(std::string& out, const Value& value) {
  const auto close = [&out](char opener, char closer) {
    out.back() == opener ? out.push_back(closer) : void(out.back() = closer);
  };
  if (value.is_object()) {
    out += '{';
    for (const auto& [key, item] : value.fields()) {
      write_text(out, key);
      write(out += ':', item);
      out += ',';
    }
    close('{', '}');
  } else if (value.is_list()) {
    out += '[';
    for (const Value& item : value.list()) {
      write(out, item);
      out += ',';
    }
    close('[', ']');
  } else if (value.is_text()) {
    write_text(out, value.text());
  } else if (value.is_whole()) {
    out += std::to_string(value.whole());
  } else if (value.is_number()) {
    out += Json(value.real()).dump();
  } else if (value.is_flag()) {
    out += value.flag() ? "true" : "false";
  } else {
    out += "null";
  }
}

// Numbers and points, or a few short words.
bool fits_a_line(const Value& value) {
  if (value.is_object()) return value.fields().empty();
  if (!value.is_list()) return true;
  const auto is_short = [](const Value& item) {
    return item.is_text() ? item.text().size() < 20 : !item.is_object() && fits_a_line(item);
  };
  return std::ranges::all_of(value.list(), is_short);
}

void write_readably(std::string& out, const Value& value, std::size_t indent) {
  if (fits_a_line(value)) return write(out, value);
  const auto line = [&](const std::string* key, const Value& item) {
    out.append(1, '\n').append(indent + 2, ' ');
    if (key != nullptr) {
      write_text(out, *key);
      out += ": ";
    }
    write_readably(out, item, indent + 2);
    out += ',';
  };
  out += value.is_list() ? '[' : '{';
  if (value.is_list()) {
    for (const Value& item : value.list()) line(nullptr, item);
  } else {
    for (const auto& [key, item] : value.fields()) line(&key, item);
  }
  out.back() = '\n';
  out.append(indent, ' ').append(1, value.is_list() ? ']' : '}');
}

}  // namespace

Value parse_json(std::string_view text, std::size_t max_depth) {
  // The parser would take a zero byte for the end, and never read what follows.
  if (const auto zero = text.find('\0'); zero != std::string_view::npos) {
    const auto line = std::ranges::count(text.substr(0, zero), '\n') + 1;
    throw JsonError("This is not JSON: it holds a zero byte.", static_cast<int>(line), false);
  }
  std::string rest;
  std::vector<Value> lifted = lift_pictures(text, rest);
  const std::string_view light = lifted.empty() ? text : rest;
  return Builder(light, max_depth, std::move(lifted)).parse();
}

Value parse_lenient_json(std::string_view bytes, std::vector<JsonError>* slips) {
  std::string text;
  try {
    text = utf8_text(bytes);
  } catch (const NotUtf8& error) {
    throw JsonError(error.what(), error.line, false);
  }
  // An old Mac ends its lines so, and mistakes are reported by line.
  if (text.find('\n') == std::string::npos) std::ranges::replace(text, '\r', '\n');
  if (slips != nullptr) *slips = mend_slips(text);
  blank_out_extras(text);
  if (trimmed(text).empty()) throw JsonError("There is nothing in it.", 1, false);
  return parse_json(text);
}

std::string to_json(const Value& value) {
  std::string out;
  write(out, value);
  return out;
}

std::string to_readable_json(const Value& value) {
  std::string out;
  write_readably(out, value, 0);
  out += '\n';
  return out;
}

}  // namespace sandtable
