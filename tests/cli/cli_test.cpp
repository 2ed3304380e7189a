
#include <random>

#include "cli/program.hpp"
#include "json/json.hpp"
#include "sandtable/version.hpp"
#include "support/catch.hpp"
#include "support/client.hpp"

namespace sandtable::test {
namespace {

constexpr const char* next_line = "{\"do\":\"next\"}\n";

// Each reply's error, or "ok".
std::string verdicts(const Ran& ran) {
  std::string all;
  for (const std::string& line : lines_of(ran.out)) {
    const Value reply = parse_json(line);
    all += (reply["ok"].flag() ? "ok" : reply["error"].text()) + " ";
  }
  return all;
}

TEST_CASE("The CLI lists and checks scenarios") {
  const TempFolder folder;
  CHECK(run_cli(folder, {"list"}).out.starts_with("eastern-1862\tEastern Theater 1862\n"));
  CHECK(run_cli(folder, {"--version"}).out == std::string(version) + "\n");
  CHECK(run_cli(folder, {"--help"}).status == 0);
  CHECK(run_cli(folder, {"check", "Eastern-1862"}).status == 0);
  std::filesystem::copy_file(script_path("tea-party.json"), folder / "scenario.json");
  CHECK(run_cli(folder, {"check", "."}).out.starts_with("The Road to the Tea Party"));
}

TEST_CASE("The CLI saves a game and takes it up and shows and verifies it") {
  const TempFolder folder;
  const Ran first = run_cli(
      folder,
      {"play", "--option", "battle=argument", "eastern-1862", "--save", "my game", "--seed", "example"},
      argument_by("mcclellan", 0) + "\nnonsense\n" + next_line);
  CHECK(first.status == 0);
  CHECK(verdicts(first) == "ok bad-command ok ");
  CHECK(verdicts(run_cli(folder, {"play", "my game"}, next_line)) == "ok ");
  const Value view = parse_json(run_cli(folder, {"view", "my game", "--as", "lee"}).out);
  CHECK(shown(view["active"]) == R"(["burnside"])");
  CHECK(shown(lookup(view, "options.battle")) == "argument");
  CHECK(shown(lookup(view, "story.0.rolls.0.face")) == "3");
  CHECK(run_cli(folder, {"verify", "my game"}).out == "my game is sound: all 3 steps come out as stored.\n");

  const std::string bytes = read_file(folder / "my game");
  for (const char* word : {"Fortune", "Stonewall"}) {
    const Ran damaged =
        run_cli(folder, {"verify", text_of(folder.holding("bad", replaced(bytes, word, "x")))});
    CHECK(damaged.status == 1);
    CHECK(damaged.err.find("is damaged") != std::string::npos);
  }
}

TEST_CASE("The CLI takes any script in its arguments and writes bare line feeds") {
  const TempFolder folder;
  const std::string name = "Période 3 – 日本語 🎲.sandtable";
  CHECK(verdicts(run_cli(folder, {"play", "eastern-1862", "--save", name, "--seed", "Ω"}, next_line)) ==
        "ok ");
  CHECK(run_cli(folder, {"verify", name}).out == name + " is sound: its one step comes out as stored.\n");
  const std::string bytes = read_file(folder / name);
  CHECK(bytes.find(R"("seed":"Ω")") != std::string::npos);
  CHECK(bytes.find('\r') == std::string::npos);
}

TEST_CASE("The CLI exits with 2 and the cause on input that it cannot use") {
  const TempFolder folder;
  run_cli(folder, {"play", "eastern-1862", "--save", "g.sandtable"});
  const std::string broken = text_of(folder.holding("broken.json", "{\n\"title\": }"));
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{}, "subcommand"},
      {{"dance"}, "dance"},
      {{"check", broken}, "broken.json:2:"},
      {{"play", "nowhere"}, "no file or built-in scenario"},
      {{"play", "eastern-1862", "--save", "g.sandtable"}, "already exists"},
      {{"play", "eastern-1862", "--save", "no/g.sandtable"}, "Cannot write to no/g.sandtable"},
      {{"play", "eastern-1862", "--option", "battle"}, "NAME=VALUE"},
      {{"play", "eastern-1862", "--option", "battle=cards", "--save", "h.sandtable"}, "Use dice or argument"},
      {{"play", "eastern-1862", "--option", "fog=on"}, "no option called"},
      {{"play", "eastern-1862", "--option", "battle=dice", "--option", "Battle=argument"}, "twice"},
      {{"play", "eastern-1862", "--seed", ""}, "seed must not be empty"},
      {{"play", "g.sandtable", "--seed", "x"}, "already begun"},
      {{"view", "g.sandtable"}, "--as"},
      {{"view", "g.sandtable", "--as", "grant"}, "no viewer called"},
      {{"verify", "none.sandtable"}, "There is no file"},
      {{"verify", broken}, "not a Sandtable game"}};
  for (const auto& [arguments, cause] : cases) {
    const Ran ran = run_cli(folder, arguments);
    INFO(ran.err);
    CHECK(ran.status == 2);
    CHECK(ran.out.empty());
    CHECK(ran.err.find(cause) != std::string::npos);
  }
  CHECK_FALSE(std::filesystem::exists(folder / "h.sandtable"));
}

