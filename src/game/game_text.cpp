#include "game/game_text.hpp"

#include <fmt/chrono.h>
#include <fmt/core.h>

#include <ctime>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "json/json.hpp"
#include "sandtable/version.hpp"

namespace sandtable {
namespace {

constexpr std::string_view sum_opens = R"(,"sum":")";
constexpr std::string_view sum_closes = R"("})";
constexpr std::size_t sum_length = 16;
// The header wraps a scenario, which may itself be as deep as the limit.
constexpr std::size_t deepest_line = limits::depth + 8;

std::string sum_of(const std::string& last_sum, std::string_view body) {
  return sha256_hex(last_sum, body).substr(0, sum_length);
}

// The line's checksum if it holds, and otherwise nothing.
std::string checked_sum(const std::string& last_sum, std::string_view line) {
  const std::size_t tail = sum_opens.size() + sum_length + sum_closes.size();
  if (line.size() <= tail) return {};
  const std::string_view body = line.substr(0, line.size() - tail);
  std::string sum = sum_of(last_sum, body);
  return line.substr(body.size()) == fmt::format("{}{}{}", sum_opens, sum, sum_closes) ? sum : std::string();
}

// Mail programs and editors add marks, carriage returns and blank lines, none of which is damage.
class Lines {
 public:
  explicit Lines(std::string_view bytes) : bytes_(bytes), end_(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0) {}

  // Empty at the end of the file.
  std::string_view next() {
    while (end_ < bytes_.size()) {
      const std::size_t start = end_;
      end_ = std::min(bytes_.find('\n', start), bytes_.size() - 1) + 1;
      ++number_;
      if (const std::string_view line = trimmed(bytes_.substr(start, end_ - start)); !line.empty())
        return line;
    }
    return {};
  }
  [[nodiscard]] std::size_t end() const { return end_; }
  [[nodiscard]] int number() const { return number_; }
  [[nodiscard]] bool finished() const { return bytes_[end_ - 1] == '\n'; }

 private:
  std::string_view bytes_;
  std::size_t end_;
  int number_ = 0;
};

Game read_header(std::string_view line, const std::string& origin, const RulebookMaker& make_rulebook) {
  const std::string damaged =
      origin + ": line 1, which holds the scenario, is damaged, so none of the game can be read.";
  try {
    const Value header = parse_json(line, deepest_line);
    if (header["sandtable"] != Value("game")) throw Error(origin + " is not a Sandtable game.");
    // Before the checksum, which a later format may work out in another way.
    if (header["format"].whole() > game_format) {
      throw Error(
          fmt::format("{} is a game in format {}, from Sandtable {}. This is Sandtable {}, which reads up to "
                      "format {}. Open it with a newer Sandtable.",
                      origin, header["format"].whole(), header["program"].text(), version, game_format));
    }
    if (checked_sum({}, line).empty()) throw DamagedHeader(damaged);
    Entry start = decode_entry(header["start"]);
    if (!std::holds_alternative<Step>(start)) throw DamagedHeader(damaged);
    return {make_rulebook(header["scenario"], origin), header["seed"].text(),
            std::get<Step>(std::move(start))};
  } catch (const JsonError&) {
    if (looks_like_game(line)) throw DamagedHeader(damaged);
    throw Error(origin + " is not a Sandtable game.");
  } catch (const WrongType&) {
    throw DamagedHeader(damaged);
  }
}

bool take_line(Game& game, std::string_view line) {
  try {
    game.commit(decode_entry(parse_json(line, deepest_line)));
    return true;
  } catch (const JsonError&) {
    return false;
  } catch (const WrongType&) {
    return false;
  }
}

Value with_time(Value fields) {
  return std::move(fields.set("time", fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(std::time(nullptr)))));
}

}  // namespace

std::string LineWriter::seal(const Value& fields) {
  std::string body = to_json(fields);
  body.pop_back();
  last_sum_ = sum_of(last_sum_, body);
  body.append(sum_opens).append(last_sum_).append(sum_closes).push_back('\n');
  return body;
}

std::string LineWriter::header(const Game& game) {
  const Step& start = game.history().at(StepId::start);
  return seal(with_time(Value::object({{"sandtable", "game"},
                                       {"format", game_format},
                                       {"program", version},
                                       {"seed", game.seeds().front()},
                                       {"options", start.command["options"]},
                                       {"start", encode_entry(start)},
                                       {"scenario", game.book().source}})));
}

std::string LineWriter::line(const Entry& entry) {
  return seal(with_time(encode_entry(entry)));
}

bool looks_like_game(std::string_view bytes) {
  return bytes.substr(0, 64).find(R"("sandtable":)") != std::string::npos;
}

Reading read_game(std::string_view bytes, const std::string& origin, const RulebookMaker& make_rulebook) {
  // Further on, a byte that is not UTF-8 is damage, and the lines before it are kept.
  std::ignore = utf8_text(bytes.substr(0, bytes.find('s')), origin);
  Lines lines(bytes);
  const std::string_view header = lines.next();
  if (header.empty()) throw Error(origin + " is empty.");
  Reading reading{
      read_header(header, origin, make_rulebook), Reading::End::sound, {}, {}, 0, 0, LineWriter()};
  std::size_t sound_bytes = lines.end();
  std::string last_sum = checked_sum({}, header);
  for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
    std::string sum = checked_sum(last_sum, line);
    if (sum.empty() || !take_line(reading.game, line)) {
      reading.bad_line = lines.number();
      reading.end = lines.finished() ? Reading::End::spoiled : Reading::End::torn;
      for (reading.lines_lost = 1; !lines.next().empty(); ++reading.lines_lost)
        reading.end = Reading::End::damaged;
      break;
    }
    last_sum = std::move(sum);
    sound_bytes = lines.end();
  }
  reading.sound = bytes.substr(0, sound_bytes);
  reading.lost = bytes.substr(sound_bytes);
  reading.writer = LineWriter(last_sum);
  return reading;
}

std::string describe_end(const Reading& reading, const std::string& origin) {
  switch (reading.end) {
    case Reading::End::sound: return {};
    case Reading::End::torn:
      return fmt::format(
          "{}: the last line, {}, was torn off in mid-write, and is dropped. Every step that was "
          "shown is here.",
          origin, reading.bad_line);
    case Reading::End::spoiled:
      return fmt::format("{}: the last line, {}, is torn or damaged, and is dropped.", origin,
                         reading.bad_line);
    case Reading::End::damaged:
      return fmt::format(
          "{}: line {} is damaged. The game is sound up to it, and the last {} lines cannot be used.", origin,
          reading.bad_line, reading.lines_lost);
  }
  return {};
}

}  // namespace sandtable
