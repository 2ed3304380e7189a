#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "base/platform.hpp"
#include "game/game_text.hpp"

namespace sandtable {

struct OpenGame;

// Where a game's lines go. It keeps them in memory too, so that the game can go on in another place
// when its own has gone. Until it is given a place, memory is the only one.
class GameFile {
 public:
  // For a game that has just begun.
  explicit GameFile(const Game& game);
  // Locks the file and reads it. A torn last line is dropped; after damage further up, play goes on in a
  // copy of the sound part. Throws Error.
  static OpenGame open(const Path& path, const RulebookMaker& make_rulebook);
  // Neither locks nor changes the file, and gives the game no place. Throws Error.
  static OpenGame read(const Path& path, const RulebookMaker& make_rulebook);

  // Returns once the line is on disk. Throws Refusal, and then the file is as it was.
  void append(const Entry& entry) { append({&entry, 1}); }
  // All of them are written, or none.
  void append(std::span<const Entry> entries);
  // Writes the whole game to a new file, and goes on there. Throws Error.
  void move_to(const Path& path);
  // Goes on in a journal that already holds the game.
  void attach(std::unique_ptr<Journal> journal) { journal_ = std::move(journal); }

  [[nodiscard]] const Path& path() const { return path_; }
  [[nodiscard]] const std::string& bytes() const { return bytes_; }

 private:
  // Moves the sound bytes out of the reading.
  explicit GameFile(Reading& reading);

  LineWriter writer_;
  std::string bytes_;
  Path path_;
  std::unique_ptr<Journal> journal_;
};

struct OpenGame {
  Game game;
  GameFile file;
  // What the umpire should know about how it opened.
  std::vector<std::string> notes;
};

// A game that has just begun, and is in memory only.
OpenGame unsaved(Game game);
// Reads a game without locking or changing it. Throws Error.
Reading read_game_file(const Path& path, const RulebookMaker& make_rulebook);

// "NAME.sandtable" in the folder, or "NAME 2.sandtable" and so on if that is taken.
Path unused_path(const Path& folder, const std::string& name, std::string_view extension = ".sandtable");

}  // namespace sandtable
