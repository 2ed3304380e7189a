#include <fmt/core.h>
#include <map>

#include "base/text.hpp"
#include "json/json.hpp"
#include "support/catch.hpp"
#include "support/harbour.hpp"
#include "support/script.hpp"

namespace sandtable::test {
namespace {

std::string by_method(std::string_view method, std::string_view more) {
  return fmt::format(R"({{"do":"argue","by":"dockers","claim":"We march","method":"{}",{}}})", method, more);
}

std::string odds_of(Client& table, const std::string& command, std::string_view outcome) {
  return shown(table.play(R"({"do":"odds","of":)" + command + "}")["odds"][outcome]);
}

std::string contest_of(const std::vector<std::string>& ratings, std::string_view more = "") {
  const std::vector<std::string> roles{"dockers", "owners", "mayor"};
  std::vector<std::string> arguments;
  arguments.reserve(ratings.size());
  for (std::size_t index = 0; index < ratings.size(); ++index)
    arguments.push_back(fmt::format(
        R"({{"by":"{0}","claim":"{0} prevail","rating":"{1}","effects":{{"kind":"track","track":"unrest","set":{2}}}}})",
        roles[index], ratings[index], index + 7));
  return fmt::format(R"({{"do":"contest","arguments":[{}]{}}})", joined(arguments, ","), more);
}

TEST_CASE("The smallest scenario plays under each method") {
  run_script("tea-party-methods.jsonl");
}

TEST_CASE("Pros and cons count each reason by its weight and report the margin") {
  Client table = harbour();
  const std::string reasons = R"("reasons":["a","b"],"against":["c"],)";
  CHECK(odds_of(table, by_method("pros-cons", reasons + R"("weights":[2,2])"), "success") == "11/12");
  CHECK(odds_of(table, by_method("pros-cons", reasons + R"("weights":[0,0],"against_weights":[2])"),
                "success") == "5/18");
  CHECK(table.verdict(by_method("pros-cons", reasons + R"("weights":[3,1])")) == "bad-command");
  CHECK(table.verdict(by_method("pros-cons", reasons + R"("weights":[1])")) == "bad-command");
  const Value reply = table.play(by_method("pros-cons", reasons + R"("dice":[1,3])"));
  CHECK(reply["outcome"].text() == "failure");
  CHECK(reply["margin"].number() == -2);
  CHECK(table.knows("public", "Rolled 1 + 3 + 1 = 5, 2 short"));
}

TEST_CASE("Two ones fail however good the reasons") {
  Client table = harbour();
  CHECK(table
            .play(by_method("pros-cons",
                            R"("reasons":["a","b","c"],"weights":[2,2,2],"dice":[1,1])"))["outcome"]
            .text() == "failure");
}

TEST_CASE("What the room says counts among the pros and cons") {
  Client table = harbour();
  table.play(R"({"do":"propose","by":"dockers","claim":"We march","method":"pros-cons"})");
  table.play(R"({"do":"reason","by":"mayor","text":"It will rain","against":true,"weight":2})");
  CHECK(table.see("floor.chance", "public") == "5/18");
  CHECK(table.play(by_method("pros-cons", R"("dice":[4,4])"))["margin"].number() == -1);
}

TEST_CASE("A vote succeeds at its median and not above") {
  Client table = harbour();
  CHECK(table.play(by_method("vote", R"("votes":[90,10,55,50],"dice":[53])"))["outcome"].text() == "failure");
  table.play(R"({"do":"undo"})");
  CHECK(table.play(by_method("vote", R"("votes":[90,10,55,50],"dice":[52])"))["outcome"].text() == "success");
  table.play(R"({"do":"undo"})");
  for (const char* wrong :
       {R"("votes":[])", R"("votes":[101])", R"("votes":[50],"rating":"weak")", R"("secret":false)"})
    CHECK(table.verdict(by_method("vote", wrong)) == "bad-command");
}

TEST_CASE("An umpired argument takes no dice") {
  Client table = harbour();
  CHECK(table.verdict(by_method("umpired", R"("succeeds":true,"dice":[6])")) == "bad-dice");
  CHECK(table.play(by_method("umpired", fmt::format(R"("succeeds":true,"effects":[{}])", stir_up)))["rolls"]
            .list()
            .empty());
  CHECK(table.see("tracks.unrest") == "5");
}

TEST_CASE("A scenario sets the method and its target") {
  const TempFolder folder;
  Client table(Session::start(
      {.scenario = text_of(folder.holding(
           "s.json",
           R"({"title":"T","rules":"matrix","sides":["A"],"arguments":{"method":"Pros Cons","target":9}})"))}));
  CHECK(odds_of(table, R"({"do":"argue","by":"a","claim":"x"})", "success") == "5/18");
  CHECK(odds_of(table, R"({"do":"argue","by":"a","claim":"x","method":"ladder","rating":"weak"})",
                "success") == "1/3");
}

TEST_CASE("A strong argument wins a contest with an average one two times in three") {
  Client table = harbour();
  CHECK(odds_of(table, contest_of({"strong", "average"}), "dockers") == "2/3");
  CHECK(odds_of(table, contest_of({"strong", "impossible"}), "dockers") == "1");
  CHECK(odds_of(table, contest_of({"weak", "weak", "weak"}), "mayor") == "1/3");
}

TEST_CASE("A contest uses up a sealed argument that the umpire has reworded") {
  Client table(Session::start({.scenario = "yorktown-1781", .seed = "example"}));
  table.play(R"({"do":"propose","by":"hamilton","claim":"We go in silence"})");
  table.play(R"({"do":"contest","arguments":[{"by":"hamilton","claim":"Silence","rating":"strong"},
                {"by":"viomenil","claim":"Noise","rating":"weak"}]})");
  CHECK(table.verdict(R"({"do":"withdraw","by":"hamilton"})") != "ok");
  CHECK(table.verdict(argument_by("hamilton", 6)) == "against-rules");
}

TEST_CASE("Contests that are rolled come out as their odds say") {
  constexpr int games = 1500;
  const std::string contest = contest_of({"very-strong", "average", "weak"});
  std::map<std::string, int> wins;
  for (int seed = 0; seed < games; ++seed) {
    Client table(
        Session::start({.scenario = text_of(script_path("harbour.json")), .seed = std::to_string(seed)}));
    ++wins[table.play(contest)["outcome"].text()];
  }
  Client table = harbour();
  for (const char* role : {"dockers", "owners", "mayor"}) {
    const std::string odds = odds_of(table, contest, role);
    CHECK(std::abs((std::stod(odds) / std::stod(odds.substr(odds.find('/') + 1))) -
                   (1.0 * wins[role] / games)) < 0.04);
  }
}

TEST_CASE("In a contest failures drop out unless all fail and only the winner's happens") {
  Client table = harbour();
  CHECK(table
            .play(contest_of({"average", "average", "average"},
                             R"(,"dice":[1,2,3, 1,4,4, 5,6, 3,4])"))["outcome"]
            .text() == "mayor");
  CHECK(table.see("tracks.unrest") == "9");
  CHECK(table.knows("public", "Settled in 4 rounds"));
  CHECK(table.verdict(contest_of({"average"})) == "bad-command");
  CHECK(table.verdict(contest_of({"impossible", "impossible"})) == "against-rules");
}

TEST_CASE("Closing arguments end the game and name its winner") {
  Client table = harbour();
  table.play(contest_of({"average", "average"}, R"(,"closing":true,"dice":[1,6])"));
  CHECK(table.see("over") == "true");
  CHECK(table.see("winners") == R"(["owners"])");
}

}  // namespace
}  // namespace sandtable::test
