#include "game/game_file.hpp"

#include <fmt/core.h>

#include "base/diagnostics.hpp"
#include "base/refusal.hpp"
#include "sandtable/error.hpp"

namespace sandtable {
namespace {

void require_file(const Path& path) {
  std::error_code ignored;
  if (std::filesystem::is_regular_file(path, ignored)) return;
  throw Error(std::filesystem::exists(path, ignored) ? text_of(path) + " is not a file."
                                                     : "There is no file called " + text_of(path) + ".");
}

std::vector<std::string> notes_on(const Reading& reading, const Path& path) {
  if (reading.end == Reading::End::sound) return {};
  log_warning(fmt::format("line {} of a game is unsound", reading.bad_line));
  return {describe_end(reading, text_of(path))};
}

// A last line may be whole and still lack its line feed.
std::string missing_ending(const std::string& sound) {
  return sound.ends_with('\n') ? "" : "\n";
}

}  // namespace

GameFile::GameFile(const Game& game) : bytes_(writer_.header(game)) {}

GameFile::GameFile(Reading& reading) : writer_(reading.writer), bytes_(std::move(reading.sound)) {
  bytes_ += missing_ending(bytes_);
}

OpenGame GameFile::read(const Path& path, const RulebookMaker& make_rulebook) {
  Reading reading = read_game_file(path, make_rulebook);
  GameFile file(reading);
  std::vector<std::string> notes = notes_on(reading, path);
  return {std::move(reading.game), std::move(file), std::move(notes)};
}

OpenGame GameFile::open(const Path& path, const RulebookMaker& make_rulebook) {
  require_file(path);
  // Locked first, so that nobody adds a line between reading the file and writing to it.
  std::unique_ptr<Journal> journal = open_journal(path);
  Reading reading = read_game(journal->contents(), text_of(path), make_rulebook);
  const std::size_t sound_bytes = reading.sound.size();
  const std::string ending = missing_ending(reading.sound);
  GameFile file(reading);
  std::vector<std::string> notes = notes_on(reading, path);
  const std::string name = text_of(path.stem());
  if (reading.end == Reading::End::damaged) {
    file.move_to(unused_path(path.parent_path(), name + " (recovered)"));
    notes.push_back(
        fmt::format("Play goes on in a copy, {}. The original is untouched.", text_of(file.path())));
    return {std::move(reading.game), std::move(file), std::move(notes)};
  }
  if (reading.end == Reading::End::spoiled) {
    // It may have been a step that somebody saw, so its bytes are kept.
    const Path aside = unused_path(path.parent_path(), name + " (dropped line)", ".txt");
    create_journal(aside, reading.lost);
    notes.push_back(fmt::format("What was left of it is kept in {}.", text_of(aside)));
  }
  if (!reading.lost.empty()) journal->truncate(sound_bytes);
  if (!ending.empty()) journal->append(ending);
  file.path_ = path;
  file.journal_ = std::move(journal);
  return {std::move(reading.game), std::move(file), std::move(notes)};
}

void GameFile::append(std::span<const Entry> entries) {
  LineWriter writer = writer_;
  std::string lines;
  for (const Entry& entry : entries) lines += writer.line(entry);
  try {
    if (journal_) {
      journal_->check_holds(bytes_);
      journal_->append(lines);
    }
  } catch (const Error& error) {
    log_warning(error.what());
    throw Refusal(Fault::not_saved, std::string(error.what()) +
                                        " This step was not made. All before it are safe in "
                                        "memory: save the game in another place to go on.");
  }
  writer_ = std::move(writer);
  bytes_ += lines;
}

void GameFile::move_to(const Path& path) {
  journal_ = create_journal(path, bytes_);
  path_ = path;
}

OpenGame unsaved(Game game) {
  GameFile file(game);
  return {std::move(game), std::move(file), {}};
}

Reading read_game_file(const Path& path, const RulebookMaker& make_rulebook) {
  require_file(path);
  return read_game(read_file(path), text_of(path), make_rulebook);
}

Path unused_path(const Path& folder, const std::string& name, std::string_view extension) {
  for (int number = 1;; ++number) {
    Path path = folder / path_from(number == 1 ? name + std::string(extension)
                                               : fmt::format("{} ({}){}", name, number, extension));
    if (std::error_code ignored; !std::filesystem::exists(path, ignored)) return path;
  }
}

}  // namespace sandtable
