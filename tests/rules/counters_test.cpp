#include "support/catch.hpp"
#include "support/client.hpp"
#include "support/script.hpp"

namespace sandtable::test {
namespace {

TEST_CASE("A class's mud and guides and dismissed general all reach the table") {
  const Client game = run_script("anything-mud-and-guides.jsonl");
  CHECK(game.see("roles.britain.retired") == "true");
}

TEST_CASE("A neutral counter takes no go and fights nobody and blocks nothing") {
  Client game;
  game.rule(R"({"kind":"create","name":"Refugees","to":"J"})");
  CHECK(game.see("units.refugees.side", "public") == "null");
  game.pass_to("burnside");
  CHECK(game.verdict(argument_by("burnside", 6, R"({"kind":"battle","at":"J"})")) == "against-rules");
  CHECK(game.verdict(R"({"do":"move","from":"burnside","unit":"refugees","to":"K"})") == "not-your-turn");
  game.play(R"({"do":"move","unit":"refugees","to":"EE"})");
  game.rule(R"({"kind":"remove","unit":"richmond-garrison"},{"kind":"remove","unit":"longstreet"})");
  CHECK(game.see("over") == "false");
  CHECK(game.verdict(R"({"do":"move","by":"burnside","to":"P"})") == "ok");
}

TEST_CASE("A neutral counter that hides is hidden from the room and from every side") {
  Client game;
  game.rule(R"({"kind":"create","name":"Smugglers","to":"A"})");
  game.rule(
      R"({"kind":"condition","unit":"smugglers","condition":"hidden"},{"kind":"move","unit":"smugglers","to":"G"})");
  for (const char* viewer : {"public", "union", "lee"}) {
    CHECK(game.see("units.smugglers.at", viewer) == "A");
    CHECK_FALSE(game.knows(viewer, "to G"));
  }
}

TEST_CASE("A counter that is made in secret is unknown until an enemy meets it or the secret is out") {
  Client game;
  const Value made = game.win("mcclellan", R"({"kind":"create","name":"Partisans","side":"union","to":"T"})",
                              R"("secret":true)");
  CHECK(game.see("units.partisans.at", "hooker") == "T");
  CHECK_FALSE(game.knows("lee", "artisans"));
  CHECK_FALSE(game.knows("public", "artisans"));
  SECTION("met") {
    game.put("jackson", "T");
  }
  SECTION("disclosed") {
    game.play(R"({"do":"disclose","step":)" + shown(made["step"]) + "}");
  }
  CHECK(game.see("units.partisans.at", "public") == "T");
}

TEST_CASE("A copy has the original's numbers and a name of its own") {
  Client game;
  game.rule(R"({"kind":"create","name":"Hooker","like":"hooker","to":"L"})");
  CHECK(game.see("units.hooker-2.name") == "Hooker 2");
  CHECK(game.strength("hooker-2") == 6);
  CHECK(game.see("units.hooker-2.side") == "union");
}

TEST_CASE("An army that changes sides takes its secrets with it") {
  Client game;
  game.rule(R"({"kind":"give","unit":"hooker","side":"confederacy"})");
  game.set_strength("hooker", 9);
  CHECK(game.see("units.hooker.stats.strength", "lee") == "9");
  CHECK(game.see("units.hooker.stats.strength", "mcclellan") == "6");
  game.pass_to("lee");
  CHECK(game.verdict(R"({"do":"move","from":"lee","unit":"hooker","to":"J"})") == "ok");
}

TEST_CASE("The story keeps the name that a thing had at the time") {
  Client game;
  game.pass_to("hooker");
  game.play(R"({"do":"move","by":"hooker","to":"Q"})");
  game.win("hooker", R"({"kind":"track","track":"union-supply","add":1})");
  game.rule(
      R"({"kind":"rename","role":"hooker","name":"Meade"},{"kind":"rename","side":"union","name":"The Yankees"},{"kind":"rename","track":"union-supply","name":"Stores"})");
  game.put("hooker", "U");
  game.rule(R"({"kind":"track","track":"union-supply","add":1})");
  for (const char* words :
       {"Hooker moves from K to Q", "Hooker argues", "Union Supply goes from 7 to 8",
        "Hooker is now called Meade", "Meade moves from Q to U", "Yankees Stores go from 8 to 9"}) {
    CAPTURE(words);
    CHECK(game.knows("public", words));
  }
  CHECK(game.see("call", "public") == "Meade, you're up");
}

TEST_CASE("A role's new name that is struck leaves every prompt and comes back if it is restored") {
  Client game;
  const std::string step =
      shown(game.win("mcclellan", R"({"kind":"rename","role":"mcclellan","name":"Stinky"})")["step"]);
  game.play(R"({"do":"amend","strike":true,"step":)" + step + "}");
  CHECK_FALSE(game.knows("public", "Stinky"));
  game.play(R"({"do":"amend","strike":false,"step":)" + step + "}");
  CHECK(game.see("roles.mcclellan.name", "public") == "Stinky");
}

TEST_CASE("An effect on many reaches a hidden army and does not name it") {
  Client game;
  game.rule(
      R"({"kind":"condition","unit":"jackson","condition":"hidden"},{"kind":"move","unit":"jackson","to":"W"})");
  game.rule(R"({"kind":"stat","units":["W","hooker"],"stat":"strength","add":-1})");
  CHECK(game.strength("jackson") == 4);
  CHECK(game.strength("hooker") == 5);
  CHECK(game.strength("porter") == 6);
  CHECK(game.knows("public", "−1 strength for Hooker and units in W"));
  CHECK(game.verdict(
            R"({"do":"rule","effects":{"kind":"stat","units":"Atlantis","stat":"strength","add":1}})") ==
        "unknown-name");
}

TEST_CASE("A saving argument undoes whatever a success did to the counters and the cast") {
  const std::string effect = GENERATE(
      R"({"kind":"remove","unit":"jackson"})", R"({"kind":"give","unit":"jackson","side":"union"})",
      R"({"kind":"rename","role":"jackson","name":"Tom"})",
      R"({"kind":"forbid","what":"move","units":"jackson"})", R"({"kind":"modifier","role":"lee","add":-1})",
      R"({"kind":"retire-role","role":"jackson"})", R"({"kind":"modifier","units":"confederacy","add":-1})",
      R"({"kind":"ally","sides":["union","confederacy"]})");
  CAPTURE(effect);
  Client game;
  const auto table = [&game] {
    return game.see("units") + game.see("roles.jackson") + game.see("in_effect");
  };
  const std::string before = table();
  game.win("mcclellan", effect);
  REQUIRE(table() != before);
  game.play(R"({"do":"save","by":"lee","claim":"Not so","rating":"strong","dice":[6]})");
  CHECK(table() == before);
}

TEST_CASE("Reinforcements come on to a hex map and can be moved") {
  Client game(Session::start({.scenario = "wilsons-creek-1861", .seed = "example"}));
  const std::string to = game.offer("move")["fields"].list().front()["choices"].list().front().text();
  CHECK(game.verdict(R"({"do":"rule","effects":{"kind":"create","name":"Home Guard","side":"union"}})") ==
        "bad-command");
  game.rule(R"({"kind":"create","name":"Home Guard","like":"first-kansas","to":")" + to + R"("})");
  CHECK(game.see("units.home-guard.stats") == game.see("units.first-kansas.stats"));
  CHECK(game.see("offers").find(R"("counter":"home-guard")") != std::string::npos);
}

}  // namespace
}  // namespace sandtable::test