TEST_CASE("The CLI reads commands as shells and editors give them") {
  const TempFolder folder;
  const std::string plain = argument_by("mcclellan", 6, "", R"("reasons":["Café Ċ"])") + "\n" + next_line;
  const auto replies = [&folder](const std::string& input) {
    return run_cli(folder, {"play", "eastern-1862"}, input);
  };
  const Ran expected = replies(plain);
  CHECK(verdicts(expected) == "ok ok ");
  for (const std::string& input : {replaced(plain, "\n", "\r\n"), "\xEF\xBB\xBF" + plain,
                                   replaced(plain, "\n", "\n \n"), plain.substr(0, plain.size() - 1)}) {
    CHECK(replies(input).out == expected.out);
  }
  CHECK(verdicts(replies(std::string(1'000'000, 'x') + "\n" + std::string("{}\0\xFF\n", 5) + next_line)) ==
        "limit bad-command ok ");
  CHECK(replies(as_utf16(plain)).out.find("Save it as UTF-8") != std::string::npos);
}

TEST_CASE("A kill at any moment loses no acknowledged step") {
  const TempFolder folder;
  // Its replies are more than a pipe holds, so the program cannot finish before it is killed.
  std::string commands;
  for (int count = 0; count < 3000; ++count)
    commands += argument_by("lee", 0, "", R"("force":true)") + "\n" + next_line;
  std::mt19937 moments(1862);
  for (int round = 0; round < 200; ++round) {
    // A new game now and then, since each is verified whole after every kill.
    if (round % 4 == 0) {
      std::filesystem::remove(folder / "g.sandtable");
      run_cli(folder, {"play", "eastern-1862", "--save", "g.sandtable", "--seed", "example"});
    }
    const Ran ran = run_cli(folder, {"play", "g.sandtable"}, commands, 1 + (moments() % 20));
    REQUIRE(ran.status < 0);
    const std::vector<std::string> replies = lines_of(ran.out.substr(0, ran.out.rfind('\n')));
    CAPTURE(round, ran.status, ran.err);
    REQUIRE_FALSE(replies.empty());
    const int acknowledged = parse_json(replies.back())["step"].number();
    const Verdict verdict = verify_game(folder / "g.sandtable");
    CHECK(verdict.faults.empty());
    CHECK(verdict.steps >= acknowledged);
    CHECK(verdict.steps <= acknowledged + 1);
  }
}

TEST_CASE("Diagnostics reach their file and hold nothing of the game") {
  const TempFolder folder;
  const Ran ran = run_cli(folder, {"play", "eastern-1862", "--seed", "swordfish", "--save", "g.sandtable"},
                          argument_by("mcclellan", 6, "", R"("secret":true)") + "\n" +
                              R"({"do":"move","unit":"jackson","to":"swordfish"})" + "\n{swordfish\n");
  CHECK(verdicts(ran) == "ok unknown-name bad-command ");
  const std::string bytes = read_file(folder / "g.sandtable");
  run_cli(folder, {"play", text_of(folder.holding("g.sandtable", bytes.substr(0, bytes.size() - 9)))});
  const std::string log = read_file(folder / "sandtable/sandtable-cli.log");
  INFO(log);
  for (const char* entry : {"started", "unknown-name", "line 2 of a game is unsound"})
    CHECK(log.find(entry) != std::string::npos);
  for (const char* secret : {"swordfish", "Fortune", "jackson"}) CHECK(log.find(secret) == std::string::npos);
}

TEST_CASE("Having nowhere for diagnostics is not an error") {
  const TempFolder folder;
  std::ignore = folder.holding("sandtable", "A file where the folder would go");
  const Ran ran = run_cli(folder, {"play", "eastern-1862"}, "nonsense\n");
  CHECK(ran.status == 0);
  CHECK(ran.err.empty());
}

}  // namespace
}  // namespace sandtable::test
