#pragma once

#include <deque>

#include "base/platform.hpp"
#include "host/host.hpp"
#include "teams/devices.hpp"

namespace sandtable::teams {

// What a game's teams were given, which must be the same after a restart.
struct Invitation {
  std::vector<Pass> passes;
  std::string room_code;
  std::uint16_t port = 0;
  // Which of the computer's addresses is in the links, and the proxy's that stands in for it.
  std::string address;
  std::string public_address;
  // False once the umpire has stopped the server.
  bool serving = false;
};

// "GAME.teams", beside the game's file: the tokens, and the replies that go with each Idempotency-Key.
// For a game that is only in memory, so is this.
class TeamsFile {
 public:
  // A file that is damaged, or that belongs to another game, is as good as none.
  explicit TeamsFile(const Host& host);

  static Path path_for(const Path& game);

  [[nodiscard]] const Invitation& invitation() const { return invitation_; }
  // These two throw Error if the file cannot be written. It is still kept in memory.
  void keep(Invitation invitation);
  // Goes with the game, if that has been saved under another name.
  void follow_game();

  // Null for a key that is new.
  [[nodiscard]] const std::string* reply_for(const RoleId& role, const std::string& key) const;
  // The host must be idle, and the command must be the next that it is given. If the program is killed before
  // the reply is noted, the length of the game's file will tell whether the command was played.
  void note_start(const RoleId& role, const std::string& key);
  // With no reply, the key may be tried again.
  void note_reply(const RoleId& role, const std::string& key, const std::string& reply);

 private:
  struct Reply {
    std::string key;
    std::string text;
  };

  void read();
  void remember(const RoleId& role, Reply reply);
  void write();
  void append(const Value& line);

  const Host* host_;
  Path game_path_;
  Invitation invitation_;
  std::map<RoleId, std::deque<Reply>> replies_;
  std::size_t lines_added_ = 0;
};

}  // namespace sandtable::teams
