#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sandtable/error.hpp"

/// Enough to load, play and view a game. Commands, replies and views are the JSON of docs/protocol.md.
/// A scenario is named by a built-in id or a path in UTF-8. Everything here throws Error unless it says
/// otherwise.
namespace sandtable {

struct ScenarioInfo {
  std::string id;
  std::string title;
  std::string summary;
};

std::vector<ScenarioInfo> list_scenarios();
/// The error lists every mistake, each with its file, line and field.
ScenarioInfo check_scenario(const std::string& scenario);

struct NewGame {
  std::string scenario;
  /// Must not exist yet. Without it, the game is kept in memory.
  std::optional<std::filesystem::path> save = {};
  /// By default, 128 random bits.
  std::optional<std::string> seed = {};
  std::vector<std::pair<std::string, std::string>> options = {};
};

/// A game in play, and the lock on its file.
class Session {
 public:
  static Session start(const NewGame& game);
  static Session open(const std::filesystem::path& game);
  /// Neither locks nor changes the file. Any steps that are then played stay in memory.
  static Session read(const std::filesystem::path& game);

  Session(Session&& other) noexcept;
  Session& operator=(Session&& other) noexcept;
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session();

  /// Answers one command, once its step is on disk. A bad command is answered, not thrown.
  std::string play(std::string_view command);
  /// The same for a command that a player wrote, whatever is in it. The reply is safe to hand back to them.
  std::string play_from(std::string_view role, std::string_view command);
  [[nodiscard]] std::string view(std::string_view viewer) const;
  /// What was found on opening, such as a torn last line.
  [[nodiscard]] const std::vector<std::string>& notes() const;

 private:
  struct State;
  explicit Session(std::unique_ptr<State> state);
  std::unique_ptr<State> state_;
};

struct Verdict {
  int steps = 0;
  /// Damage, and steps that the rules would not play as they are stored. Empty for a sound game.
  std::vector<std::string> faults;
  std::vector<std::string> notes;
};

/// Runs every step of a stored game again.
Verdict verify_game(const std::filesystem::path& game);

}  // namespace sandtable
