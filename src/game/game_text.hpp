#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "game/game.hpp"
#include "sandtable/error.hpp"

// The bytes of a game file: JSON Lines, each ending in a checksum of itself and the checksum before it.
namespace sandtable {

constexpr int game_format = 2;

// Adds the time and the checksum to each line.
class LineWriter {
 public:
  explicit LineWriter(std::string last_sum = {}) : last_sum_(std::move(last_sum)) {}

  std::string header(const Game& game);
  std::string line(const Entry& entry);
  // Any object as the next line.
  std::string seal(const Value& fields);

 private:
  std::string last_sum_;
};

struct DamagedHeader : Error {
  using Error::Error;
};

struct Reading {
  enum class End : std::uint8_t {
    sound,
    // The last line was never finished, so its step was never acknowledged.
    torn,
    // The last line is finished but wrong.
    spoiled,
    // A line before the last is wrong.
    damaged,
  };

  Game game;
  End end = End::sound;
  // The bytes that were read into the game, and the rest.
  std::string sound;
  std::string lost;
  int bad_line = 0;
  int lines_lost = 0;
  LineWriter writer;
};

bool looks_like_game(std::string_view bytes);

// Reads as far as the lines are sound, and runs no rule. Throws Error when not even the first line is.
Reading read_game(std::string_view bytes, const std::string& origin, const RulebookMaker& make_rulebook);

// What is wrong with the file, in a sentence. Empty when it is sound.
std::string describe_end(const Reading& reading, const std::string& origin);

}  // namespace sandtable
