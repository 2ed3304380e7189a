#include "support/catch.hpp"
#include "support/client.hpp"

namespace sandtable::test {
namespace {

TEST_CASE("A rating's reason and the rating that it was lowered from are in the story") {
  Client game;
  game.play(
      R"({"do":"argue","by":"mcclellan","claim":"It rains","rating":"weak","first_rating":"strong","rating_reason":"It is August"})");
  CHECK(game.see("story.0.judgement", "public") == "Lowered from Strong: It is August");
  game.win("mcclellan");
  game.play(R"({"do":"amend","step":2,"rating_reason":"Well sourced"})");
  CHECK(game.knows("public", "The umpire's rating: Well sourced."));
}

TEST_CASE("Ayes and noes give an argument the share of the ayes as its chance") {
  Client game;
  const std::string vote = R"({"do":"argue","by":"mcclellan","claim":"It rains","method":"vote",)";
  CHECK(game.play(R"({"do":"odds","of":)" + vote + R"("ayes":18,"noes":6}})")["odds"]["success"].text() ==
        "3/4");
  CHECK(game.play(vote + R"("ayes":18,"noes":6,"dice":[76]})")["outcome"].text() == "failure");
  CHECK(game.knows("public", "18 ayes and 6 noes. That is 75%"));
  CHECK(game.verdict(vote + R"("ayes":0})") == "bad-command");
  CHECK(game.verdict(vote + R"("ayes":1,"votes":50})") == "bad-command");
}

TEST_CASE("A contest can be held under every method") {
  // Each pair of chances p and q gives the first p(1 - q) / (p(1 - q) + q(1 - p)).
  const auto [one, other, chance, dice] = GENERATE(table<std::string, std::string, const char*, std::string>(
      {{R"("votes":75)", R"("ayes":1,"noes":1)", "3/4", "[75,51]"},
       {R"("method":"pros-cons","reasons":"Guns")", R"("method":"pros-cons")", "13/20", "[3,3,3,3]"},
       {R"("succeeds":true)", R"("succeeds":false)", "1", "[]"},
       {R"("rating":"average")", R"("votes":25)", "3/4", "[4,26]"}}));
  Client game;
  const std::string contest = R"({"do":"contest","arguments":[{"by":"mcclellan","claim":"North",)" + one +
                              R"(},{"by":"lee","claim":"South",)" + other + "}]";
  CHECK(game.play(R"({"do":"odds","of":)" + contest + "}}")["odds"]["mcclellan"].text() == chance);
  CHECK(game.play(contest + R"(,"dice":)" + dice + "}")["outcome"].text() == "mcclellan");
}

TEST_CASE("A forced order keeps the reason that it was refused for the umpire alone") {
  Client game;
  game.pass_to("burnside");
  game.play(R"({"do":"move","by":"burnside","to":"EE","force":true})");
  CHECK(game.knows("umpire", "Overruled: Burnside is in J, and EE is four areas away."));
  CHECK_FALSE(game.knows("public", "Overruled"));
}

}  // namespace
}  // namespace sandtable::test
