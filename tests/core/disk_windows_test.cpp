#include <fstream>

#include "core/stored_game.hpp"
#include "support/catch.hpp"

namespace sandtable::test {
namespace {

TEST_CASE("Nothing can change or move or delete a game that is open") {
  const Stored game;
  Client table(Session::open(game.path));
  std::error_code refusal;
  CHECK_FALSE(std::filesystem::remove(game.path, refusal));
  std::filesystem::rename(game.path, game.folder / "moved.sandtable", refusal);
  CHECK(refusal);
  CHECK_FALSE(std::ofstream(game.path, std::ios::app).is_open());
  table.play(next);
  CHECK(verify_game(game.path).steps == 5);
}

TEST_CASE("A game's path may be in any script and of any length") {
  const TempFolder folder;
  const Path path = folder / "Période 3 – 日本語 🎲 {0} %s.sandtable";
  saved_as(path).play(next);
  CHECK(verify_game(path).steps == 1);
  const Path deep = folder / (std::string(245, 'a') + ".game");
  create_journal(deep, "one")->append("two");
  CHECK(read_file(deep) == "onetwo");
}

TEST_CASE("A game is not saved to a device or a hidden stream") {
  const Stored game;
  Client table(Session::open(game.path));
  for (const Path& path : {Path("NUL"), game.folder / "Period 3: 1862.sandtable", game.folder / "what?",
                           game.folder / std::string("a\0b", 3)}) {
    CAPTURE(text_of(path));
    CHECK(table.verdict(save_as(path)) == "not-saved");
  }
  table.play(next);
  CHECK(verify_game(game.path).steps == 5);
}

}  // namespace
}  // namespace sandtable::test
