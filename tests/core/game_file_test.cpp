#include "game/game_file.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "core/stored_game.hpp"
#include "json/json.hpp"
#include "rules/catalogue/catalogue.hpp"
#include "sandtable/version.hpp"
#include "support/catch.hpp"
#include "support/client.hpp"
#include "support/files.hpp"

namespace sandtable::test {
namespace {

bool says(const std::string& text, std::string_view words) {
  UNSCOPED_INFO(text);
  return text.find(words) != std::string::npos;
}

std::string resealed(const std::string& bytes) {
  LineWriter writer;
  std::string sealed;
  for (const std::string& line : lines_of(bytes)) sealed += writer.seal(parse_json(line).erase("sum"));
  return sealed;
}

TEST_CASE("A game cut at any byte opens with every whole step and plays on") {
  const Stored game;
  std::size_t start = game.lines[0].size() + game.lines[1].size() + game.lines[2].size();
  for (std::size_t line = 3; line < game.lines.size(); start += game.lines[line++].size()) {
    for (std::size_t kept = 0; kept < game.lines[line].size(); ++kept) {
      CAPTURE(line, kept);
      const bool whole = kept + 1 == game.lines[line].size();
      const Path path = game.folder.holding("cut.sandtable", game.bytes.substr(0, start + kept));
      Client table(Session::open(path));
      REQUIRE(table.see("") == game.views[whole ? line : line - 1]);
      REQUIRE(table.session().notes().size() == (kept == 0 || whole ? 0U : 1U));
      table.play(next);
      const Verdict verdict = verify_game(path);
      REQUIRE(verdict.faults.empty());
      REQUIRE(verdict.notes.empty());
    }
  }
}

TEST_CASE("Zeros left by a power cut are a torn line and no fault") {
  const Stored game;
  const Path path = game.folder.holding("cut.sandtable", game.bytes + std::string(300, '\0'));
  CHECK(verify_game(path).faults.empty());
  CHECK(says(Session::open(path).notes().at(0), "torn"));
  CHECK(read_file(path) == game.bytes);
}

TEST_CASE("After damage further up the sound part opens as a copy") {
  const Stored game;
  const std::vector<std::string>& lines = game.lines;
  for (const std::string& damaged :
       {replaced(game.bytes, lines[2], replaced(lines[2], "next", "nest")),
        replaced(game.bytes, lines[2], ""), replaced(game.bytes, lines[2], "\xFF\xFE\n"),
        replaced(game.bytes, lines[2], lines[1] + lines[2])}) {
    const TempFolder folder;
    const Path path = folder.holding("game.sandtable", damaged);
    CHECK(says(verify_game(path).faults.at(0), "line 3 is damaged"));
    Client table(Session::open(path));
    CHECK(table.see("") == game.views[1]);
    CHECK(says(table.session().notes().at(1), "game (recovered).sandtable"));
    table.play(next);
    CHECK(read_file(path) == damaged);
    CHECK(Client(Session::read(folder / "game (recovered).sandtable")).see("") == game.views[2]);
  }
}

TEST_CASE("A spoiled last line is dropped and kept beside the game") {
  const Stored game;
  const std::string spoiled = replaced(game.lines[4], "next", "nest");
  const Path path = game.folder.holding("game.sandtable", replaced(game.bytes, game.lines[4], spoiled));
  CHECK(verify_game(path).faults.size() == 1);
  CHECK(Client(Session::open(path)).see("") == game.views[3]);
  CHECK(read_file(game.folder / "game (dropped line).txt") == spoiled);
  CHECK(verify_game(path).faults.empty());
}

TEST_CASE("A file that cannot be a game is refused with the cause and left alone") {
  const Stored game;
  const auto refusal = [&game](const std::string& bytes) {
    const Path path = game.folder.holding("bad.sandtable", bytes);
    std::string message = error_from([&path] { Session::open(path); });
    CHECK(read_file(path) == bytes);
    return message;
  };
  CHECK(says(refusal(replaced(game.bytes, "Tea Party", "Tea Patty")), "bad.sandtable: line 1"));
  CHECK(says(refusal(game.bytes.substr(0, 200)), "is damaged"));
  CHECK(says(refusal(""), "is empty"));
  CHECK(says(refusal(R"({"title":"A scenario"})"), "is not a Sandtable game"));
  CHECK(says(refusal("\xFF\xFE\xFF\xFE"), "UTF-8"));
  const std::string newer =
      refusal(replaced(replaced(game.bytes, R"("format":2)", R"("format":7)"), version, "9.9.9"));
  CHECK(says(newer, "format 7, from Sandtable 9.9.9"));
  CHECK(says(newer, fmt::format("Sandtable {}, which reads up to format 2", version)));
  CHECK(says(error_from([&game] { Session::open(game.folder.path()); }), "is not a file"));
  CHECK(says(error_from([&game] { Session::open(game.folder / "none"); }), "There is no file"));
}

TEST_CASE("Verify finds a step that was changed and sealed again") {
  const Stored game;
  CHECK(resealed(game.bytes) == game.bytes);
  const Path path =
      game.folder.holding("game.sandtable", resealed(replaced(game.bytes, R"("face":2)", R"("face":6)")));
  CHECK(Client(Session::read(path)).see("story.1.rolls.0.face") == "6");
  CHECK(verify_game(path).faults ==
        std::vector<std::string>{"Step 3 differs in its dice from what the rules give."});
}

TEST_CASE("A game that the rules cannot follow is said to have been altered") {
  const TempFolder folder;
  const std::string bytes = replaced(read_file(script_path("mid-battle.sandtable")),
                                     R"("at":"T","sides":["union","confederacy"])", R"("at":"T","sides":[])");
  const Path path = folder.holding("game.sandtable", resealed(bytes));
  CHECK(says(error_from([&path] { std::ignore = Session::read(path).view("umpire"); }),
             "has been altered, and the rules cannot follow it. Step 15 differs in its changes"));
}

TEST_CASE("A sealed line that names what the scenario lacks is damage") {
  const std::string bytes = read_file(script_path("mid-battle.sandtable"));
  const TempFolder folder;
  const Path path = folder.holding(
      "game.sandtable",
      resealed(replaced(bytes, R"("status":"in-play","at":"T")", R"("status":"in-play","at":"ZZ")")));
  const Client table(Session::read(path));
  CHECK(says(table.session().notes().at(0), "is damaged"));
  CHECK(table.see("units.jackson.at") == "S");
}

TEST_CASE("A game has one writer and is never overwritten") {
  const Stored game;
  {
    Client table(Session::open(game.path));
    CHECK(says(error_from([&game] { Session::open(game.path); }), "open in another program"));
    CHECK(Client(Session::read(game.path)).see("") == game.views.back());
    CHECK(table.verdict(save_as(game.path)) == "not-saved");
  }
  CHECK(says(error_from([&game] { saved_as(game.path); }), "already exists"));
  CHECK(read_file(game.path) == game.bytes);
  CHECK_NOTHROW(Session::open(game.path));
}

TEST_CASE("A game that an editor or a mail program has saved again still plays") {
  const Stored game;
  for (const std::string& bytes : {replaced(game.bytes, "\n", "\r\n"), "\xEF\xBB\xBF" + game.bytes,
                                   replaced(game.bytes, "\n", " \n\n")}) {
    const TempFolder folder;
    const Path path = folder.holding("game.sandtable", bytes);
    Client table(Session::open(path));
    CHECK(table.see("") == game.views.back());
    table.play(next);
    const Verdict verdict = verify_game(path);
    CHECK(verdict.faults.empty());
    CHECK(verdict.steps == 5);
  }
  const TempFolder folder;
  for (const std::string& bytes : {as_utf16(game.bytes), as_utf16(game.bytes).substr(2)})
    CHECK(error_from([&] {
            Session::open(folder.holding("game.sandtable", bytes));
          }).ends_with(":1: This is not UTF-8 text. Save it as UTF-8."));
}

TEST_CASE("Opening a game runs no rule") {
  const RulebookMaker without_rules = [](Value source, const std::string& origin) {
    auto book = std::make_shared<Rulebook>();
    book->scenario = make_rulebook(std::move(source), origin)->scenario;
    return book;
  };
  const Path path = script_path("mid-battle.sandtable");
  const OpenGame opened = GameFile::read(path, without_rules);
  CHECK(opened.notes.empty());
  CHECK(opened.game.world().turn.phase == "battle");
  CHECK(opened.game.world() == GameFile::read(path, make_rulebook).game.world());
}

TEST_CASE("The room's set-up is stored and undo leaves it alone") {
  const Stored game;
  const Setup setup{"Period 3", 5, {{"Crown", {RoleId("parliament")}}}, 60, 120, 2400, 17};
  GameFile::open(game.path, make_rulebook).file.append(setup);
  Client(Session::open(game.path)).play(R"({"do":"undo"})");
  CHECK(GameFile::read(game.path, make_rulebook).game.setup() == setup);
}

}  // namespace
}  // namespace sandtable::test
