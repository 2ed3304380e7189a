#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <unistd.h>

#include "core/stored_game.hpp"
#include "support/catch.hpp"

namespace sandtable::test {
namespace {

// While it lives, no file can grow past the size.
class FullDisk {
 public:
  explicit FullDisk(std::size_t size) {
    ::getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit full{size, before_.rlim_max};
    ::setrlimit(RLIMIT_FSIZE, &full);
  }
  FullDisk(const FullDisk&) = delete;
  FullDisk& operator=(const FullDisk&) = delete;
  ~FullDisk() { ::setrlimit(RLIMIT_FSIZE, &before_); }

 private:
  rlimit before_{};
};

TEST_CASE("A full disk refuses the step and leaves the file whole") {
  const Stored game;
  Client table(Session::open(game.path));
  const auto with_room_for = [&table](std::size_t size, std::string_view command) {
    const FullDisk disk(size);
    return table.verdict(command);
  };
  for (const std::size_t room : {0U, 1U, 40U}) {
    CHECK(with_room_for(game.bytes.size() + room, next) == "not-saved");
    CHECK(with_room_for(game.bytes.size() + room, R"({"do":"undo"})") == "not-saved");
    CHECK(table.see("") == game.views.back());
    CHECK(read_file(game.path) == game.bytes);
  }
  CHECK(with_room_for(100, save_as(game.folder / "copy.sandtable")) == "not-saved");
  CHECK_FALSE(std::filesystem::exists(game.folder / "copy.sandtable"));
  table.play(next);
  CHECK(verify_game(game.path).steps == 5);
}

TEST_CASE("When its folder has gone a game goes on in another place") {
  const Stored game;
  const TempFolder elsewhere;
  Client table(Session::open(game.path));
  const Path working_folder = std::filesystem::current_path();
  std::filesystem::current_path(game.folder.path());
  std::filesystem::remove_all(game.folder.path());
  CHECK(table.verdict(next) == "not-saved");
  CHECK(table.verdict(save_as("here.sandtable")) == "not-saved");
  std::filesystem::current_path(working_folder);
  CHECK(table.see("") == game.views.back());
  CHECK(table.verdict(save_as(elsewhere / std::string("a\0b", 3))) == "not-saved");
  table.play(save_as(elsewhere / "game.sandtable"));
  table.play(next);
  CHECK(Client(Session::read(elsewhere / "game.sandtable")).see("") == table.see(""));
}

TEST_CASE("A game's path may hold any characters") {
  const TempFolder folder;
  for (const char* name :
       {"Période 3 – 日本語 🎲", R"({0} %s 'a' "b" \ $HOME *)", "-two\nlines", "Latin-1 \xE9"}) {
    const Path path = folder / (std::string(name) + ".sandtable");
    Client table = saved_as(path);
    table.play(next);
    CHECK(verify_game(path).steps == 1);
    std::filesystem::remove(path);
    CHECK(table.verdict(next) == "not-saved");
  }
}

TEST_CASE("A game that is overwritten by a file of the same size is not saved to") {
  const std::size_t from_the_end = GENERATE(std::size_t{5}, std::size_t{2000});
  const TempFolder folder;
  Client game(Session::start({.scenario = "eastern-1862", .save = folder / "game"}));
  std::string bytes = read_file(folder / "game");
  bytes[bytes.size() - from_the_end] ^= 1;
  const Path path = folder.holding("game", bytes);
  // A clock may not have ticked since the game was written.
  std::filesystem::last_write_time(path, std::filesystem::last_write_time(path) + std::chrono::seconds(1));
  CHECK(game.verdict(R"({"do":"next"})") == "not-saved");
  game.play(R"({"do":"save-as","path":")" + text_of(folder / "copy") + R"("})");
  // A backup program that only touches the file has changed nothing.
  std::filesystem::last_write_time(folder / "copy", std::filesystem::last_write_time(path));
  CHECK(game.verdict(R"({"do":"next"})") == "ok");
}

#ifdef F_OFD_GETLK
// On an SMB share, a lock keeps every other descriptor from the bytes that it covers.
TEST_CASE("An open game's lock covers none of its bytes") {
  const TempFolder folder;
  const Session game = Session::start({.scenario = "eastern-1862", .save = folder / "game"});
  const int file = ::open((folder / "game").c_str(), O_RDONLY | O_CLOEXEC);
  struct flock range{};
  range.l_type = F_RDLCK;
  range.l_len = off_t{1} << 36U;
  CHECK(::fcntl(file, F_OFD_GETLK, &range) == 0);
  CHECK(range.l_type == F_UNLCK);
  CHECK(::flock(file, LOCK_SH | LOCK_NB) == 0);
  ::close(file);
  CHECK(error_from([&folder] { Session::open(folder / "game"); }).find("open in another program") !=
        std::string::npos);
}
#endif

}  // namespace
}  // namespace sandtable::test
